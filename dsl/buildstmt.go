package dsl

import (
	"slices"
	"strings"

	"github.com/gamerun/gamerun/internal/tree"
)

func locals(names []*label) []*tree.Local {
	list := make([]*tree.Local, len(names))
	for i, name := range names {
		list[i] = &tree.Local{Label: name.tree()}
	}
	return list
}

func bindings(syntax []*bindingSyntax) []tree.Binding {
	list := make([]tree.Binding, len(syntax))
	for i, b := range syntax {
		list[i] = tree.Binding{Local: &tree.Local{Label: b.Label.tree()}, Domain: b.Domain}
	}
	return list
}

func (b *block) tree() []tree.Stmt {
	if b == nil {
		return nil
	}
	list := make([]tree.Stmt, len(b.Statements))
	for i, s := range b.Statements {
		list[i] = s.tree()
	}
	return list
}

func (s *statement) tree() tree.Stmt {
	at := place(s.Pos)
	switch {
	case s.Assign != nil:
		return s.Assign.tree()
	case s.Put != nil && s.Put.On != nil:
		return &tree.Put{Pos: at, Kind: s.Put.First, Cells: s.Put.On, Owner: s.Put.Owner}
	case s.Put != nil:
		return &tree.Put{Pos: at, Cells: s.Put.First, Owner: s.Put.Owner}
	case s.Remove != nil:
		return &tree.Remove{Pos: at, Cells: s.Remove}
	case s.Carry != nil:
		return &tree.Carry{Pos: at, From: s.Carry.From, To: s.Carry.To}
	case s.Let != nil:
		return &tree.Let{Pos: at, Local: &tree.Local{Label: s.Let.Label.tree()}, Value: s.Let.Value}
	case s.If != nil:
		chain := s.If.Else.tree()
		for _, branch := range slices.Backward(s.If.Branches) {
			chain = []tree.Stmt{&tree.If{Pos: place(branch.Pos), When: branch.When, Then: branch.Then.tree(), Else: chain}}
		}
		return chain[0]
	case s.For != nil:
		return &tree.For{Pos: at, Over: bindings(s.For.Over), Where: s.For.Where, Body: s.For.Body.tree()}
	case s.Require != nil:
		return &tree.Require{Pos: at, When: s.Require}
	case s.Again:
		return &tree.Again{Pos: at}
	}
	return &tree.Call{Label: s.Call.Label.tree(), Args: s.Call.Args}
}

func (a *assignSyntax) tree() tree.Stmt {
	target := &tree.Name{Label: a.Label.tree()}
	assign := &tree.Assign{Pos: target.Pos, Target: target, Indexes: a.Indexes, Value: a.Value}
	if op := strings.TrimSuffix(a.Op.Value, "="); op != "" {
		var current tree.Expr = target
		if a.Indexes != nil {
			current = &tree.Index{Pos: target.Pos, Of: target, Indexes: a.Indexes}
		}
		assign.Value = &tree.Binary{Pos: place(a.Op.Pos), Op: tree.Op(op), X: current, Y: a.Value}
	}
	return assign
}

package dsl

import (
	"slices"
	"strings"

	"github.com/gamerun/gamerun/internal/ast"
)

func locals(names []*label) []*ast.Local {
	list := make([]*ast.Local, len(names))
	for i, name := range names {
		list[i] = &ast.Local{Label: name.tree()}
	}
	return list
}

func bindings(syntax []*bindingSyntax) []ast.Binding {
	list := make([]ast.Binding, len(syntax))
	for i, b := range syntax {
		list[i] = ast.Binding{Local: &ast.Local{Label: b.Label.tree()}, Domain: b.Domain}
	}
	return list
}

func (b *block) tree() []ast.Stmt {
	if b == nil {
		return nil
	}
	list := make([]ast.Stmt, len(b.Statements))
	for i, s := range b.Statements {
		list[i] = s.tree()
	}
	return list
}

func (s *statement) tree() ast.Stmt {
	at := place(s.Pos)
	switch {
	case s.Assign != nil:
		return s.Assign.tree()
	case s.Put != nil && s.Put.On != nil:
		return &ast.Put{Pos: at, Kind: s.Put.First, Cells: s.Put.On, Owner: s.Put.Owner}
	case s.Put != nil:
		return &ast.Put{Pos: at, Cells: s.Put.First, Owner: s.Put.Owner}
	case s.Remove != nil:
		return &ast.Remove{Pos: at, Cells: s.Remove}
	case s.Carry != nil:
		return &ast.Carry{Pos: at, From: s.Carry.From, To: s.Carry.To}
	case s.Let != nil:
		return &ast.Let{Pos: at, Local: &ast.Local{Label: s.Let.Label.tree()}, Value: s.Let.Value}
	case s.If != nil:
		chain := s.If.Else.tree()
		for _, branch := range slices.Backward(s.If.Branches) {
			chain = []ast.Stmt{&ast.If{Pos: place(branch.Pos), When: branch.When, Then: branch.Then.tree(), Else: chain}}
		}
		return chain[0]
	case s.For != nil:
		return &ast.For{Pos: at, Over: bindings(s.For.Over), Where: s.For.Where, Body: s.For.Body.tree()}
	case s.Require != nil:
		return &ast.Require{Pos: at, When: s.Require}
	case s.Again:
		return &ast.Again{Pos: at}
	}
	return &ast.Call{Label: s.Call.Label.tree(), Args: s.Call.Args}
}

func (a *assignSyntax) tree() ast.Stmt {
	target := &ast.Name{Label: a.Label.tree()}
	assign := &ast.Assign{Pos: target.Pos, Target: target, Indexes: a.Indexes, Value: a.Value}
	if op := strings.TrimSuffix(a.Op.Value, "="); op != "" {
		var current ast.Expr = target
		if a.Indexes != nil {
			current = &ast.Index{Pos: target.Pos, Of: target, Indexes: a.Indexes}
		}
		assign.Value = &ast.Binary{Pos: place(a.Op.Pos), Op: ast.Op(op), X: current, Y: a.Value}
	}
	return assign
}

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
	span := spanOf(s.Tokens)
	at := span.Begin
	switch {
	case s.Assign != nil:
		return s.Assign.tree(span)
	case s.Put != nil && s.Put.On != nil:
		return &ast.Put{Pos: at, Span: span, Kind: s.Put.First, Cells: s.Put.On, Owner: s.Put.Owner}
	case s.Put != nil:
		return &ast.Put{Pos: at, Span: span, Cells: s.Put.First, Owner: s.Put.Owner}
	case s.Remove != nil:
		return &ast.Remove{Pos: at, Span: span, Cells: s.Remove}
	case s.Carry != nil:
		return &ast.Carry{Pos: at, Span: span, From: s.Carry.From, To: s.Carry.To}
	case s.Let != nil:
		return &ast.Let{Pos: at, Span: span, Local: &ast.Local{Label: s.Let.Label.tree()}, Value: s.Let.Value}
	case s.If != nil:
		return s.If.tree(span.End)
	case s.For != nil:
		return &ast.For{Pos: at, Span: span, Over: bindings(s.For.Over), Where: s.For.Where, Body: s.For.Body.tree()}
	case s.Require != nil:
		return &ast.Require{Pos: at, Span: span, When: s.Require}
	case s.Again:
		return &ast.Again{Pos: at, Span: span}
	}
	return &ast.Call{Label: s.Call.Label.tree(), Span: span, Args: s.Call.Args}
}

// tree nests each "else if" in the branch before it, so all of them share one end.
func (s *ifSyntax) tree(end ast.Pos) ast.Stmt {
	chain := s.Else.tree()
	for _, branch := range slices.Backward(s.Branches) {
		chain = []ast.Stmt{&ast.If{
			Pos: branch.When.Extent().Begin, Span: ast.Span{Begin: place(branch.If.Pos), End: end},
			When: branch.When, Then: branch.Then.tree(), Else: chain,
		}}
	}
	return chain[0]
}

// tree desugars "x += 1" to "x = x + 1".
func (a *assignSyntax) tree(span ast.Span) ast.Stmt {
	name := a.Label.tree()
	target := &ast.Name{Label: name, Span: name.NameSpan()}
	assign := &ast.Assign{Pos: target.Pos, Span: span, Target: target, Indexes: a.Indexes, Value: a.Value}
	if op := strings.TrimSuffix(a.Op.Value, "="); op != "" {
		var current ast.Expr = target
		if a.Indexes != nil {
			current = &ast.Index{Pos: target.Pos, Span: ast.Span{Begin: span.Begin, End: a.Close.end}, Of: target, Indexes: a.Indexes}
		}
		assign.Value = &ast.Binary{Pos: place(a.Op.Pos), Span: span, Op: ast.Op(op), X: current, Y: a.Value}
		assign.Compound = true
	}
	return assign
}

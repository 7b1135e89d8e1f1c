package dsl

import (
	"maps"
	"slices"

	"github.com/gamerun/gamerun/internal/ast"
	"github.com/gamerun/gamerun/internal/text"
)

// maxScope keeps name look-up quick.
const maxScope = 500

// bindOnce brings a local into scope. Those from index `siblings` on must have other names.
func (r *resolver) bindOnce(local *ast.Local, siblings int) {
	local.Index = r.file.Locals
	r.file.Locals++
	if len(r.scope) >= maxScope {
		if !r.tooLarge {
			r.log.addf(local, "too many local names at once; the limit is %d", maxScope)
		}
		r.tooLarge = true
		return
	}
	if slices.ContainsFunc(r.scope[siblings:], func(other *ast.Local) bool { return other.Name == local.Name }) {
		r.log.addf(local, "%s is already the name of something here", text.Quote(local.Name))
	}
	r.scope = append(r.scope, local)
}

func (r *resolver) bindings(over []ast.Binding, inside func() weight) weight {
	outer := len(r.scope)
	var w weight
	for _, binding := range over {
		w.include(r.expr(binding.Domain))
		r.bindOnce(binding.Local, outer)
	}
	w.include(inside())
	w.depth += len(over)
	r.scope = r.scope[:outer]
	return w
}

func (r *resolver) exprs(list ...ast.Expr) weight {
	var w weight
	for _, e := range list {
		if e != nil {
			w.include(r.expr(e))
		}
	}
	return w
}

func (r *resolver) expr(e ast.Expr) weight {
	return r.nested(e, func() weight {
		switch e := e.(type) {
		case *ast.Name:
			w := r.exprs(e.Args...)
			w.include(r.name(e))
			return w
		case *ast.Template:
			return r.exprs(e.Parts...)
		case *ast.Index:
			return r.exprs(append([]ast.Expr{e.Of}, e.Indexes...)...)
		case *ast.Unary:
			return r.expr(e.X)
		case *ast.Binary:
			return r.exprs(e.X, e.Y)
		case *ast.Choice:
			return r.exprs(e.When, e.Then, e.Else)
		case *ast.SetOf:
			r.needBoard(e, "a set of cells")
			return r.exprs(e.Items...)
		case *ast.ListOf:
			return r.exprs(e.Items...)
		case *ast.Aggregate:
			return r.bindings(e.Over, func() weight { return r.exprs(e.Where, e.Body) })
		}
		return weight{}
	})
}

func (r *resolver) block(body []ast.Stmt) weight {
	outer := len(r.scope)
	var w weight
	for _, s := range body {
		w.include(r.nested(s, func() weight { return r.stmt(s, outer) }))
	}
	r.scope = r.scope[:outer]
	return w
}

func (r *resolver) stmt(s ast.Stmt, blockScope int) (w weight) {
	switch s := s.(type) {
	case *ast.Put:
		r.needBoard(s, `"put"`)
		w = r.exprs(s.Kind, s.Cells, s.Owner)
	case *ast.Remove:
		r.needBoard(s, `"remove"`)
		w = r.expr(s.Cells)
	case *ast.Carry:
		r.needBoard(s, `"carry"`)
		w = r.exprs(s.From, s.To)
	case *ast.Assign:
		w = r.assign(s)
	case *ast.Let:
		w = r.expr(s.Value)
		r.bindOnce(s.Local, blockScope)
		r.named = append(r.named, s.Local)
	case *ast.If:
		w = r.expr(s.When)
		w.include(r.block(s.Then))
		w.include(r.block(s.Else))
	case *ast.For:
		w = r.bindings(s.Over, func() weight {
			w := r.exprs(s.Where)
			w.include(r.block(s.Body))
			return w
		})
	case *ast.Require:
		w = r.expr(s.When)
		w.require = s
	case *ast.Again:
		w.again = s
	case *ast.Call:
		w = r.exprs(s.Args...)
		w.include(r.call(s))
	}
	return w
}

// assign does not count changing a variable as using it.
func (r *resolver) assign(s *ast.Assign) weight {
	target, isVar := r.lookUp(s.Target.Name).(*ast.Var)
	wasUsed := r.used[target]
	w := r.exprs(append([]ast.Expr{s.Target, s.Value}, s.Indexes...)...)
	if isVar {
		r.used[target] = wasUsed
	}
	return w
}

func (r *resolver) call(call *ast.Call) weight {
	action, known := r.actions[call.Name]
	if !known {
		if !r.broken.names[call.Name] && !r.log.full() {
			candidates := append(slices.Clone(statementWords), slices.Sorted(maps.Keys(r.actions))...)
			r.log.addf(call, "%s is not a statement or an action%s", text.Quote(call.Name), text.DidYouMean(call.Name, candidates))
		}
		return weight{}
	}
	r.used[action] = true
	w, ok := r.action(action, call)
	if ok && r.takes(call.Label, len(call.Args), len(action.Params), 0) {
		call.Action = action
	} else {
		r.misusedCalls[call] = action
	}
	return w
}

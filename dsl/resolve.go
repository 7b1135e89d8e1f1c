package dsl

import (
	"slices"

	"github.com/gamerun/gamerun/internal/ast"
	"github.com/gamerun/gamerun/internal/text"
)

// weight measures a piece of the tree as if every def and action were written out.
type weight struct {
	size, depth int
	// require and again are the first of each that the piece can reach.
	require, again ast.Node
}

func (w *weight) include(part weight) {
	w.size = min(w.size+part.size, ast.MaxExpansion+1)
	w.depth = max(w.depth, part.depth)
	if w.require == nil {
		w.require = part.require
	}
	if w.again == nil {
		w.again = part.again
	}
}

// resolver ties each name to what it stands for, refuses recursion, and holds
// each declaration to the limits on size and depth.
type resolver struct {
	file     *ast.File
	broken   damage
	log      *faultLog
	globals  map[string]ast.Ref
	declared map[string]ast.Label
	actions  map[string]*ast.Action
	scope    []*ast.Local
	// used has everything that some expression reads or some statement calls.
	used map[ast.Node]bool
	// named has the lets and the arguments of defs and actions, which are pointless if unused.
	named    []*ast.Local
	inEnding bool
	// weights has an entry for each def and action met so far; it is nil while inside it.
	weights map[ast.Node]*weight
	depth   int
	// tooLarge is set once the file passes a limit, and so is not safe to walk again.
	tooLarge bool
	// misusedNames and misusedCalls wait for linkMisused.
	misusedNames map[*ast.Name]ast.Ref
	misusedCalls map[*ast.Call]*ast.Action
}

func newResolver(file *ast.File, broken damage, log *faultLog) *resolver {
	r := &resolver{
		file: file, broken: broken, log: log, weights: map[ast.Node]*weight{}, used: map[ast.Node]bool{},
		globals: map[string]ast.Ref{}, declared: map[string]ast.Label{}, actions: map[string]*ast.Action{},
		misusedNames: map[*ast.Name]ast.Ref{}, misusedCalls: map[*ast.Call]*ast.Action{},
	}
	r.declareGlobals()
	return r
}

func (r *resolver) resolveFile() {
	file := r.file
	for _, def := range file.Defs {
		w, _ := r.def(def, def)
		def.Size = w.size
		def.Depth = w.depth
	}
	for _, action := range file.Actions {
		r.action(action, action)
	}
	for _, p := range file.Params {
		r.root(p.Range, p.Default)
	}
	if file.Board != nil {
		r.root(file.Board.Columns, file.Board.Rows, file.Board.Without)
	}
	for _, v := range file.Vars {
		for _, dimension := range v.Dimensions {
			r.root(dimension.Range)
		}
		r.root(v.Range, v.Initial)
	}
	r.play()
	for _, ending := range file.Endings {
		r.inEnding = true
		r.root(ending.When)
		r.inEnding = false
	}
	for _, ending := range file.Stuck {
		r.root(ending.When)
	}
	r.root(file.Score, file.Evaluate)
	for _, show := range file.Shows {
		for _, on := range show.On {
			r.needBoard(on.Domain, `"on"`)
		}
		r.limited(show.Text, r.bindings(show.On, func() weight { return r.expr(show.Text) }))
	}
	for _, shade := range file.Shades {
		r.needBoard(shade, `"shade"`)
		r.root(shade.Cells, shade.Owner)
	}
	r.warnOfUnused()
}

// linkMisused resolves the uses that are recursive or have the wrong number of
// arguments. It comes last, since the type checker must not follow them.
func (r *resolver) linkMisused() {
	for name, ref := range r.misusedNames {
		name.Ref = ref
	}
	for call, action := range r.misusedCalls {
		call.Action = action
	}
}

func (r *resolver) declareGlobals() {
	declare := func(label ast.Label, ref ast.Ref) {
		earlier, taken := r.declared[label.Name]
		if taken && earlier.Pos != ast.NoPos {
			r.log.addf(max(earlier.Pos, label.Pos), "%s is already declared on line %d",
				text.Quote(label.Name), lineOf(r.file, min(earlier.Pos, label.Pos)))
			return
		}
		r.declared[label.Name], r.globals[label.Name] = label, ref
	}
	for _, p := range r.file.Players {
		declare(p.Label, p)
	}
	for _, p := range r.file.Params {
		declare(p.Label, p)
	}
	for _, k := range r.file.Kinds {
		declare(k.Label, k)
	}
	for _, v := range r.file.Vars {
		declare(v.Label, v)
	}
	for _, d := range r.file.Defs {
		declare(d.Label, d)
	}
	for _, a := range r.file.Actions {
		if earlier, taken := r.actions[a.Name]; taken {
			r.log.addf(a, "%s is already declared on line %d", text.Quote(a.Name), lineOf(r.file, earlier))
		} else if slices.Contains(statementWords, a.Name) {
			r.log.addf(a, "%s is a statement, so it cannot name an action", text.Quote(a.Name))
		} else {
			r.actions[a.Name] = a
		}
	}
}

func (r *resolver) play() {
	if len(r.file.Setup) > 0 {
		setup := r.limited(r.file.Setup[0], r.block(r.file.Setup))
		for _, misplaced := range []ast.Node{setup.require, setup.again} {
			if misplaced != nil {
				r.log.addf(misplaced, "this is about a move, so setup cannot use it")
			}
		}
	}
	var after weight
	if len(r.file.After) > 0 {
		after = r.limited(r.file.After[0], r.block(r.file.After))
	}
	named := map[string]*ast.Move{}
	for _, move := range r.file.Moves {
		if earlier, taken := named[move.Name]; taken {
			r.log.addf(move, "a move named %s is already declared on line %d", text.Quote(move.Name), lineOf(r.file, earlier))
		}
		named[move.Name] = move
		w := r.bindings(move.Args, func() weight {
			for _, arg := range move.Args {
				delete(r.used, arg.Local)
			}
			w := r.exprs(move.When)
			for i, arg := range move.Args {
				if r.used[arg.Local] {
					move.WhenNeeds = i + 1
				}
			}
			w.include(r.exprs(move.Text))
			w.include(r.block(move.Body))
			return w
		})
		move.Requires = r.limited(move, w).require != nil || after.require != nil
	}
}

func (r *resolver) root(list ...ast.Expr) {
	for _, e := range list {
		if e != nil {
			r.limited(e, r.expr(e))
		}
	}
}

// limited reports the first piece to pass a limit, and not those that only use it.
func (r *resolver) limited(at ast.Node, w weight) weight {
	switch {
	case r.tooLarge:
	case w.size > ast.MaxExpansion:
		r.tooLarge = true
		r.log.addf(at, "this is too large: with every def and action written out it has over %s parts", text.Number(ast.MaxExpansion))
	case w.depth > ast.MaxDepth:
		r.tooLarge = true
		r.log.addf(at, "this is too deep: with every def and action written out it has over %s levels", text.Number(ast.MaxDepth))
	}
	return w
}

// nested weighs one node, and stops the walk itself from going too deep.
func (r *resolver) nested(at ast.Node, children func() weight) weight {
	if r.depth > ast.MaxDepth {
		return r.limited(at, weight{depth: r.depth})
	}
	r.depth++
	w := children()
	r.depth--
	w.size++
	w.depth++
	return w
}

// routine weighs a def or an action once. It is false for one that is used inside itself.
func (r *resolver) routine(routine, use ast.Node, name string, params []*ast.Local, body func() weight) (weight, bool) {
	if w, met := r.weights[routine]; met {
		if w == nil {
			r.log.addf(use, "%s is used inside itself; rules cannot be recursive", text.Quote(name))
			return weight{}, false
		}
		return *w, true
	}
	r.weights[routine] = nil
	outer := r.scope
	r.scope = nil
	for _, param := range params {
		r.bindOnce(param, 0)
		r.named = append(r.named, param)
	}
	w := r.limited(routine, body())
	r.scope = outer
	r.weights[routine] = &w
	return w, true
}

func (r *resolver) def(def *ast.Def, use ast.Node) (weight, bool) {
	return r.routine(def, use, def.Name, def.Params, func() weight { return r.expr(def.Body) })
}

func (r *resolver) action(action *ast.Action, use ast.Node) (weight, bool) {
	return r.routine(action, use, action.Name, action.Params, func() weight { return r.block(action.Body) })
}

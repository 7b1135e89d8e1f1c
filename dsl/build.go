package dsl

import (
	"slices"
	"strings"
	"unicode"

	"github.com/gamerun/gamerun/internal/text"
	"github.com/gamerun/gamerun/internal/tree"
)

// languageVersion is the newest version of the language, and the one that a
// file is in if it names none.
const languageVersion = 1

var onlyOnce = []string{"version", "game", "players", "board", "pieces", "setup", "after", "score", "evaluate"}

// builder turns parsed declarations into the tree.
type builder struct {
	file   *tree.File
	log    *faultLog
	seen   map[string]bool
	tooNew *tree.Fault
}

// declare adds one declaration to the file, and reports whether it could.
func (b *builder) declare(word string, d *declaration) bool {
	f, at := b.file, place(d.Pos)
	if b.seen[word] && slices.Contains(onlyOnce, word) {
		b.log.addf(at, "a rule file has only one %q; this is the second", word)
		return false
	}
	b.seen[word] = true
	switch {
	case d.Version != nil:
		b.version(d.Version)
	case d.Title != nil:
		f.Title = b.plainText(d.Title, "the title")
		return f.Title != ""
	case d.Players != nil:
		return b.players(at, d.Players)
	case d.Param != nil:
		b.param(d.Param)
	case d.Board != nil:
		return b.board(d.Board)
	case d.Pieces != nil:
		b.pieces(d.Pieces)
	case d.Var != nil:
		b.variable(d.Var)
	case d.Def != nil:
		f.Defs = append(f.Defs, &tree.Def{Label: d.Def.Label.tree(), Params: locals(d.Def.Params), Body: d.Def.Body})
	case d.Action != nil:
		a := d.Action
		f.Actions = append(f.Actions, &tree.Action{Label: a.Label.tree(), Params: locals(a.Params), Body: a.Body.tree()})
	case d.Setup != nil:
		f.Setup = d.Setup.tree()
	case d.Move != nil:
		b.move(d.Move, false)
	case d.Fallback != nil:
		b.move(d.Fallback, true)
	case d.After != nil:
		f.After = d.After.tree()
	case d.Ending != nil:
		f.Endings = append(f.Endings, &tree.Ending{Pos: at, Verdict: tree.Verdict(d.Ending.Verdict), When: d.Ending.When})
	case d.Stuck != nil:
		b.stuck(at, d.Stuck)
	case d.Score != nil:
		f.Score = d.Score
	case d.Evaluate != nil:
		f.Evaluate = d.Evaluate
	case d.Show != nil:
		f.Shows = append(f.Shows, d.Show)
	}
	return true
}

func (b *builder) version(e tree.Expr) {
	number, ok := e.(*tree.Literal)
	switch {
	case !ok || number.Value < 1:
		b.log.addf(e, "a version is a number from 1; write it like: %s", examples["version"])
	case number.Value > languageVersion:
		b.tooNew = tree.Faultf(e, "this file is in version %d of the language, but this gamerun reads only up to version %d",
			number.Value, languageVersion)
	}
}

// plainText is quoted text with no values in it, or "" after logging a mistake.
func (b *builder) plainText(e tree.Expr, what string) string {
	if template, ok := e.(*tree.Template); ok && len(template.Parts) == 1 {
		if words, ok := template.Parts[0].(*tree.Words); ok {
			return words.Value
		}
	}
	b.log.addf(e, "%s must be plain text in double quotes", what)
	return ""
}

func (b *builder) players(at tree.Pos, names []*label) bool {
	if len(names) != 2 {
		b.log.addf(at, "a game has two players, not %d", len(names))
		return false
	}
	if names[0].Name != names[1].Name && strings.EqualFold(names[0].Name, names[1].Name) {
		b.log.addf(names[1].tree(), "the players' names must differ by more than letter case")
	}
	for i, name := range names {
		b.file.Players = append(b.file.Players, &tree.Player{Label: name.tree(), Index: i})
	}
	return true
}

// isWord recognises the names of types, which mean something only in their own place.
func isWord(e tree.Expr, word string) bool {
	name, ok := e.(*tree.Name)
	return ok && !name.Called && name.Name == word
}

func (b *builder) param(p *paramSyntax) {
	param := &tree.Param{Label: p.Label.tree(), Index: len(b.file.Params), Default: p.Default}
	if !isWord(p.Type, "bool") {
		param.Range = p.Type
	}
	b.file.Params = append(b.file.Params, param)
}

func (b *builder) board(e tree.Expr) bool {
	shape, ok := e.(*tree.Name)
	if !ok || shape.Name != "grid" || len(shape.Args) != 2 {
		b.log.addf(e, "a board is a grid of columns and rows; write it like: %s", examples["board"])
		return false
	}
	b.file.Board = &tree.Board{Pos: shape.Pos, Columns: shape.Args[0], Rows: shape.Args[1]}
	return true
}

func (b *builder) pieces(kinds []*kindSyntax) {
	const most = 64
	if len(kinds) > most {
		b.log.addf(kinds[most].Label.tree(), "too many kinds of piece; the limit is %d", most)
		kinds = kinds[:most]
	}
	for i, k := range kinds {
		kind := &tree.Kind{Label: k.Label.tree(), Index: i}
		symbol := []rune(b.plainText(k.Symbol, "a piece's letter"))
		if len(symbol) == 1 && unicode.ToUpper(symbol[0]) != unicode.ToLower(unicode.ToUpper(symbol[0])) {
			kind.Symbol = unicode.ToUpper(symbol[0])
		} else {
			b.log.addf(k.Symbol, "a piece needs one letter that has a capital and a small form, one for each player")
		}
		for _, other := range b.file.Kinds {
			if kind.Symbol != 0 && unicode.ToLower(other.Symbol) == unicode.ToLower(kind.Symbol) {
				b.log.addf(k.Symbol, "%s already has the letter %c", other.Name, kind.Symbol)
			}
		}
		b.file.Kinds = append(b.file.Kinds, kind)
	}
}

func (b *builder) variable(syntax *varSyntax) {
	v := &tree.Var{Label: syntax.Label.tree(), Index: len(b.file.Vars), Initial: syntax.Initial}
	for _, e := range syntax.Dimensions {
		dimension := tree.Dimension{Pos: e.Start()}
		if !isWord(e, "player") {
			dimension.Range = e
		}
		v.Dimensions = append(v.Dimensions, dimension)
	}
	switch {
	case isWord(syntax.Type, "bool"):
		v.Type = tree.Bool
	case isWord(syntax.Type, "cells"):
		v.Type = tree.Cells
	default:
		v.Type, v.Range = tree.Number, syntax.Type
	}
	b.file.Vars = append(b.file.Vars, v)
}

func (b *builder) move(m *moveSyntax, otherwise bool) {
	b.file.Moves = append(b.file.Moves, &tree.Move{
		Label: m.Label.tree(), Otherwise: otherwise, Args: bindings(m.Args), When: m.When, Text: m.Text, Body: m.Body.tree(),
	})
}

func (b *builder) stuck(at tree.Pos, s *stuckSyntax) {
	verdicts := []string{string(tree.Win), string(tree.Lose), string(tree.Draw), string(tree.End), string(tree.Pass)}
	if !slices.Contains(verdicts, s.Verdict.Name) {
		b.log.addf(s.Verdict.tree(), "expected %s, but found %s%s",
			text.List(verdicts, "or"), text.Quote(s.Verdict.Name), text.DidYouMean(s.Verdict.Name, verdicts))
	}
	b.file.Stuck = append(b.file.Stuck, &tree.Ending{Pos: at, Verdict: tree.Verdict(s.Verdict.Name), When: s.When})
}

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

package dsl

import (
	"slices"
	"strings"

	"github.com/gamerun/gamerun/internal/ast"
	"github.com/gamerun/gamerun/internal/text"
)

// languageVersion is the newest version of the language, and the one that a
// file is in if it names none.
const languageVersion = 1

var onlyOnce = []string{"version", "game", "players", "board", "pieces", "start", "setup", "after", "score", "evaluate"}

// builder turns parsed declarations into the tree.
type builder struct {
	file   *ast.File
	log    *faultLog
	seen   map[string]bool
	tooNew *ast.Fault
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
		b.variable(d.Var, false)
	case d.Counter != nil:
		b.variable(d.Counter, true)
	case d.Drawing != nil:
		b.drawing(d.Drawing)
	case d.Def != nil:
		f.Defs = append(f.Defs, &ast.Def{Label: d.Def.Label.tree(), Params: locals(d.Def.Params), Body: d.Def.Body})
	case d.Action != nil:
		a := d.Action
		f.Actions = append(f.Actions, &ast.Action{Label: a.Label.tree(), Params: locals(a.Params), Body: a.Body.tree()})
	case d.Setup != nil:
		f.Setup = d.Setup.tree()
	case d.Move != nil:
		b.move(d.Move, false)
	case d.Fallback != nil:
		b.move(d.Fallback, true)
	case d.After != nil:
		f.After = d.After.tree()
	case d.Ending != nil:
		b.ending(at, d.Ending)
	case d.Stuck != nil:
		b.stuck(at, d.Stuck)
	case d.Score != nil:
		f.Score = d.Score
	case d.Evaluate != nil:
		f.Evaluate = d.Evaluate
	case d.Show != nil:
		b.show(d.Show)
	case d.Shade != nil:
		f.Shades = append(f.Shades, &ast.Shade{Pos: at, Cells: d.Shade.Cells, Owner: d.Shade.Owner})
	}
	return true
}

func (b *builder) version(e ast.Expr) {
	number, ok := e.(*ast.Literal)
	switch {
	case !ok || number.Value < 1:
		b.log.addf(e, "a version is a number from 1; write it like: %s", examples["version"])
	case number.Value > languageVersion:
		b.tooNew = ast.Faultf(e, "this file is in version %d of the language, but this gamerun reads only up to version %d",
			number.Value, languageVersion)
	}
}

// plainText is quoted text with no values in it, or "" after logging a mistake.
func (b *builder) plainText(e ast.Expr, what string) string {
	if template, ok := e.(*ast.Template); ok && len(template.Parts) == 1 {
		if words, ok := template.Parts[0].(*ast.Words); ok {
			return words.Value
		}
	}
	b.log.addf(e, "%s must be plain text in double quotes", what)
	return ""
}

func (b *builder) players(at ast.Pos, players []*playerSyntax) bool {
	if len(players) != 2 {
		b.log.addf(at, "a game has two players, not %d", len(players))
		return false
	}
	if first, second := players[0].Label, players[1].Label; first.Name != second.Name && strings.EqualFold(first.Name, second.Name) {
		b.log.addf(second.tree(), "the players' names must differ by more than letter case")
	}
	for i, p := range players {
		player := &ast.Player{Label: p.Label.tree(), Index: i}
		if p.Colour != nil {
			if player.Colour = b.plainText(p.Colour, "a colour"); !slices.Contains(ast.Colours, player.Colour) {
				b.log.addf(p.Colour, "the colours are %s%s", text.List(ast.Colours, "and"), text.DidYouMean(player.Colour, ast.Colours))
			}
		} else if named := strings.ToLower(player.Name); slices.Contains(ast.Colours, named) {
			player.Colour = named
		}
		b.file.Players = append(b.file.Players, player)
	}
	return true
}

// isWord recognises the names of types, which mean something only in their own place.
func isWord(e ast.Expr, word string) bool {
	name, ok := e.(*ast.Name)
	return ok && !name.Called && name.Name == word
}

func (b *builder) param(p *paramSyntax) {
	param := &ast.Param{Label: p.Label.tree(), Index: len(b.file.Params), Default: p.Default}
	if p.Type == nil && !isWord(p.Default, "true") && !isWord(p.Default, "false") {
		b.log.addf(param, "a number needs its range; write it like: %s", examples["param"])
		param.Range = &ast.Binary{Pos: param.Pos, Op: ast.Through, X: p.Default, Y: p.Default}
	} else if !isWord(p.Type, "bool") {
		param.Range = p.Type
	}
	b.file.Params = append(b.file.Params, param)
}

func (b *builder) variable(syntax *varSyntax, isCounter bool) {
	v := &ast.Var{Label: syntax.Label.tree(), Index: len(b.file.Vars), Initial: syntax.Initial, Counter: isCounter}
	for _, e := range syntax.Dimensions {
		switch {
		case isWord(e, "player"):
			v.Dimensions = append(v.Dimensions, ast.Dimension{Type: ast.Side})
		case isWord(e, "cell"):
			v.Dimensions = append(v.Dimensions, ast.Dimension{Type: ast.Cells})
		default:
			v.Dimensions = append(v.Dimensions, ast.Dimension{Type: ast.Number, Range: e})
		}
	}
	switch {
	case isWord(syntax.Type, "bool"):
		v.Type = ast.Bool
	case isWord(syntax.Type, "cells"):
		v.Type = ast.Cells
	default:
		v.Type, v.Range = ast.Number, syntax.Type
	}
	b.file.Vars = append(b.file.Vars, v)
}

func (b *builder) move(m *moveSyntax, otherwise bool) {
	b.file.Moves = append(b.file.Moves, &ast.Move{
		Label: m.Label.tree(), Otherwise: otherwise, Args: bindings(m.Args), When: m.When, Text: m.Text, Body: m.Body.tree(),
	})
}

func (b *builder) ending(at ast.Pos, e *endingSyntax) {
	ending := &ast.Ending{Pos: at, Verdict: ast.Verdict(e.Verdict), When: e.When, UnlessStuck: e.Unless}
	if ending.UnlessStuck && ending.Verdict != ast.Draw {
		b.log.addf(at, `only a draw can be "unless stuck"`)
	}
	b.file.Endings = append(b.file.Endings, ending)
}

func (b *builder) show(s *showSyntax) {
	show := &ast.Show{Text: s.Text}
	if s.On != nil {
		cell := &ast.Local{Label: ast.Label{Pos: s.On.Start()}}
		if s.Each != nil {
			cell.Label = s.Each.tree()
		}
		show.On = []ast.Binding{{Local: cell, Domain: s.On}}
	}
	b.file.Shows = append(b.file.Shows, show)
}

func (b *builder) stuck(at ast.Pos, s *stuckSyntax) {
	verdicts := []string{string(ast.Win), string(ast.Lose), string(ast.Draw), string(ast.End), string(ast.Pass)}
	if !slices.Contains(verdicts, s.Verdict.Name) {
		b.log.addf(s.Verdict.tree(), "expected %s, but found %s%s",
			text.List(verdicts, "or"), text.Quote(s.Verdict.Name), text.DidYouMean(s.Verdict.Name, verdicts))
	}
	b.file.Stuck = append(b.file.Stuck, &ast.Ending{Pos: at, Verdict: ast.Verdict(s.Verdict.Name), When: s.When})
}

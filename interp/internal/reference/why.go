package reference

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/gamerun/gamerun/internal/ast"
	"github.com/gamerun/gamerun/internal/game"
	"github.com/gamerun/gamerun/internal/text"
	"github.com/gamerun/gamerun/interp/internal/geom"
	"github.com/gamerun/gamerun/interp/internal/model"
)

// obstacle is what stops one rule from giving a move.
type obstacle struct {
	*ast.Fault
	// passed counts the tests that the move got through first.
	passed int
}

// inquiry explains why a typed move is illegal. It searches each rule for
// arguments, legal or not, that would be written as the typed text, and then
// finds the first test that they fail.
type inquiry struct {
	*Evaluator
	typed   string
	legal   []game.Move
	cells   geom.Set
	numbers []int64

	rule      *ast.Move
	obstacles []obstacle
}

var (
	cellPattern   = regexp.MustCompile(`[a-z]{1,2}[0-9]+`)
	numberPattern = regexp.MustCompile(`[0-9]+`)
)

// Why gives one reason for each rule that could write a move as typed, saying
// what makes that move illegal. The rule that comes closest to allowing it is
// first. legal must be the position's legal moves.
func (e *Evaluator) Why(s *model.State, typed string, legal []game.Move) (reasons []*ast.Fault) {
	q := &inquiry{Evaluator: e, typed: strings.ToLower(typed), legal: legal}
	for _, name := range cellPattern.FindAllString(q.typed, 8) {
		for _, tail := range []string{name, name[1:]} {
			if place, ok := ast.ParseCell(tail); ok {
				if cell, ok := e.game.Board.At(place); ok {
					q.cells.Add(cell)
				}
			}
		}
	}
	for _, digits := range numberPattern.FindAllString(q.typed, 8) {
		if n, err := strconv.ParseInt(digits, 10, 32); err == nil {
			q.numbers = append(q.numbers, n, -n)
		}
	}
	var closest []obstacle
	e.begin(s, s.Turn)
	for _, q.rule = range e.game.File.Moves {
		q.obstacles = nil
		q.guess(0)
		if len(q.obstacles) > 0 {
			closest = append(closest, q.summary())
		}
	}
	slices.SortStableFunc(closest, func(a, b obstacle) int { return cmp.Compare(b.passed, a.passed) })
	for _, o := range closest {
		reasons = append(reasons, o.Fault)
	}
	return reasons
}

// guess is a backtracking search over the rule's arguments from the i'th on. It
// ignores faults, since rules may assume that their arguments are legal.
func (q *inquiry) guess(i int) {
	ignoreFault(func() {
		q.spend(q.rule, 1)
		if i == len(q.rule.Args) {
			w := q.wordBound(q.rule)
			if strings.ToLower(w.Text) == q.typed || strings.ToLower(w.Usual) == q.typed {
				q.examine()
			}
			return
		}
		for _, candidate := range q.candidates(q.eval(q.rule.Args[i].Domain)) {
			q.spend(q.rule, 1)
			q.locals[q.rule.Args[i].Local.Index] = candidate
			q.guess(i + 1)
		}
	})
}

// candidates widens a domain to what the typist may have had in mind.
func (q *inquiry) candidates(domain value) (values []value) {
	switch {
	case domain.isSet() && q.cells.IsEmpty():
		domain = cells(q.game.Board.All)
	case domain.isSet():
		domain = cells(q.cells)
	case domain.typ == ast.Range:
		const few = 64
		numbers := slices.Clone(q.numbers)
		for n := domain.span.Low; n <= min(domain.span.High, domain.span.Low+few); n++ {
			numbers = append(numbers, n)
		}
		slices.Sort(numbers)
		for _, n := range slices.Compact(numbers) {
			values = append(values, number(n))
		}
		return values
	}
	for _, code := range codesOf(q.rule, domain) {
		values = append(values, member(domain, code))
	}
	return values
}

func (q *inquiry) stop(at ast.Pos, passed int, format string, args ...any) {
	q.obstacles = append(q.obstacles, obstacle{&ast.Fault{Pos: at, Message: fmt.Sprintf(format, args...)}, passed})
}

// examine puts the bound arguments through the rule's tests, in the order that play does.
func (q *inquiry) examine() {
	const allArguments = 10_000
	rule := q.rule
	for i, arg := range rule.Args {
		chosen := q.locals[arg.Local.Index]
		domain := q.eval(arg.Domain)
		switch at := ast.Leftmost(arg.Domain); {
		case i == rule.WhenNeeds && !q.holds(rule.When):
			q.stop(ast.Leftmost(rule.When), 2*i, "%s", q.unmet(rule.When))
		case domain.isSet() && chosen.cells.And(domain.cells) != chosen.cells:
			q.stop(at, 2*i+1, "%s %s", q.format(chosen), q.missing(chosen.cells, arg.Domain))
		case domain.typ == ast.Range && !domain.span.Has(chosen.n):
			q.stop(at, 2*i+1, "%s must be in %s, which is %s here", arg.Local.Name, ast.Write(arg.Domain), formatSpan(domain.span))
		default:
			continue
		}
		return
	}
	above := slices.IndexFunc(q.legal, func(m game.Move) bool {
		return m != model.Pass && q.game.Decode(m).Rule < slices.Index(q.game.File.Moves, rule)
	})
	switch {
	case rule.WhenNeeds == len(rule.Args) && !q.holds(rule.When):
		q.stop(ast.Leftmost(rule.When), 2*len(rule.Args), "%s", q.unmet(rule.When))
	case rule.Otherwise && above >= 0:
		name := q.game.File.Moves[q.game.Decode(q.legal[above]).Rule].Name
		q.stop(rule.Pos, allArguments, `it counts only "otherwise", and a move above it, %s, is possible`, name)
	case rule.Requires && !q.passesRequires(rule):
		q.stop(q.lastRequire.Pos, allArguments+1, "it must meet %q", ast.Write(q.lastRequire.When))
	}
}

// missing says which part of a set expression leaves a cell out.
func (q *inquiry) missing(cell geom.Set, x ast.Expr) string {
	lacks := func(part ast.Expr) bool { return q.eval(part).cells.And(cell) != cell }
	switch x := x.(type) {
	case *ast.Binary:
		switch {
		case x.Op == ast.Join:
		case lacks(x.X):
			return q.missing(cell, x.X)
		case x.Op == ast.Meet:
			return q.missing(cell, x.Y)
		default:
			return fmt.Sprintf("is in %q", ast.Write(x.Y))
		}
	case *ast.Name:
		if def, ok := x.Ref.(*ast.Def); ok && len(def.Params) == 0 && q.failsAtEmpty(cell, def.Body) {
			return q.missing(cell, def.Body)
		}
		if x.Ref == ast.Empty || x.Ref == ast.Mine || x.Ref == ast.Theirs {
			return "is not " + map[ast.Ref]string{ast.Empty: "empty", ast.Mine: "yours", ast.Theirs: "the opponent's"}[x.Ref]
		}
	}
	return fmt.Sprintf("is not in %q", ast.Write(x))
}

// failsAtEmpty reports whether a def's body starts "empty & ..." and the cell is
// occupied. Only then is the def worth opening; otherwise its name explains more
// than its parts do.
func (q *inquiry) failsAtEmpty(cell geom.Set, body ast.Expr) bool {
	for {
		switch x := body.(type) {
		case *ast.Binary:
			if x.Op == ast.Join {
				return false
			}
			body = x.X
		case *ast.Name:
			return x.Ref == ast.Empty && q.eval(x).cells.And(cell) != cell
		default:
			return false
		}
	}
}

// unmet names the first part of a condition that does not hold.
func (q *inquiry) unmet(x ast.Expr) string {
	if both, ok := x.(*ast.Binary); ok && both.Op == ast.And {
		if q.holds(both.X) {
			return q.unmet(both.Y)
		}
		return q.unmet(both.X)
	}
	return fmt.Sprintf("it is allowed only when %q", ast.Write(x))
}

// summary is the obstacle met by the guess that passed most tests, with a count of other guesses stopped at the same place.
func (q *inquiry) summary() obstacle {
	best := slices.MaxFunc(q.obstacles, func(a, b obstacle) int { return cmp.Compare(a.passed, b.passed) })
	others := 0
	for _, o := range q.obstacles {
		if o.Pos == best.Pos && o.Message != best.Message {
			others++
		}
	}
	if others > 0 {
		best.Message += fmt.Sprintf(", and so on for %s written the same", text.Count(others, "other move", "other moves"))
	}
	best.Message = "for " + q.rule.Name + ", " + best.Message
	return best
}

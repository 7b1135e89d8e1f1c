package dsl

import (
	"slices"
	"strconv"

	"github.com/alecthomas/participle/v2/lexer"

	"github.com/gamerun/gamerun/internal/text"
	"github.com/gamerun/gamerun/internal/tree"
)

var folds = []string{string(tree.Union), string(tree.Sum), string(tree.Any), string(tree.Every)}

// expressionParser climbs precedences. After a mistake it consumes nothing more,
// so every loop in it ends and only the first mistake is kept.
type expressionParser struct {
	tokens *lexer.PeekingLexer
	depth  int
	fault  *tree.Fault
}

func parseExpression(tokens *lexer.PeekingLexer) (tree.Expr, error) {
	p := &expressionParser{tokens: tokens}
	e := p.expression(tree.OrLevel)
	if p.fault != nil {
		return nil, p.fault
	}
	return e, nil
}

func (p *expressionParser) here() tree.Pos { return place(p.tokens.Peek().Pos) }

func (p *expressionParser) fail(at tree.Pos, message string) {
	if p.fault == nil {
		p.fault = &tree.Fault{Pos: at, Message: message}
	}
}

func (p *expressionParser) accept(value string) bool {
	if next := p.tokens.Peek(); p.fault != nil || next.Value != value || next.Type == wordsToken {
		return false
	}
	p.tokens.Next()
	return true
}

func (p *expressionParser) expect(value string) {
	if !p.accept(value) {
		p.fail(p.here(), expected(strconv.Quote(value), *p.tokens.Peek()))
	}
}

func (p *expressionParser) expression(weakest tree.Level) tree.Expr {
	if p.depth++; p.depth > 2*tree.MaxNesting {
		p.fail(p.here(), tooDeep)
	}
	defer func() { p.depth-- }()
	left := p.operand()
	for previous := tree.Level(0); p.fault == nil; {
		at, op := p.here(), tree.Op(p.tokens.Peek().Value)
		level := tree.Levels[op]
		if level < weakest {
			break
		}
		if level == tree.CompareLevel && previous == tree.CompareLevel {
			p.fail(at, `comparisons do not chain; write "a < b and b < c"`)
		}
		p.tokens.Next()
		left, previous = &tree.Binary{Pos: at, Op: op, X: left, Y: p.expression(level + 1)}, level
	}
	return left
}

func (p *expressionParser) operand() tree.Expr {
	at := p.here()
	switch {
	case p.accept("not"):
		return &tree.Unary{Pos: at, Op: tree.Not, X: p.expression(tree.NotLevel)}
	case p.accept("-"):
		return &tree.Unary{Pos: at, Op: tree.Minus, X: p.expression(tree.SignLevel)}
	case p.accept("if"):
		choice := &tree.Choice{Pos: at, When: p.expression(tree.OrLevel)}
		p.expect("then")
		choice.Then = p.expression(tree.OrLevel)
		p.expect("else")
		choice.Else = p.expression(tree.OrLevel)
		return choice
	}
	e := p.primary()
	for p.accept("[") {
		e = &tree.Index{Pos: at, Of: e, Indexes: p.items("]")}
	}
	return e
}

func (p *expressionParser) primary() tree.Expr {
	at, next := p.here(), *p.tokens.Peek()
	switch {
	case p.fault != nil:
	case next.Type == numberToken:
		p.tokens.Next()
		value, err := strconv.ParseInt(next.Value, 10, 64)
		if err != nil || value > tree.MaxNumber {
			p.fail(at, "this number is too large; the largest is "+text.Number(tree.MaxNumber))
		}
		return &tree.Literal{Pos: at, Value: value}
	case next.Type == nameToken:
		return p.named()
	case p.accept("("):
		e := p.expression(tree.OrLevel)
		p.expect(")")
		return e
	case p.accept("{"):
		return &tree.SetOf{Pos: at, Items: p.items("}")}
	case p.accept("["):
		return &tree.ListOf{Pos: at, Items: p.items("]")}
	case p.accept(openQuote):
		return p.template(at)
	}
	p.fail(at, expected("a value", next))
	return nil
}

func (p *expressionParser) items(closer string) []tree.Expr {
	var items []tree.Expr
	for p.fault == nil && !p.accept(closer) {
		items = append(items, p.expression(tree.OrLevel))
		if next := *p.tokens.Peek(); !p.accept(",") && next.Value != closer {
			p.fail(p.here(), expected(`"," or `+strconv.Quote(closer), next))
		}
	}
	return items
}

func (p *expressionParser) named() tree.Expr {
	name := &tree.Name{Label: tree.Label{Pos: p.here(), Name: p.tokens.Peek().Value}}
	p.tokens.Next()
	if name.Called = p.accept("("); !name.Called {
		return name
	}
	ahead := *p.tokens
	if ahead.Next().Type == nameToken && ahead.Peek().Value == "in" {
		return p.aggregate(name.Label)
	}
	name.Args = p.items(")")
	return name
}

func (p *expressionParser) aggregate(fold tree.Label) tree.Expr {
	if !slices.Contains(folds, fold.Name) {
		p.fail(fold.Pos, "only "+text.List(folds, "and")+` run over "x in ..."`+text.DidYouMean(fold.Name, folds))
	}
	e := &tree.Aggregate{Pos: fold.Pos, Fold: tree.Fold(fold.Name)}
	for more := true; more; more = p.accept(",") {
		name := *p.tokens.Peek()
		if name.Type != nameToken || !p.accept(name.Value) {
			p.fail(p.here(), expected("a name", name))
		}
		p.expect("in")
		local := &tree.Local{Label: tree.Label{Pos: place(name.Pos), Name: name.Value}}
		e.Over = append(e.Over, tree.Binding{Local: local, Domain: p.expression(tree.OrLevel)})
	}
	if p.accept("where") {
		e.Where = p.expression(tree.OrLevel)
	}
	p.expect(":")
	e.Body = p.expression(tree.OrLevel)
	p.expect(")")
	return e
}

func (p *expressionParser) template(at tree.Pos) tree.Expr {
	template := &tree.Template{Pos: at}
	for p.fault == nil && !p.accept(closeQuote) {
		if next := p.tokens.Peek(); next.Type == wordsToken {
			template.Parts = append(template.Parts, &tree.Words{Pos: p.here(), Value: p.tokens.Next().Value})
			continue
		}
		p.expect("{")
		template.Parts = append(template.Parts, p.expression(tree.OrLevel))
		p.expect("}")
	}
	return template
}

package dsl

import (
	"errors"
	"io"
	"sync"

	"github.com/alecthomas/participle/v2"
	"github.com/alecthomas/participle/v2/lexer"

	"github.com/gamerun/gamerun/internal/tree"
)

// The grammar runs with no lookahead, so that the token that participle blames
// is the one at fault. Where one token cannot decide, a (?= ...) guard does.
// Expressions are parsed in expression.go.

type declaration struct {
	Pos      lexer.Position
	Version  tree.Expr       `parser:"  'version' @@"`
	Title    tree.Expr       `parser:"| 'game' @@"`
	Players  []*playerSyntax `parser:"| 'players' @@ (',' @@)*"`
	Param    *paramSyntax    `parser:"| 'param' @@"`
	Board    *boardSyntax    `parser:"| 'board' @@"`
	Pieces   []*kindSyntax   `parser:"| 'pieces' @@ (',' @@)*"`
	Var      *varSyntax      `parser:"| 'var' @@"`
	Counter  *varSyntax      `parser:"| 'counter' @@"`
	Drawing  []tree.Expr     `parser:"| 'start' @@ ((?= '«') @@)*"`
	Def      *defSyntax      `parser:"| 'def' @@"`
	Action   *actionSyntax   `parser:"| 'action' @@"`
	Setup    *block          `parser:"| 'setup' @@"`
	Move     *moveSyntax     `parser:"| 'move' @@"`
	Fallback *moveSyntax     `parser:"| 'otherwise' 'move' @@"`
	After    *block          `parser:"| 'after' @@"`
	Ending   *endingSyntax   `parser:"| @@"`
	Stuck    *stuckSyntax    `parser:"| 'stuck' ':' @@"`
	Score    tree.Expr       `parser:"| 'score' @@"`
	Evaluate tree.Expr       `parser:"| 'evaluate' @@"`
	Show     *showSyntax     `parser:"| 'show' @@"`
	Shade    *shadeSyntax    `parser:"| 'shade' @@"`
}

type label struct {
	Pos  lexer.Position
	Name string `parser:"@Name"`
}

type paramSyntax struct {
	Label   *label    `parser:"@@"`
	Type    tree.Expr `parser:"(':' @@)?"`
	Default tree.Expr `parser:"'=' @@"`
}

type playerSyntax struct {
	Label  *label    `parser:"@@"`
	Colour tree.Expr `parser:"('as' @@)?"`
}

type boardSyntax struct {
	Shape   tree.Expr `parser:"@@"`
	Without tree.Expr `parser:"('without' @@)?"`
}

type kindSyntax struct {
	Neutral bool      `parser:"((?= 'neutral' Name) @'neutral')?"`
	Label   *label    `parser:"@@"`
	Symbol  tree.Expr `parser:"@@"`
}

type showSyntax struct {
	Text tree.Expr `parser:"@@"`
	Each *label    `parser:"('on' ((?= Name 'in') @@ 'in')?"`
	On   tree.Expr `parser:"@@)?"`
}

type shadeSyntax struct {
	Cells tree.Expr `parser:"@@"`
	Owner tree.Expr `parser:"('for' @@)?"`
}

type varSyntax struct {
	Label      *label      `parser:"@@"`
	Dimensions []tree.Expr `parser:"('[' @@ (',' @@)* ']')?"`
	Type       tree.Expr   `parser:"':' @@"`
	Initial    tree.Expr   `parser:"'=' @@"`
}

type defSyntax struct {
	Label  *label    `parser:"@@"`
	Params []*label  `parser:"('(' (@@ (',' @@)*)? ')')?"`
	Body   tree.Expr `parser:"'=' @@"`
}

type actionSyntax struct {
	Label  *label   `parser:"@@"`
	Params []*label `parser:"('(' (@@ (',' @@)*)? ')')?"`
	Body   *block   `parser:"@@"`
}

type moveSyntax struct {
	Label *label           `parser:"@@"`
	Args  []*bindingSyntax `parser:"('(' (@@ (',' @@)*)? ')')?"`
	When  tree.Expr        `parser:"('when' @@)?"`
	Text  tree.Expr        `parser:"('as' @@)?"`
	Body  *block           `parser:"@@"`
}

type bindingSyntax struct {
	Label  *label    `parser:"@@"`
	Domain tree.Expr `parser:"'in' @@"`
}

type endingSyntax struct {
	Verdict string    `parser:"@('win' | 'lose' | 'draw' | 'end')"`
	When    tree.Expr `parser:"'when' @@"`
	Unless  bool      `parser:"(@'unless' 'stuck')?"`
}

type stuckSyntax struct {
	Verdict *label    `parser:"@@"`
	When    tree.Expr `parser:"('when' @@)?"`
}

type block struct {
	Statements []*statement `parser:"'{' (';' | '\\n')* (@@ ((';' | '\\n')+ @@?)*)? '}'"`
}

type statement struct {
	Pos     lexer.Position
	Assign  *assignSyntax `parser:"  (?! ('put' | 'remove' | 'carry' | 'require') '[') (?= Name ('=' | '+=' | '-=' | '|=' | '&=' | '[')) @@"`
	Put     *putSyntax    `parser:"| 'put' @@"`
	Remove  tree.Expr     `parser:"| 'remove' @@"`
	Carry   *carrySyntax  `parser:"| 'carry' @@"`
	Let     *letSyntax    `parser:"| 'let' @@"`
	If      *ifSyntax     `parser:"| 'if' @@"`
	For     *forSyntax    `parser:"| 'for' @@"`
	Require tree.Expr     `parser:"| 'require' @@"`
	Again   bool          `parser:"| @'again'"`
	Call    *callSyntax   `parser:"| @@"`
}

type assignSyntax struct {
	Label   *label      `parser:"@@"`
	Indexes []tree.Expr `parser:"('[' @@ (',' @@)* ']')?"`
	Op      lexer.Token `parser:"@('=' | '+=' | '-=' | '|=' | '&=')"`
	Value   tree.Expr   `parser:"@@"`
}

type putSyntax struct {
	First tree.Expr `parser:"@@"`
	On    tree.Expr `parser:"('on' @@)?"`
	Owner tree.Expr `parser:"('for' @@)?"`
}

type carrySyntax struct {
	From tree.Expr `parser:"@@"`
	To   tree.Expr `parser:"'->' @@"`
}

type letSyntax struct {
	Label *label    `parser:"@@"`
	Value tree.Expr `parser:"'=' @@"`
}

// ifSyntax keeps an else-if chain flat, so that parsing it does not recurse.
type ifSyntax struct {
	Branches []*branchSyntax `parser:"@@ ((?= 'else' 'if') 'else' 'if' @@)*"`
	Else     *block          `parser:"('else' @@)?"`
}

type branchSyntax struct {
	Pos  lexer.Position
	When tree.Expr `parser:"@@"`
	Then *block    `parser:"@@"`
}

type forSyntax struct {
	Over  []*bindingSyntax `parser:"@@ (',' @@)*"`
	Where tree.Expr        `parser:"('where' @@)?"`
	Body  *block           `parser:"@@"`
}

type callSyntax struct {
	Label *label      `parser:"@@"`
	Args  []tree.Expr `parser:"('(' ((?! ')') @@ (',' @@)*)? ')')?"`
}

var grammar = sync.OnceValue(func() *participle.Parser[declaration] {
	return participle.MustBuild[declaration](
		participle.Lexer(&tokenStream{}),
		participle.UseLookahead(0),
		participle.ParseTypeWith(parseExpression),
	)
})

// tokenStream feeds participle the tokens of one declaration.
type tokenStream struct {
	tokens []token
	end    tree.Pos
}

func (*tokenStream) Symbols() map[string]lexer.TokenType {
	return map[string]lexer.TokenType{"EOF": lexer.EOF, "Name": nameToken}
}

func (*tokenStream) Lex(string, io.Reader) (lexer.Lexer, error) {
	return nil, errors.New("rule files are scanned before they are parsed")
}

func (s *tokenStream) Next() (lexer.Token, error) {
	if len(s.tokens) == 0 {
		return lexer.EOFToken(lexer.Position{Offset: int(s.end)}), nil
	}
	t := s.tokens[0]
	s.tokens, s.end = s.tokens[1:], t.end
	return lexer.Token{Type: t.kind, Value: t.value, Pos: lexer.Position{Offset: int(t.Pos)}}, nil
}

func place(p lexer.Position) tree.Pos { return tree.Pos(p.Offset) }

func (l *label) tree() tree.Label { return tree.Label{Pos: place(l.Pos), Name: l.Name} }

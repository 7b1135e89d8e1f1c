package dsl

import (
	"crypto/sha256"
	"slices"
	"strings"

	"github.com/alecthomas/participle/v2"
	"github.com/alecthomas/participle/v2/lexer"

	"github.com/gamerun/gamerun/internal/ast"
	"github.com/gamerun/gamerun/internal/text"
)

// damage is what is known of the declarations that did not parse. The checker
// uses it to keep quiet about what they would have supplied.
type damage struct {
	// names holds every name that they might declare.
	names map[string]bool
	// kinds holds their first words, and "" for one whose first word is unknown.
	kinds map[string]bool
}

func newDamage() damage { return damage{names: map[string]bool{}, kinds: map[string]bool{}} }

func (d damage) mayDeclare(kind string) bool { return d.kinds[kind] || d.kinds[""] }

func (d damage) record(tokens []token) {
	kind := keywordOf(tokens)
	d.kinds[kind] = true
	if kind != "players" && kind != "pieces" {
		tokens = tokens[:min(2, len(tokens))]
	}
	for _, t := range tokens {
		d.names[t.value] = true
	}
}

// keywordOf is the first word of a declaration, or "" if none can start with it.
func keywordOf(tokens []token) string {
	if _, known := examples[tokens[0].value]; !known {
		return ""
	}
	return tokens[0].value
}

// parse fills file with every declaration that parses.
func parse(file *ast.File, log *faultLog) damage {
	tokens, comments := scan(file.Text, log)
	broken := newDamage()
	b := &builder{file: file, log: log, seen: map[string]bool{}}
	digest := sha256.New()
	declarations := splitDeclarations(tokens)
	for i, tokens := range declarations {
		if log.full() {
			break
		}
		parsed, tokens := parseDeclaration(tokens, log)
		node := &ast.Declaration{
			Pos: tokens[0].Pos, Span: ast.Span{Begin: tokens[0].Pos, End: tokens[len(tokens)-1].end}, Keyword: keywordOf(tokens),
		}
		file.Declarations = append(file.Declarations, node)
		if parsed == nil || !b.declare(node, parsed) {
			broken.record(tokens)
		}
		if b.tooNew != nil {
			// What follows is in a language that this program does not know.
			log.faults = []*ast.Fault{b.tooNew}
			broken.kinds[""] = true
			*file = ast.File{Name: file.Name, Text: file.Text}
			break
		}
		if parsed != nil && parsed.Title != nil {
			next := ast.Pos(len(file.Text))
			if i+1 < len(declarations) {
				next = declarations[i+1][0].Pos
			}
			file.Help = helpText(file.Text, comments, node.End, next)
		}
		for _, t := range tokens {
			if !t.is(";", lineBreak) {
				digest.Write(append([]byte(t.value), 0))
			}
		}
	}
	digest.Sum(file.Digest[:0])
	return broken
}

// parseDeclaration gives nil after logging a mistake. It also gives the tokens that it used.
func parseDeclaration(tokens []token, log *faultLog) (*declaration, []token) {
	if slices.ContainsFunc(tokens, token.isBad) {
		return nil, tokens
	}
	if keywordOf(tokens) == "" {
		log.add(unknownDeclaration(tokens[0]))
		return nil, tokens
	}
	if fault := matchBrackets(tokens); fault != nil {
		log.add(fault)
		return nil, tokens
	}
	tokens = trimSemicolons(markLineBreaks(tokens))
	parsed, err := parseAll(tokens, tokens[0].Pos, parseGrammar)
	if err != nil {
		log.add(reword(err, tokens))
		return nil, tokens
	}
	return parsed, tokens
}

func parseGrammar(stream *lexer.PeekingLexer) (*declaration, error) {
	return grammar().ParseFromLexer(stream, participle.AllowTrailing(true))
}

// parseAll runs a parser that must use every token. If there are none, the input ends at start.
func parseAll[T any](tokens []token, start ast.Pos, parser func(*lexer.PeekingLexer) (T, error)) (T, error) {
	var none T
	stream, err := lexer.Upgrade(&tokenStream{tokens: tokens, end: start})
	if err != nil {
		return none, err
	}
	parsed, err := parser(stream)
	if err != nil {
		return none, err
	}
	if next := stream.Peek(); !next.EOF() {
		return none, &mismatch{"the end of the line", *next}
	}
	return parsed, nil
}

// helpText is the first unbroken run of comment lines between the title and the next declaration.
func helpText(source string, comments []comment, from, to ast.Pos) string {
	var lines []string
	for _, c := range comments {
		if c.Pos < from || c.Pos > to {
			continue
		}
		if len(lines) > 0 && strings.Count(source[from:c.Pos], "\n") > 1 {
			break
		}
		lines = append(lines, text.Printable(strings.TrimSpace(c.text)))
		from = c.Pos
	}
	return strings.Join(lines, "\n")
}

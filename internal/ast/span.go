package ast

// Pos is a byte offset into File.Text.
type Pos int

// Node is anything that a mistake can be reported at: a part of the tree, or a bare Pos.
type Node interface {
	// Start is where mistakes are reported. It need not be where the node's span
	// begins: a Binary is reported at its operator, and a Def at its name.
	Start() Pos
}

// Start makes a Node of everything that embeds a Pos.
func (p Pos) Start() Pos { return p }

// Span is the text File.Text[Begin:End]. It runs from a node's first token to
// its last, with any parentheses around an expression. It is empty for a node
// that the file does not spell out, such as a default player.
type Span struct{ Begin, End Pos }

// Syntax is a part of the tree.
type Syntax interface {
	Node
	// Extent is the node's whole text.
	Extent() Span
}

// Extent gives the Span of a node that embeds one.
func (s Span) Extent() Span { return s }

// SetExtent lets the parser widen an expression to its parentheses.
func (s *Span) SetExtent(to Span) { *s = to }

// Label is a name at the place where it is written.
type Label struct {
	Pos
	Name string
}

// NameSpan covers only the name. It is empty for a name that the file does not spell out.
func (l Label) NameSpan() Span {
	if l.Pos == NoPos {
		return Span{}
	}
	return Span{l.Pos, l.Pos + Pos(len(l.Name))}
}

// NoPos is the place of a name that the language supplies, such as a default player's.
const NoPos Pos = -1

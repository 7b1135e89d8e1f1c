// Package ast is the checked tree of a rule file: what dsl makes and interp
// reads. It is internal so that the language can grow without breaking programs.
package ast

import (
	"fmt"
	"slices"
	"strings"
	"unicode"
)

// Pos is a byte offset into File.Text.
type Pos int

// Start lets every node that embeds a Pos say where it is.
func (p Pos) Start() Pos { return p }

// Fault is a mistake in the rules, found while loading or while playing.
type Fault struct {
	Pos
	Message string
}

func (f *Fault) Error() string { return f.Message }

// Faultf makes a Fault at a node.
func Faultf(at Node, format string, args ...any) *Fault {
	return &Fault{at.Start(), fmt.Sprintf(format, args...)}
}

// Catch, when deferred, turns a panic with a *Fault into an error. The tree
// walkers use it to leave a deep recursion at the first fault.
func Catch(err *error) {
	switch caught := recover().(type) {
	case nil:
	case *Fault:
		*err = caught
	default:
		panic(caught)
	}
}

// Node is any part of the tree.
type Node interface{ Start() Pos }

// File is a whole rule file.
type File struct {
	Name, Text  string
	Title, Help string
	// Digest covers the tokens only, so comments and layout do not change it.
	Digest [32]byte

	Players []*Player
	Params  []*Param
	Board   *Board
	Kinds   []*Kind
	Vars    []*Var
	Defs    []*Def
	Actions []*Action
	// Drawing is the start position's rows, from the top.
	Drawing  []*Words
	Setup    []Stmt
	Moves    []*Move
	After    []Stmt
	Endings  []*Ending
	Stuck    []*Ending
	Score    Expr
	Evaluate Expr
	Shows    []*Show
	Shades   []*Shade

	// RepeatUses counts the places that ask whether a position is repeated.
	RepeatUses int
	// Warnings are about things that are allowed, but probably not meant.
	Warnings []*Fault

	// Locals counts the Locals of the whole file. Nothing is recursive, so
	// each needs only one slot.
	Locals int
}

// Line is the line that a node starts on, counted from 1.
func (f *File) Line(at Node) int { return strings.Count(f.Text[:at.Start()], "\n") + 1 }

// Sealed hides a File from programs outside the module.
type Sealed struct{ file *File }

// Seal wraps a File.
func Seal(f *File) Sealed { return Sealed{f} }

// Open unwraps a File. It is nil for the zero Sealed.
func Open(s Sealed) *File { return s.file }

// Label is a name at the place that declares it.
type Label struct {
	Pos
	Name string
}

// Player is one side; Index is 0 for the one who starts.
type Player struct {
	Label
	Index int
	// Colour is one of Colours, or "".
	Colour string
}

// Colours are those that a player can be drawn in.
var Colours = []string{"red", "yellow", "blue", "green", "magenta", "cyan", "white", "black"}

// Param is a number or flag that is fixed when the game loads. Range is nil for a flag.
type Param struct {
	Label
	Index          int
	Range, Default Expr
}

// Shape is a kind of board, spelled as in a rule file.
type Shape string

// The shapes.
const (
	Grid  Shape = "grid"
	Hex   Shape = "hex"
	Graph Shape = "graph"
)

// Board is a Grid or a Hex, which may be Without some cells, or a Graph of Tracks.
type Board struct {
	Pos
	Shape                  Shape
	Columns, Rows, Without Expr
	Tracks                 [][]Stop
}

// Stop is a cell on a track.
type Stop struct {
	Pos
	Cell
}

// Kind is a kind of piece. Symbol is the first player's letter for it.
type Kind struct {
	Label
	Index   int
	Symbol  rune
	Neutral bool
}

// Letter is a capital for player 0 and a small letter for player 1.
func (k *Kind) Letter(player int) rune {
	if player == 1 && !k.Neutral {
		return unicode.ToLower(k.Symbol)
	}
	return k.Symbol
}

// Show is a line of Text under the board or, if On is set, what to draw on some cells.
type Show struct {
	Text Expr
	On   []Binding
}

// Shade tints some cells in pictures: in Owner's colour, or if that is nil in no player's.
type Shade struct {
	Pos
	Cells, Owner Expr
}

// Var is a variable, or a table of them if it has Dimensions.
type Var struct {
	Label
	Index      int
	Dimensions []Dimension
	Type       Type
	// Range is set when Type is Number.
	Range, Initial Expr
	// Counter marks a variable that "repeated" does not compare.
	Counter bool
}

// CellDimension is the first of the Dimensions that runs over cells, or -1.
func (v *Var) CellDimension() int {
	return slices.IndexFunc(v.Dimensions, func(d Dimension) bool { return d.Type == Cells })
}

// Dimension is one index of a Var. Its Type is Side, Cells, or Number with a Range.
type Dimension struct {
	Type  Type
	Range Expr
}

// Local is an argument, a loop variable or a let.
type Local struct {
	Label
	Index int
}

// Def names an expression.
type Def struct {
	Label
	Params []*Local
	Body   Expr
}

// Action names a list of statements.
type Action struct {
	Label
	Params []*Local
	Body   []Stmt
}

// Binding runs a Local over a domain: cells, a range, a list or directions.
type Binding struct {
	Local  *Local
	Domain Expr
}

// Move is one rule for moving. When and Text may be nil.
type Move struct {
	Label
	Otherwise  bool
	Args       []Binding
	When, Text Expr
	Body       []Stmt
	// WhenNeeds counts the Args up to the last that When names. When is tested
	// as soon as those are chosen, so it guards the domains of the rest.
	WhenNeeds int
	// Requires is set if Body or File.After can reach a require, so that the
	// move must be tried before it is known to be legal.
	Requires bool
}

// Verdict is what an Ending does.
type Verdict string

// The verdicts, spelled as in a rule file.
const (
	Win  Verdict = "win"
	Lose Verdict = "lose"
	Draw Verdict = "draw"
	End  Verdict = "end"
	Pass Verdict = "pass"
)

// Ending is an end rule or a stuck rule. When is nil for "always".
type Ending struct {
	Pos
	Verdict Verdict
	When    Expr
	// UnlessStuck lets the stuck rules decide instead, if the next player has no move.
	UnlessStuck bool
}

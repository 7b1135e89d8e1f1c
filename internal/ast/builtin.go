package ast

// Type is the type of a value.
type Type uint8

// The types. List is a flag, joined with the type of the items.
const (
	Invalid Type = iota
	Number
	Bool
	Cells
	Directions
	Piece
	Side
	Range
	Text
	List Type = 0x10
)

// Item is the type of the values in a domain, or Invalid if t is no domain.
func (t Type) Item() Type {
	switch {
	case t&List != 0:
		return t &^ List
	case t == Range:
		return Number
	case t == Cells || t == Piece:
		return Cells
	case t == Directions:
		return Directions
	}
	return Invalid
}

func (t Type) String() string {
	if t&List != 0 {
		return "a list"
	}
	return [...]string{
		"an unknown value", "a number", "true or false", "a set of cells", "a direction",
		"a kind of piece", "a player", "a range", "text",
	}[t]
}

// Builtin is a name that the language supplies.
type Builtin string

// The built-ins, spelled as in a rule file.
const (
	True       Builtin = "true"
	False      Builtin = "false"
	Me         Builtin = "me"
	Them       Builtin = "them"
	Min        Builtin = "min"
	Max        Builtin = "max"
	Abs        Builtin = "abs"
	Count      Builtin = "count"
	All        Builtin = "all"
	None       Builtin = "none"
	Empty      Builtin = "empty"
	Occupied   Builtin = "occupied"
	Mine       Builtin = "mine"
	Theirs     Builtin = "theirs"
	At         Builtin = "at"
	Row        Builtin = "row"
	Column     Builtin = "column"
	Rank       Builtin = "rank"
	FileNumber Builtin = "file"
	Repeated   Builtin = "repeated"
	RowOf      Builtin = "row_of"
	ColumnOf   Builtin = "column_of"
	Edge       Builtin = "edge"
	Step       Builtin = "step"
	Slide      Builtin = "slide"
	Flood      Builtin = "flood"
	Between    Builtin = "between"
	Line       Builtin = "line"
	North      Builtin = "north"
	South      Builtin = "south"
	East       Builtin = "east"
	West       Builtin = "west"
	Northeast  Builtin = "northeast"
	Northwest  Builtin = "northwest"
	Southeast  Builtin = "southeast"
	Southwest  Builtin = "southwest"
	Forward    Builtin = "forward"
	Backward   Builtin = "backward"
	Left       Builtin = "left"
	Right      Builtin = "right"
	Orthogonal Builtin = "orthogonal"
	Diagonal   Builtin = "diagonal"
	Adjacent   Builtin = "adjacent"
	Leap       Builtin = "leap"
)

// Signature gives a built-in's types. The last Optional Params may be left out,
// and a number may stand for a Range of one.
type Signature struct {
	Params   []Type
	Optional int
	Result   Type
}

func gives(result Type, params ...Type) Signature { return Signature{Params: params, Result: result} }

// Signatures lists every built-in.
var Signatures = map[Builtin]Signature{
	True: gives(Bool), False: gives(Bool), Me: gives(Side), Them: gives(Side),
	Min: gives(Number, Number, Number), Max: gives(Number, Number, Number), Abs: gives(Number, Number),

	All: gives(Cells), None: gives(Cells), Empty: gives(Cells), Occupied: gives(Cells),
	Mine: gives(Cells), Theirs: gives(Cells),
	At: gives(Cells, Number, Number), Repeated: gives(Bool, Number),
	Row: gives(Cells, Range), Column: gives(Cells, Range), Rank: gives(Cells, Range), FileNumber: gives(Cells, Range),
	Count: gives(Number, Cells), RowOf: gives(Number, Cells), ColumnOf: gives(Number, Cells),
	Edge: gives(Cells, Directions), Step: gives(Cells, Cells, Directions), Slide: gives(Cells, Cells, Directions, Cells),
	Between: gives(Cells, Cells, Cells),
	Flood:   {Params: []Type{Cells, Cells, Directions}, Optional: 1, Result: Cells},
	Line:    {Params: []Type{Cells, Number, Directions}, Optional: 1, Result: Cells},

	North: gives(Directions), South: gives(Directions), East: gives(Directions), West: gives(Directions),
	Northeast: gives(Directions), Northwest: gives(Directions), Southeast: gives(Directions), Southwest: gives(Directions),
	Forward: gives(Directions), Backward: gives(Directions), Left: gives(Directions), Right: gives(Directions),
	Orthogonal: gives(Directions), Diagonal: gives(Directions), Adjacent: gives(Directions), Leap: gives(Directions, Number, Number),
}

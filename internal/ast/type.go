package ast

// Type is the type of a value.
type Type uint8

// The types. Invalid is the type of a mistake. List is a flag: a list of numbers is List|Number.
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

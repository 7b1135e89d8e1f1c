package ast

// Stmt is a statement.
type Stmt interface {
	Node
	stmt()
}

type (
	// Put fills Cells. Kind and Owner are nil for the first kind and the mover.
	Put struct {
		Pos
		Kind, Cells, Owner Expr
	}
	// Remove empties Cells.
	Remove struct {
		Pos
		Cells Expr
	}
	// Carry moves one piece, replacing whatever it lands on.
	Carry struct {
		Pos
		From, To Expr
	}
	// Assign stores Value. The parser has already turned "x += 1" into "x = x + 1".
	Assign struct {
		Pos
		Target  *Name
		Indexes []Expr
		Value   Expr
	}
	// Let keeps a value as it is now.
	Let struct {
		Pos
		Local *Local
		Value Expr
	}
	// If runs one of two lists of statements.
	If struct {
		Pos
		When       Expr
		Then, Else []Stmt
	}
	// For runs Body for each value of domains that are fixed as the loop starts.
	For struct {
		Pos
		Over  []Binding
		Where Expr
		Body  []Stmt
	}
	// Require makes the move illegal unless When holds.
	Require struct {
		Pos
		When Expr
	}
	// Again gives the mover the next turn too.
	Again struct{ Pos }
	// Call runs an Action.
	Call struct {
		Label
		Args   []Expr
		Action *Action
	}
)

func (*Put) stmt()     {}
func (*Remove) stmt()  {}
func (*Carry) stmt()   {}
func (*Assign) stmt()  {}
func (*Let) stmt()     {}
func (*If) stmt()      {}
func (*For) stmt()     {}
func (*Require) stmt() {}
func (*Again) stmt()   {}
func (*Call) stmt()    {}

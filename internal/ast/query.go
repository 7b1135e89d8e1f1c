package ast

// Query is an expression that was checked against the names of a finished File.
type Query struct {
	Body Expr
	// File is a shallow copy of that File, to evaluate Body with. Its Locals counts
	// Body's too, and its Text goes on with Body's, so that one Pos can point into either.
	File *File
	// Begin is where Body's text begins in File.Text.
	Begin Pos
}

// Locate gives the name and the source of the text that a place is in, and the offset there.
func (q *Query) Locate(at Pos) (name, source string, offset int) {
	if at < q.Begin {
		return q.File.Name, q.File.Text[:q.Begin], int(at)
	}
	return "expression", q.File.Text[q.Begin:], int(at - q.Begin)
}

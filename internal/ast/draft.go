package ast

// Draft is what the checker could make of a file that may have mistakes. It is
// for editors to read, and must never be compiled or evaluated.
type Draft struct {
	// File has every declaration that parsed. A Name that is declared has its Ref,
	// and a Call its Action, even if the use is recursive or has the wrong
	// number of arguments. Names are not resolved if parsing met too many mistakes.
	File *File
	// Types has the types found for each Expr and Local. A def or action is checked
	// once for each way it is called, so a node inside one may have several, in
	// the order found. The name of an indexed variable has the type of its elements.
	//
	// A node has none if its type depends on a mistake, or on an argument of a
	// def or action that is never called. Nor do the indexes of something that
	// cannot take them, or any node of a file that is too large or too deep.
	Types map[Syntax][]Type
}

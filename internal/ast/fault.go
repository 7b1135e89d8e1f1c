package ast

import "fmt"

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

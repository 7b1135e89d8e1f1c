package dsl

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/gamerun/gamerun/internal/ast"
)

// maxErrors keeps a file that is no rule file at all from flooding the screen.
const maxErrors = 100

// faultLog gathers mistakes, keeping only the first at each place.
type faultLog struct {
	faults []*ast.Fault
}

func (l *faultLog) full() bool { return len(l.faults) >= maxErrors }

func (l *faultLog) add(fault *ast.Fault) {
	samePlace := func(other *ast.Fault) bool { return other.Pos == fault.Pos }
	if !l.full() && !slices.ContainsFunc(l.faults, samePlace) {
		l.faults = append(l.faults, fault)
	}
}

func (l *faultLog) addf(at ast.Node, format string, args ...any) {
	if !l.full() {
		l.add(ast.Faultf(at, format, args...))
	}
}

// errors lists the mistakes in the order of the text. It is nil if there are none.
func (l *faultLog) errors(file *ast.File) ErrorList {
	if len(l.faults) == 0 {
		return nil
	}
	slices.SortFunc(l.faults, func(a, b *ast.Fault) int { return cmp.Compare(a.Pos, b.Pos) })
	list := make(ErrorList, len(l.faults))
	for i, fault := range l.faults {
		list[i] = ErrorAt(file.Name, file.Text, int(fault.Pos), fault.Message)
	}
	if l.full() {
		list[len(list)-1].Note = fmt.Sprintf("checking stopped after %d mistakes", maxErrors)
	}
	return list
}

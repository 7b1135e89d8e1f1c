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
	return l.locatedBy(func(at ast.Pos) (string, string, int) { return file.Name, file.Text, int(at) })
}

// locatedBy is errors for mistakes that may lie in more than one text.
func (l *faultLog) locatedBy(locate func(ast.Pos) (name, source string, offset int)) ErrorList {
	if len(l.faults) == 0 {
		return nil
	}
	slices.SortFunc(l.faults, func(a, b *ast.Fault) int { return cmp.Compare(a.Pos, b.Pos) })
	list := make(ErrorList, len(l.faults))
	for i, fault := range l.faults {
		name, source, offset := locate(fault.Pos)
		list[i] = ErrorAt(name, source, offset, fault.Message)
	}
	if l.full() {
		list[len(list)-1].Note = fmt.Sprintf("checking stopped after %d mistakes", maxErrors)
	}
	return list
}

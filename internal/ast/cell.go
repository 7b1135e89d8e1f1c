package ast

import (
	"strconv"
	"strings"
)

// Cell is a cell written by name, counted from 0 at the bottom left.
type Cell struct{ Column, Row int }

const letters = "abcdefghijklmnopqrstuvwxyz"

// ColumnName counts from 0: a to z, then aa, ab and so on.
func ColumnName(column int) string {
	name := letters[column%len(letters):][:1]
	if column >= len(letters) {
		return ColumnName(column/len(letters)-1) + name
	}
	return name
}

func (c Cell) String() string { return ColumnName(c.Column) + strconv.Itoa(c.Row+1) }

// ParseCell reads a name such as "b3".
func ParseCell(name string) (Cell, bool) {
	digits := strings.TrimLeft(name, letters)
	prefix := name[:len(name)-len(digits)]
	row, err := strconv.Atoi(digits)
	if err != nil || len(prefix) < 1 || len(prefix) > 2 || digits[0] < '1' || len(digits) > 4 {
		return Cell{}, false
	}
	column := 0
	for _, letter := range prefix {
		column = column*len(letters) + int(letter-'a') + 1
	}
	return Cell{column - 1, row - 1}, true
}

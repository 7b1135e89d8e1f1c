package ir

import (
	"math"
	"slices"

	"github.com/gamerun/gamerun/interp/internal/model"
)

var (
	flagSpan = model.Span{High: 1}
	anySpan  = model.Span{Low: math.MinInt64, High: math.MaxInt64}
)

func spanOf(values ...int64) model.Span {
	return model.Span{Low: slices.Min(values), High: slices.Max(values)}
}

// canonicalOrder sorts the arguments of a commutative operation, with any constant
// last, so that value numbering finds x+y and y+x equal.
func canonicalOrder(x, y *Node) (first, second *Node) {
	if x.Op == Const || y.Op != Const && x.ID > y.ID {
		return y, x
	}
	return x, y
}

// Arithmetic applies Add, Sub, Mul, Div, Mod, Min or Max. Constant folding falls
// out of interval analysis: a result whose interval holds one number is that number.
func (b *Builder) Arithmetic(op Op, x, y *Node) *Node {
	if op != Sub && op != Div && op != Mod {
		x, y = canonicalOrder(x, y)
	}
	switch {
	case y.Is(0) && (op == Add || op == Sub), y.Is(1) && (op == Mul || op == Div):
		return x
	case op == Min && x.Span.High <= y.Span.Low, op == Max && x.Span.Low >= y.Span.High:
		return x
	case op == Min && y.Span.High <= x.Span.Low, op == Max && y.Span.Low >= x.Span.High:
		return y
	}
	return b.pure(Node{Op: op, Type: Int, Args: [3]*Node{x, y}, Span: resultSpan(op, x.Span, y.Span)})
}

// resultSpan is interval arithmetic: it bounds op's result from the bounds of its arguments.
func resultSpan(op Op, x, y model.Span) model.Span {
	switch op {
	case Add:
		return spanOf(x.Low+y.Low, x.High+y.High)
	case Sub:
		return spanOf(x.Low-y.High, x.High-y.Low)
	case Mul:
		return spanOf(x.Low*y.Low, x.Low*y.High, x.High*y.Low, x.High*y.High)
	case Min:
		return spanOf(min(x.Low, y.Low), min(x.High, y.High))
	case Max:
		return spanOf(max(x.Low, y.Low), max(x.High, y.High))
	case Mod:
		if x.Len() == 1 && y.Len() == 1 {
			_, remainder := model.FloorDivide(x.Low, y.Low)
			return spanOf(remainder)
		}
		return spanOf(0, min(y.Low+1, 0), max(y.High-1, 0))
	}
	if y.Has(0) {
		return spanOf(x.Low, -x.Low, x.High, -x.High)
	}
	divide := func(a, b int64) int64 {
		quotient, _ := model.FloorDivide(a, b)
		return quotient
	}
	return spanOf(divide(x.Low, y.Low), divide(x.Low, y.High), divide(x.High, y.Low), divide(x.High, y.High))
}

func (b *Builder) flag(op Op, args ...*Node) *Node {
	n := Node{Op: op, Type: Int, Span: flagSpan}
	copy(n.Args[:], args)
	return b.pure(n)
}

// Less is x < y.
func (b *Builder) Less(x, y *Node) *Node {
	if x == y || x.Span.High < y.Span.Low || x.Span.Low >= y.Span.High {
		return b.Bool(x.Span.High < y.Span.Low)
	}
	return b.flag(Less, x, y)
}

// Equal compares two numbers or two sets.
func (b *Builder) Equal(x, y *Node) *Node {
	x, y = canonicalOrder(x, y)
	switch {
	case x == y:
		return b.Bool(true)
	case x.Op == Const, x.Type == Int && (x.Span.High < y.Span.Low || y.Span.High < x.Span.Low):
		return b.Bool(false)
	case y == b.Zero(Set):
		return b.Not(b.NonEmpty(x))
	}
	return b.flag(Equal, x, y)
}

// Not reverses a flag.
func (b *Builder) Not(x *Node) *Node {
	switch x.Op {
	case Const:
		return b.Bool(x.Imm == 0)
	case Not:
		return x.Args[0]
	}
	return b.flag(Not, x)
}

// Select is yes if the flag is set, and otherwise no.
func (b *Builder) Select(flag, yes, no *Node) *Node {
	span := yes.Span.Hull(no.Span)
	isFlag := yes.Type == Int && span == flagSpan
	switch {
	case flag.Is(1) || yes == no:
		return yes
	case flag.Is(0):
		return no
	case isFlag && yes.Is(1) && no.Is(0):
		return flag
	case isFlag && no.Is(0):
		x, y := canonicalOrder(flag, yes)
		return b.flag(And, x, y)
	case isFlag && yes.Is(1):
		x, y := canonicalOrder(flag, no)
		return b.flag(Or, x, y)
	case flag.Op == Not:
		return b.Select(flag.Args[0], no, yes)
	}
	return b.pure(Node{Op: Select, Type: yes.Type, Args: [3]*Node{flag, yes, no}, Span: span})
}

// Lookup is table[index], or zero if there is no such entry.
func (b *Builder) Lookup(table *Table, index *Node) *Node {
	n := Node{Op: Lookup, Type: Set, Args: [3]*Node{index}, Table: table}
	entries := model.Span{High: int64(len(table.Ints)+len(table.Sets)) - 1}
	if table.Sets == nil {
		n.Type = Int
		n.Span = spanOf(table.Ints...)
		if entries.Hull(index.Span) != entries {
			n.Span = n.Span.Hull(model.Span{})
		}
	}
	switch {
	case index.Op != Const:
		return b.pure(n)
	case !entries.Has(index.Imm):
		return b.Zero(n.Type)
	case n.Type == Int:
		return b.Int(table.Ints[index.Imm])
	}
	return b.Set(table.Sets[index.Imm])
}

// Pack adds an argument's code to a move.
func (b *Builder) Pack(move, code *Node, field model.Field) *Node {
	if move.Op == Const && code.Op == Const {
		return b.Int(move.Imm + code.Imm<<field.Shift)
	}
	return b.pure(Node{Op: Pack, Type: Int, Args: [3]*Node{move, code}, Imm: int64(field.Shift), Span: anySpan})
}

// Arg is the code in a field of the move being played, known to be below count.
func (b *Builder) Arg(field model.Field, count int64) *Node {
	return b.pure(Node{Op: Arg, Type: Int, Field: field, Span: model.Span{High: max(count-1, 0)}})
}

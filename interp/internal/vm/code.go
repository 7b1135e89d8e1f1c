// Package vm turns IR into register code and runs it.
//
// A machine's registers are one run of words:
//
//	packed position | move being played | constants | temporaries
//
// A set takes one register, or several in a row on a board of over 64 cells.
package vm

import (
	"github.com/gamerun/gamerun/internal/ast"
	"github.com/gamerun/gamerun/interp/internal/geom"
	"github.com/gamerun/gamerun/interp/internal/model"
)

// instruction works on the registers d, a, b and c. Its x is a place in the
// rules, a count, or an index into one of the Program's tables; k is a shift.
type instruction struct {
	op         opcode
	k          uint8
	d, a, b, c register
	x          uint32
	// jump is where a branch goes.
	jump *instruction
}

type opcode uint8

// Instructions on single words.
const (
	opCopy       opcode = iota // d = a
	opAnd                      // d = a & b
	opOr                       // d = a | b
	opAndNot                   // d = a &^ b
	opNeither                  // d = c &^ (a | b)
	opHop                      // d = rotate(a, k) & c
	opHopOr                    // d = rotate(a, k) & c | b
	opHopAnd                   // d = rotate(a, k) & c & b
	opStep                     // d = c | a & b after any of the hops in steps[x]
	opSlide                    // d = a slid along each of hops[x] through b
	opShortSlide               // d = c | the same, on a board that maxShortSlide allows
	opBetween                  // d = the cells between the cells a and b, from tables[x]
	opFlood                    // d = a spread along hops[x] within b
	opLine                     // d = the cells of a in lines[x]
	opCarry                    // d = a with cell b moved to cell c
	opCount                    // d = the number of cells in a
	opCellNumber               // d = the number of cell a
	opByCell                   // d = tables[x][the number of cell a]
	opLookup                   // d = tables[x][a], or 0
	opAdd                      // d = a + b
	opSub                      // d = a - b
	opMul                      // d = a * b
	opDiv                      // d = a / b
	opMod                      // d = a % b
	opMin                      // d = min(a, b)
	opMax                      // d = max(a, b)
	opLess                     // d = a < b
	opEqual                    // d = a == b
	opNonZero                  // d = a != 0
	opMeet                     // d = a & b != 0
	opSelect                   // d = b if a != 0, else c
	opPack                     // d = a + b<<k
	opPackCell                 // d = a + (the number of cell b)<<k
	opArg                      // d = a>>k & x
	opArgCell                  // d = the cell numbered a>>k & x
	opAddArgCell               // d = b | the cell numbered a>>k & x
	opLoadAt                   // d = a[b] if b < x, else 0
	opStoreAt                  // d[b] = a if b < x
	opHasMoves                 // d = whether a move has been emitted

	opVisits   // d = how often the position has occurred with the status a
	opRemember // add the position to the past

	opCheck        // fault at x unless b <= a <= c
	opCheckMeet    // fault at x unless a & b != 0
	opSpend        // use up c steps, or fault at x
	opEmit         // emit a + n for each cell n of b &^ c, or fault at x
	opEndMoves     // end the moves of player k; in a playout, make one at random
	opEmitLast     // opEmit and then opEndMoves
	opEmitPairs    // emit a + n*c for each cell n of b, or fault at x
	opEmitRange    // emit b moves from a on, or fault at x
	opReturn       // give a
	opReturnByMeet // give c if a & b != 0, else d
	opReturnByLine // give c if a holds one of lines[x], which are short, else d
	opJump         // always
	opIfZero       // jump if a == 0
	opIfNonZero    // jump if a != 0
	opIfApart      // jump if a & b == 0
	opIfMeet       // jump if a & b != 0
	opIfLess       // jump if a < b
	opIfNotLess    // jump if a >= b
	opIfEqual      // jump if a == b
	opIfUnequal    // jump if a != b
	opIfNoLine     // jump if a holds none of lines[x]
	opFirstCell    // d = the lowest cell of a, b = the rest; jump if there is none
	opNextCell     // d = the lowest cell of b, b = the rest; jump if there is one
	opNextNumber   // if d < b, add 1 to d and jump
)

// Instructions on sets of any number of words, and on any shape of board.
const (
	opWideCopy opcode = opNextNumber + 1 + iota // x words
	opWideAnd                                   // k words, as have the next four
	opWideOr
	opWideAndNot
	opWideNeither
	opWideMeet    // d = whether a and b share a cell
	opWideStep    // along wideDirections[x], as are the next three
	opWideSlide   //
	opWideFlood   //
	opWideLine    // of length b
	opWideByCell  // opWideStep from one cell, with cellTables[x], as have the next two
	opWideRays    // opWideSlide
	opWideFloodOn // opWideFlood, with a memo at c
	opWideHasLine // d = whether opWideLine finds any, with tracks[x] and a memo at c
	opWideCarry
	opWideCount
	opWideCellNumber
	opWideLookup
	opWideEqual
	opWideNonZero
	opWideSelect
	opWideAddArgCell
	opWideLoadAt
	opWideStoreAt
	opWideGuess // in a playout, try for a move d + n of player k with n < x in c &^ (a | b); if one turns up, make it
	opWideEmit
	opWideEmitPairs
	opWideTakeCell // d = the lowest cell of b, b = the rest; jump if there is none
)

func (op opcode) returns() bool {
	return op == opReturn || op == opEndMoves || op == opEmitLast || op == opReturnByMeet || op == opReturnByLine
}

// Program is a compiled game. It never changes, so machines share it.
type Program struct {
	game *model.Game
	code []instruction
	// registers is what a new machine starts from: the constants are filled in.
	registers []uint64
	move      register
	// words is the size of a set.
	words int

	// These are the routines' first instructions. Trials, score and evaluate may be nil.
	moves, stuck    [2]*instruction
	play, trials    [2][]*instruction
	keepsTurn       [2][]bool
	hasTrials       bool
	score, evaluate *instruction
	maxMargin       int

	tables         [][]uint64
	steps          []stepTable
	hops           [][]hop
	lines          []geom.Lines
	wideDirections [][]wideDirection
	tracks         []trackTable
	cellTables     []cellTable
	key            keyLayout
	// sets has the setWords.
	sets      []int
	knowledge func() *knowledge
	// compared lists the words that "repeated" compares, other than the status. It is nil if the game never asks.
	compared []register
}

// Cause says why a routine stopped.
type Cause uint8

// The causes. After Unsound, the plain evaluator can say what exactly is wrong.
const (
	noFault Cause = iota
	Unsound
	Stuck
	TooManySteps
	TooManyMoves
	TooLong
	NotAMove
)

// Fault is a routine's failure, at a place in the rules.
type Fault struct {
	Cause Cause
	At    ast.Pos
}

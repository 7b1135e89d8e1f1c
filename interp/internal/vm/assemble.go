package vm

import (
	"cmp"
	"slices"
	"sync"

	"github.com/gamerun/gamerun/internal/ast"
	"github.com/gamerun/gamerun/interp/internal/facts"
	"github.com/gamerun/gamerun/interp/internal/geom"
	"github.com/gamerun/gamerun/interp/internal/ir"
)

// slot is a value that has no register yet.
type slot struct {
	words int
	// fixed is set for the position and for constants, whose register is `at` from the start.
	fixed bool
	at    register
	// same is the slot that this one was merged into.
	same *slot
	// first and last are the drafts over which the value is needed.
	first, last int
}

// draft is an instruction whose registers and jump are still open.
type draft struct {
	op         opcode
	k          uint8
	x          uint32
	d, a, b, c *slot
	to         *label
	// role marks the copies that may be merged away.
	role role
	// starts is set if control can arrive other than from the draft before.
	starts bool
}

type role uint8

const (
	loads role = iota + 1
	stores
	// dropped is an instruction whose work another has taken over.
	dropped
)

type label struct{ at int }

// span is a stretch of drafts, both ends included.
type span struct{ first, last int }

// assembler holds what the routines of one program share.
type assembler struct {
	*Program
	board      *geom.Board
	move, none *slot
	constants  map[*ir.Node]*slot
	numbers    map[uint64]*slot
	cache      map[tableKey]uint32
	hopsOf     map[*geom.Directions][]hop
	// temporaries lists the operands that are numbered from the end of the constants.
	temporaries           []temporaryUse
	mostWords             int
	cellTableWords, memos int
	// links are set once the code has stopped growing.
	links []link
}

// link points a routine's entry, or else an instruction's jump, at an instruction.
type link struct {
	entry    **instruction
	from, to int
}

type temporaryUse struct{ instruction, operand int }

// Assemble makes the register code for a game. It calls prove when the facts are first needed.
func Assemble(source *ir.Program, prove func() *facts.Facts) (*Program, error) {
	game := source.Game
	p := &Program{
		game: game, words: game.Board.Words(), maxMargin: source.MaxMargin, key: newKeyLayout(game), compared: comparedWords(game),
		registers: make([]uint64, game.Words+1), move: register(game.Words),
		sets: setWords(game), knowledge: sync.OnceValue(func() *knowledge { return newKnowledge(game.Board, prove()) }),
	}
	a := &assembler{
		Program: p, board: game.Board, move: &slot{words: 1, fixed: true, at: p.move},
		constants: map[*ir.Node]*slot{}, numbers: map[uint64]*slot{}, cache: map[tableKey]uint32{}, hopsOf: map[*geom.Directions][]hop{},
	}
	// Loops count their steps as they run, so only the rest has to be checked now.
	for _, routine := range source.Routines() {
		if a.roundSteps(routine) > ast.MaxSteps {
			return nil, ast.Faultf(routine.Nodes[len(routine.Nodes)-1].At, "the rules are too large: one move would take too many steps by here")
		}
	}
	p.hasTrials = slices.ContainsFunc(slices.Concat(source.Trials[:]...), func(trial *ir.Block) bool { return trial != nil })
	for player := range 2 {
		a.routine(&p.moves[player], source.Moves[player])
		a.routine(&p.stuck[player], source.Stuck[player])
		p.play[player] = make([]*instruction, len(source.Play[player]))
		p.trials[player] = make([]*instruction, len(source.Play[player]))
		for rule, routine := range source.Play[player] {
			a.routine(&p.play[player][rule], routine)
			p.keepsTurn[player] = append(p.keepsTurn[player], facts.MayKeepTurn(routine, player))
			if trial := source.Trials[player][rule]; trial != nil {
				a.assemble(&p.trials[player][rule], newSelector(a, trial).asTrial(trial, game.File.Moves[rule].Start()), trial)
			}
		}
	}
	a.routine(&p.score, source.Score)
	a.routine(&p.evaluate, source.Evaluate)
	p.code = append(p.code, instruction{op: opReturn})
	for _, l := range a.links {
		*cmp.Or(l.entry, &p.code[l.from].jump) = &p.code[l.to]
	}
	for _, use := range a.temporaries {
		*p.code[use.instruction].operands()[use.operand] += register(len(p.registers))
	}
	p.registers = append(p.registers, make([]uint64, a.mostWords+p.words)...)
	return p, p.verify()
}

func (in *instruction) operands() [4]*register { return [4]*register{&in.d, &in.a, &in.b, &in.c} }
func (d *draft) operands() [4]**slot           { return [4]**slot{&d.d, &d.a, &d.b, &d.c} }

func (a *assembler) routine(entry **instruction, block *ir.Block) {
	if block != nil {
		a.assemble(entry, newSelector(a, block), block)
	}
}

func (a *assembler) assemble(entry **instruction, s *selector, block *ir.Block) {
	s.block(block)
	s.addGuess()
	s.joinNeighbours()
	s.fuseReturns()
	mergeCopies(s.drafts, s.loops)
	a.mostWords = max(a.mostWords, allocate(s.drafts, s.loops))

	a.links = append(a.links, link{entry: entry, to: len(a.code)})
	places, kept := make([]int, len(s.drafts)), len(a.code)
	for i, d := range s.drafts {
		if places[i] = kept; !d.isMerged() {
			kept++
		}
	}
	for _, d := range s.drafts {
		if d.isMerged() {
			continue
		}
		in := instruction{op: d.op, k: d.k, x: d.x}
		if d.op >= opWideAnd && d.op <= opWideMeet {
			in.k = uint8(a.words)
		}
		if d.to != nil {
			a.links = append(a.links, link{from: len(a.code), to: places[d.to.at]})
		}
		for i, operand := range d.operands() {
			if *operand == nil {
				continue
			}
			if *in.operands()[i] = (*operand).at; !(*operand).fixed {
				a.temporaries = append(a.temporaries, temporaryUse{len(a.code), i})
			}
		}
		a.code = append(a.code, in)
	}
}

func (a *assembler) fixed(words []uint64) *slot {
	s := &slot{words: len(words), fixed: true, at: register(len(a.registers))}
	a.registers = append(a.registers, words...)
	return s
}

func (a *assembler) number(n uint64) *slot {
	if a.numbers[n] == nil {
		a.numbers[n] = a.fixed([]uint64{n})
	}
	return a.numbers[n]
}

func (a *assembler) noCells() *slot {
	if a.none == nil {
		a.none = a.fixed(make([]uint64, a.words))
	}
	return a.none
}

func (a *assembler) constant(n *ir.Node) *slot {
	if n.Type == ir.Int {
		return a.number(uint64(n.Imm))
	}
	if a.constants[n] == nil {
		a.constants[n] = a.fixed(n.Cells[:a.words])
	}
	return a.constants[n]
}

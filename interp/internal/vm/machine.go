package vm

import (
	"cmp"
	"slices"

	"github.com/gamerun/gamerun/interp/internal/geom"
	"github.com/gamerun/gamerun/interp/internal/model"
	"github.com/gamerun/gamerun/search"
)

// Host supplies what a machine cannot know by itself.
type Host interface {
	// Explain words a fault in the machine's position, during the move if there is one.
	Explain(m *Machine, fault Fault, move *search.Move) error
	Fingerprint() string
}

// Machine is a position, and the moves that led to it. It is a search.Position.
type Machine struct {
	registers []uint64
	program   *Program
	host      Host

	// groups and count are the legal moves, and outcome the rest, once settled is set.
	groups  []group
	count   int
	outcome search.Outcome
	settled bool
	// isSifted is false while groups may hold candidates that fail a require. Only
	// a machine that isLazy leaves them so, and it isBroken if sifting later faults.
	isSifted, isLazy, isBroken bool

	// pliesLeft is 0 except during a playout.
	pliesLeft int
	dice      random
	// picked is the last move that a playout chose.
	picked uint64
	// mustStop, if set, is asked after each stride of plies in a slow playout.
	mustStop func() bool
	stride   int

	steps int64
	fault Fault
	// history has, for each move played, the packed position before it and then the move.
	history []uint64
	// past has an entry for each move too, if the game asks about repetition.
	past        past
	nearlyDrawn []search.Key
	salt        search.Key

	// outer has the groups that CountBelow is running through.
	outer   []group
	scratch [3]geom.Set
	image   []uint64
	known   *knowledge
}

// maxHistory bounds the words kept for undoing.
const maxHistory = 32 << 20

// New makes a machine in a packed position.
func New(p *Program, host Host, position []uint64) *Machine {
	m := &Machine{registers: slices.Clone(p.registers), program: p, host: host}
	copy(m.registers, position)
	return m
}

// Clone shares nothing that changes.
func (m *Machine) Clone() *Machine {
	clone := New(m.program, m.host, m.Words())
	clone.history, clone.past = slices.Clone(m.history), m.past.clone()
	return clone
}

// Fork is Clone for package search.
func (m *Machine) Fork() search.Position {
	fork := m.Clone()
	fork.isLazy = true
	fork.markRoot()
	return fork
}

// Words is the packed position. It changes with the machine.
func (m *Machine) Words() []uint64 { return m.registers[:m.program.move] }

func (m *Machine) status() model.Status { return model.Status(m.registers[0]) }

// Turn is the player to move.
func (m *Machine) Turn() search.Player { return search.First + search.Player(m.status().Turn()) }

// MaxMargin bounds the margin of any ending.
func (m *Machine) MaxMargin() int { return m.program.maxMargin }

// Fingerprint identifies the rules and parameters.
func (m *Machine) Fingerprint() string { return m.host.Fingerprint() }

// Plies counts the moves that can be undone.
func (m *Machine) Plies() int { return len(m.history) / (len(m.Words()) + 1) }

// Past gives an earlier position and the move that was played in it.
func (m *Machine) Past(ply int) ([]uint64, search.Move) {
	size := len(m.Words())
	frame := m.history[ply*(size+1):]
	return frame[:size], search.Move(frame[size])
}

func (m *Machine) call(routine *instruction) (uint64, bool) {
	m.steps = 0
	return m.run(routine)
}

// settle finds the legal moves, or else how the game ended.
func (m *Machine) settle() bool {
	if m.status().Verdict() == model.Undecided {
		if !m.generate(m.status().Turn()) {
			return false
		}
		if m.count > 0 {
			m.outcome, m.settled = search.Outcome{}, true
			return true
		}
	}
	return m.settleWithoutMoves()
}

func (m *Machine) settleWithoutMoves() bool {
	verdict, ok := m.status().Verdict(), true
	switch verdict {
	case model.Undecided:
		verdict, ok = m.unstick()
	case model.DrawnUnlessStuck:
		if ok = m.generate(m.status().Turn()); ok && m.count == 0 {
			verdict, ok = m.unstick()
			verdict = cmp.Or(verdict, model.Drawn)
		}
	}
	m.outcome = search.Outcome{}
	if ok && verdict != model.Undecided {
		var lead uint64
		if m.program.score != nil {
			lead, ok = m.call(m.program.score)
		}
		m.groups, m.count, m.isSifted, m.outcome = m.groups[:0], 0, true, verdict.Outcome(int(int64(lead)))
	}
	m.settled = ok
	return ok
}

// unstick applies the stuck rules. It gives Undecided if the player must pass.
func (m *Machine) unstick() (model.Verdict, bool) {
	turn := m.status().Turn()
	result, ok := m.call(m.program.stuck[turn])
	switch verdict := model.Verdict(result); {
	case !ok:
		return verdict, false
	case verdict == model.Undecided:
		m.fault = Fault{Cause: Stuck}
		return verdict, false
	case verdict != model.Passes:
		return verdict, true
	}
	if ok = m.generate(1 - turn); m.count == 0 {
		return model.ByScore, ok
	}
	m.groups, m.count, m.isSifted = append(m.groups[:0], group{uint64(model.Pass), 1, 1}), 1, true
	return model.Undecided, ok
}

// Outcome says whether the game is over, and how.
func (m *Machine) Outcome() (search.Outcome, error) {
	if !m.settled && !m.settle() {
		return search.Outcome{}, m.host.Explain(m, m.fault, nil)
	}
	return m.outcome, nil
}

// apply makes a move in place. After a fault the position is of no use.
func (m *Machine) apply(move search.Move) bool {
	m.settled = false
	rules, rule := m.program.play[m.status().Turn()], uint64(move>>model.RuleShift)
	if rule >= uint64(len(rules)) {
		if m.program.compared != nil {
			m.remember()
		}
		m.registers[0] ^= 1
		m.fault = Fault{Cause: NotAMove}
		return move == model.Pass
	}
	m.registers[m.program.move] = uint64(move)
	status, ok := m.call(rules[rule])
	m.registers[0] = status
	return ok
}

// record adds the position and the move to the history.
func (m *Machine) record() {
	start, frame := len(m.history), m.registers[:m.program.move+1]
	m.history = slices.Grow(m.history, len(frame))[:start+len(frame)]
	copyWords(m.history[start:], frame)
}

// copyWords spares the few words of most positions a call to copy.
func copyWords(to, from []uint64) {
	const few = 8
	if len(from) > few {
		copy(to, from)
		return
	}
	to = to[:len(from)]
	for i, word := range from { //nolint:staticcheck // See above.
		to[i] = word
	}
}

// Play makes a legal move. After an error the position is as it was.
func (m *Machine) Play(move search.Move) error {
	if m.isBroken {
		if _, err := m.Outcome(); err != nil {
			return err
		}
	}
	if len(m.history) > maxHistory {
		return m.host.Explain(m, Fault{Cause: TooLong}, nil)
	}
	m.registers[m.program.move] = uint64(move)
	m.record()
	if m.apply(move) {
		return nil
	}
	m.Undo()
	return m.host.Explain(m, m.fault, new(move))
}

// Undo takes back the last move, if there is one.
func (m *Machine) Undo() {
	if start := len(m.history) - len(m.Words()) - 1; start >= 0 {
		copyWords(m.Words(), m.history[start:len(m.history)-1])
		m.history, m.settled = m.history[:start], false
		if len(m.past.visits) > 0 {
			m.forget(min(m.Plies(), len(m.past.visits)))
		}
	}
}

// Evaluate is the estimate for the player to move, or 0 if the game has none.
func (m *Machine) Evaluate() (int, error) {
	if m.program.evaluate == nil {
		return 0, nil
	}
	lead, ok := m.call(m.program.evaluate)
	if !ok {
		return 0, m.host.Explain(m, m.fault, nil)
	}
	return int(int64(lead)) * (1 - 2*m.status().Turn()), nil
}

package search

import (
	"math"
	"math/rand/v2"
)

const (
	// exploration weighs a move's uncertainty against its share of the points.
	exploration = 0.6
	// maxPlayout is where a random game counts as a draw.
	maxPlayout = 1000
)

// sampler is one thread of Monte Carlo tree search.
type sampler struct {
	judge
	*tree
	simulator Simulator
	dice      *rand.Rand
	moves     []Move
	// trail has the twigs from the root to the current position, with the player who chose each.
	trail []choice
}

type choice struct {
	at    int32
	twig  int
	mover Player
}

func newSampler(position Position, t *tree, seed, thread uint64) *sampler {
	s := &sampler{judge: newJudge(position), tree: t, dice: rand.New(rand.NewPCG(seed+thread<<32, position.Key().hash()))}
	s.simulator, _ = position.(Simulator)
	if t.moveRoot(position.Key()); len(t.positions.Items) == 0 {
		s.branch()
	}
	return s
}

// branch adds the current position, with its moves in a random order, which is the order of their first tries.
func (s *sampler) branch() int32 {
	s.moves = s.position.AppendMoves(s.moves[:0])
	s.dice.Shuffle(len(s.moves), func(i, j int) { s.moves[i], s.moves[j] = s.moves[j], s.moves[i] })
	return s.grow(s.position.Key(), s.moves)
}

func (s *sampler) twigOf(c choice) *twig { return &s.twigsOf(c.at)[c.twig] }

// pick is UCB1, leaving out the moves that are proven to lose. The position must not be settled.
func (s *sampler) pick(at int32) (picked int) {
	doubt, best := exploration*exploration*math.Log(float64(s.positions.Items[at].visits+1)), -1.0
	twigs := s.twigsOf(at)
	for i := range twigs {
		t := &twigs[i]
		if t.visits == 0 {
			return i
		}
		share := 1 / float64(t.visits)
		if promise := float64(t.halfPoints)/2*share + math.Sqrt(doubt*share); promise > best && t.sure >= 0 {
			picked, best = i, promise
		}
	}
	return picked
}

// settled gives a position's value for the player to move, if a move wins or every move is settled.
func (s *sampler) settled(at int32) (value score, isSettled bool) {
	value, isSettled = -infinity, true
	twigs := s.twigsOf(at)
	for i := range twigs {
		if isSettled = isSettled && twigs[i].isSettled; twigs[i].isSettled {
			value = max(value, twigs[i].sure)
		}
	}
	return value.Later(1), isSettled || value > 0
}

// sample goes down the tree, plays one game out from there, and counts it on the way back.
func (s *sampler) sample() error {
	winner, err := s.descend()
	// below is the value of the position after the current twig, for the player to move there.
	var below score
	isSettled := false
	for i := len(s.trail) - 1; i >= 0; i-- {
		c := s.trail[i]
		t := s.twigOf(c)
		if isSettled {
			if t.isSettled, t.sure = true, below; s.trail[i+1].mover != c.mover {
				t.sure = -below
			}
		}
		t.visits, s.positions.Items[c.at].visits = t.visits+1, s.positions.Items[c.at].visits+1
		switch winner {
		case c.mover:
			t.halfPoints += 2
		case Nobody:
			t.halfPoints++
		}
		if isSettled = t.isSettled; isSettled {
			below, isSettled = s.settled(c.at)
		}
		s.position.Undo()
	}
	return err
}

func (s *sampler) descend() (winner Player, err error) {
	s.trail = s.trail[:0]
	for at := int32(0); ; {
		c := choice{at, s.pick(at), s.position.Turn()}
		t := s.twigOf(c)
		if err := s.position.Play(t.move); err != nil {
			return Nobody, err
		}
		s.trail = append(s.trail, c)
		if t.isSettled { // Only a draw is picked again.
			return Nobody, nil
		}
		if at = t.next; at != 0 {
			continue
		}
		final, over, err := s.final(0)
		if s.position.Turn() != c.mover {
			final = -final
		}
		switch {
		case err != nil:
			return Nobody, err
		case over:
			t.isSettled, t.sure = true, final
			outcome, err := s.position.Outcome()
			return outcome.Winner, err
		case t.visits > 0 && len(s.trail) < maxPlayout:
			at = s.branch()
			if s.twigOf(c).next = at; len(s.moves) == 0 {
				return Nobody, errNoMoves
			}
		}
		if at == 0 {
			return s.playOut()
		}
	}
}

func (s *sampler) playOut() (winner Player, err error) {
	if s.simulator != nil {
		outcome, _, err := s.simulator.Playout(s.dice.Uint64(), maxPlayout)
		return outcome.Winner, err
	}
	for range maxPlayout {
		outcome, err := s.position.Outcome()
		if err != nil || outcome.Over {
			return outcome.Winner, err
		}
		if s.moves = s.position.AppendMoves(s.moves[:0]); len(s.moves) == 0 {
			return Nobody, errNoMoves
		}
		if err := s.position.Play(s.moves[s.dice.IntN(len(s.moves))]); err != nil {
			return Nobody, err
		}
		defer s.position.Undo()
	}
	return Nobody, nil
}

package monotone

import "github.com/gamerun/gamerun/interp/internal/geom"

// forcing is a threat-space search: it looks for a win by moves that each leave the defender one reply, until one leaves two.
type forcing[S set] struct {
	// attacks and defences have what each side's live lines need, for those that are near enough to matter.
	attacks, defences []S
	// pairs has, for each position in the sequence, the attacks that need two cells.
	pairs []S
	nodes int
}

// sequence is a win of that kind.
type sequence[S set] struct {
	// It starts at a cell, and the attacker makes some moves before the one that wins.
	start, moves int
	// cells has all that either side plays or is threatened with, and replies the defender's moves.
	cells, replies S
}

const (
	mostForcingMoves = 6
	mostForcingNodes = 24
)

func (f *forcing[S]) prepare(attacks, defences []S) {
	const mostNeed = 3
	f.attacks = appendNear(f.attacks[:0], attacks, mostNeed)
	f.defences = appendNear(f.defences[:0], defences, mostForcingMoves+1)
	f.nodes = mostForcingNodes
}

func appendNear[S set](near, gaps []S, need int) []S {
	for _, gap := range gaps {
		if geom.Count(gap) <= need {
			near = append(near, gap)
		}
	}
	return near
}

// search takes the cells that each side has added, and those that the attacker may try next. The attacker cannot win at once.
func (f *forcing[S]) search(made, replies, choices S, movesLeft int) (found sequence[S], isFound bool) {
	if movesLeft <= 0 || f.nodes == 0 {
		return found, false
	}
	f.nodes--
	from := len(f.pairs)
	defer func() { f.pairs = f.pairs[:from] }()
	var threatening S
	for _, gap := range f.attacks {
		if left := geom.Minus(gap, made); !geom.Meet(gap, replies) && geom.Count(left) == 2 {
			f.pairs = append(f.pairs, left)
			threatening = geom.Union(threatening, left)
		}
	}
	choices = geom.Common(choices, threatening)
	for i := 0; i < len(f.defences) && !geom.IsEmpty(choices); i++ {
		if left := geom.Minus(f.defences[i], replies); !geom.Meet(left, made) && geom.Count(left) == 1 {
			choices = geom.Common(choices, left)
		}
	}
	for cell := range geom.Members(choices) {
		if threats := f.threatsBy(cell, from); geom.Count(threats) > 1 {
			fork := geom.With(geom.With(only[S](cell), geom.First(threats)), geom.First(rest(threats)))
			return sequence[S]{cell, 1, geom.Union(geom.Union(made, replies), fork), replies}, true
		}
	}
	for cells := choices; !geom.IsEmpty(cells) && !isFound; cells = rest(cells) {
		cell := geom.First(cells)
		found, isFound = f.search(geom.With(made, cell), geom.Union(replies, f.threatsBy(cell, from)), everything[S](), movesLeft-1)
		found.start, found.moves = cell, found.moves+1
	}
	return found, isFound
}

func (f *forcing[S]) threatsBy(cell, from int) (threats S) {
	for _, pair := range f.pairs[from:] {
		if geom.Has(pair, cell) {
			threats = geom.Union(threats, pair)
		}
	}
	return without(threats, cell)
}

// zone has the defender's moves that could spoil a sequence if they came first: its own cells, and any that would make a threat during it.
func (f *forcing[S]) zone(s *sequence[S]) S {
	zone := s.cells
	for _, gap := range f.defences {
		if geom.Count(geom.Minus(gap, s.replies)) <= 2 {
			zone = geom.Union(zone, gap)
		}
	}
	return zone
}

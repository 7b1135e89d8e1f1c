package monotone

import "github.com/gamerun/gamerun/interp/internal/geom"

// hSearch is Anshelevich's H-search. Two points, each an open cell or a group of the player's stones, have a full connection
// if the player can join them when the opponent moves first, and a semi-connection if they can by moving first.
// The open cells that it takes are its carrier. Larger connections are built from smaller ones:
//
//	AND  two full ones with disjoint carriers that meet at a point make a full one if that is a group, and a semi if it is a cell
//	OR   semis between the same points make a full one if no cell is in all their carriers
//
// With three ends, each two of them are a point too.
// It keeps only a few for each pair of points, and does a bounded amount of work, so it may miss some.
type hSearch[S set] struct {
	// pairs is by the two points' numbers, and has an index into links. A group has the number of one of its vertices.
	pairs  []int32
	points int
	links  []link[S]
	// partners has, for each point, those that it has a full connection with that has been built on.
	partners []S
	// queues has the full connections that are yet to be built on, by the size of their carriers.
	queues [mostCarrier + 1][]fullConnection[S]
	lowest int
	open   S
	*network[S]
	// found has the semi-connections between the ends, and mustplay the cells that are in all of them.
	found    []semiConnection[S]
	mustplay S
	work     int
	// isRefused is set if there was no memory for it.
	isRefused bool
}

const (
	mostFulls = 8
	// Past usualSemis, a semi is kept only if it brings their intersection nearer to empty.
	usualSemis, mostSemis = 12, 24
	// mostCombined is how many semis the OR rule takes at once.
	mostCombined = 4
	mostWork     = 200_000
	mostCarrier  = 48
	mostLinks    = 2048
)

// link has the carriers between two points.
type link[S set] struct {
	a, b         int32
	fulls, semis int32
	// shared is the intersection of the semis.
	shared S
	full   [mostFulls]S
	semi   [mostSemis]S
}

type fullConnection[S set] struct {
	link    int32
	carrier S
}

// semiConnection starts with a move at its key, which is in its carrier.
type semiConnection[S set] struct {
	key     int
	carrier S
}

// anywhere is the key of a full connection.
const anywhere = -1

// run gives semi-connections between a network's ends. It stops at the first if one is enough, or else once they have no cell in common.
func (h *hSearch[S]) run(n *network[S], held, open S, isOneEnough bool, reserve func(int) bool) []semiConnection[S] {
	if h.pairs == nil && !h.isRefused {
		h.points = len(n.neighbours)
		links := min(mostLinks, h.points*h.points/2)
		h.isRefused = !reserve(4*h.points*h.points + 2*links*(mostFulls+mostSemis+3)*bytesOf[S]())
		if !h.isRefused {
			h.pairs, h.partners, h.links = make([]int32, h.points*h.points), make([]S, h.points), make([]link[S], 1)
		}
	}
	if h.isRefused {
		return nil
	}
	h.start(n, held, open)
	for h.lowest <= mostCarrier && h.work < mostWork && !geom.IsEmpty(h.mustplay) && (!isOneEnough || len(h.found) == 0) {
		queue := &h.queues[h.lowest]
		if len(*queue) == 0 {
			h.lowest++
			continue
		}
		next := (*queue)[len(*queue)-1]
		*queue = (*queue)[:len(*queue)-1]
		h.buildOn(next)
	}
	return h.found
}

// start forgets the last search, and connects the points that are next to each other.
func (h *hSearch[S]) start(n *network[S], held, open S) {
	var none S
	for i := range h.links {
		l := &h.links[i]
		h.pairs[int(l.a)*h.points+int(l.b)], h.pairs[int(l.b)*h.points+int(l.a)] = 0, 0
	}
	for i := range h.queues {
		h.queues[i] = h.queues[i][:0]
	}
	clear(h.partners)
	h.links, h.found = h.links[:1], h.found[:0]
	h.network, h.open, h.mustplay, h.work = n, open, open, 0
	for cells := open; !geom.IsEmpty(cells); cells = rest(cells) {
		for cell := range geom.Members(geom.Common(n.neighbours[geom.First(cells)], geom.Union(rest(cells), n.ends))) {
			h.addFull(geom.First(cells), cell, none)
		}
	}
	for left := held; !geom.IsEmpty(left); {
		point := geom.First(left)
		if geom.Meet(left, h.ends) {
			point = geom.First(geom.Common(left, h.ends))
		}
		group, near := n.group(only[S](point), held)
		for cell := range geom.Members(geom.Minus(geom.Common(near, geom.Union(open, n.ends)), group)) {
			h.addFull(point, cell, none)
		}
		left = geom.Minus(left, group)
	}
}

// linkOf is 0 if there is no room for another.
func (h *hSearch[S]) linkOf(a, b int) int32 {
	index := h.pairs[a*h.points+b]
	if index != 0 || len(h.links) == mostLinks {
		return index
	}
	index = int32(len(h.links))
	if len(h.links) == cap(h.links) {
		h.links = append(h.links, link[S]{})
	}
	h.links = h.links[:index+1]
	l := &h.links[index]
	l.a, l.b, l.fulls, l.semis, l.shared = int32(a), int32(b), 0, 0, h.open
	h.pairs[a*h.points+b], h.pairs[b*h.points+a] = index, index
	return index
}

func hasSubset[S set](sets []S, of S) bool {
	for _, s := range sets {
		if isWithin(s, of) {
			return true
		}
	}
	return false
}

func (l *link[S]) wantsFull(carrier S) bool {
	return l.fulls < mostFulls && !hasSubset(l.full[:l.fulls], carrier)
}

func (h *hSearch[S]) addFull(a, b int, carrier S) {
	index, size := h.linkOf(a, b), geom.Count(carrier)
	if index != 0 && size <= mostCarrier && h.links[index].wantsFull(carrier) {
		h.queues[size] = append(h.queues[size], fullConnection[S]{index, carrier})
		h.lowest = min(h.lowest, size)
	}
}

func (h *hSearch[S]) buildOn(c fullConnection[S]) {
	l := &h.links[c.link]
	if !l.wantsFull(c.carrier) {
		return
	}
	l.full[l.fulls] = c.carrier
	l.fulls++
	a, b := int(l.a), int(l.b)
	h.partners[a], h.partners[b] = geom.With(h.partners[a], b), geom.With(h.partners[b], a)
	h.extend(a, b, c.carrier)
	h.extend(b, a, c.carrier)
}

// extend is the AND rule, for a full connection from one point to the middle one.
// Going by way of an end measured far slower.
func (h *hSearch[S]) extend(from, middle int, carrier S) {
	if h.endsAt(middle) != 0 {
		return
	}
	taken, isCell := geom.With(carrier, from), geom.Has(h.open, middle)
	targets := geom.Minus(h.partners[middle], taken)
	for to := range geom.Members(targets) {
		ends := h.endsAt(from) | h.endsAt(to)
		areEnds := min(from, to) >= h.size
		if areEnds && h.endsAt(from)&h.endsAt(to) != 0 {
			continue
		}
		l := &h.links[h.pairs[middle*h.points+to]]
		h.work += int(l.fulls)
		for _, second := range l.full[:l.fulls] {
			switch both := geom.Union(carrier, second); {
			case geom.Meet(second, taken):
			case !areEnds && isCell:
				h.addSemi(from, to, geom.With(both, middle))
			case !areEnds:
				h.addFull(from, to, both)
			case ends != h.allEnds:
				h.addFull(middle, h.endVertex(ends), both)
			case isCell:
				h.threaten(semiConnection[S]{middle, geom.With(both, middle)})
			default:
				h.connect(both)
			}
		}
	}
}

// connect takes in a full connection between the ends. The player may start it anywhere, and no move stops it.
func (h *hSearch[S]) connect(carrier S) {
	var none S
	h.found = append(h.found[:0], semiConnection[S]{anywhere, carrier})
	h.mustplay = none
}

// threaten takes in a semi-connection between the ends, if it leaves the opponent fewer moves.
func (h *hSearch[S]) threaten(semi semiConnection[S]) {
	if len(h.found) == 0 || !isWithin(h.mustplay, semi.carrier) {
		h.found = append(h.found, semi)
		h.mustplay = geom.Common(h.mustplay, semi.carrier)
	}
}

func (h *hSearch[S]) addSemi(a, b int, carrier S) {
	index := h.linkOf(a, b)
	l := &h.links[index]
	if index == 0 || !l.wantsFull(carrier) || hasSubset(l.semi[:l.semis], carrier) {
		return
	}
	isNarrower := !isWithin(l.shared, carrier)
	l.shared = geom.Common(l.shared, carrier)
	if geom.IsEmpty(l.shared) {
		h.combine(l, l.semi[:l.semis], carrier, carrier, mostCombined-1)
	}
	if l.semis < usualSemis || isNarrower && l.semis < mostSemis {
		l.semi[l.semis] = carrier
		l.semis++
	}
}

// combine is the OR rule. It adds up to some more semis to those that have a union and an intersection.
func (h *hSearch[S]) combine(l *link[S], semis []S, union, shared S, more int) {
	h.work += len(semis)
	for i, semi := range semis {
		switch {
		case isWithin(shared, semi):
		case !geom.Meet(shared, semi):
			h.addFull(int(l.a), int(l.b), geom.Union(union, semi))
		case more > 1:
			h.combine(l, semis[i+1:], geom.Union(union, semi), geom.Common(shared, semi), more-1)
		}
	}
}

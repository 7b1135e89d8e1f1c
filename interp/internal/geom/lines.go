package geom

// Axis finds k in a row along one direction of a one-word bitboard, by shift and
// AND. Each shift can double the length covered, so three cover runs of up to eight.
type Axis struct {
	// Room is the cells from which a whole run fits on the board. Bitboards have
	// no padding, so this mask is what stops a run from wrapping round an edge.
	Room   uint64
	Shifts [3]uint8
}

// Lines has an Axis for each direction in which runs count. Unused ones are zero, and find nothing.
type Lines [4]Axis

// Starts is the first cell of each run in s.
func (a *Axis) Starts(s uint64) uint64 {
	s &= s >> (a.Shifts[0] & 63)
	s &= s >> (a.Shifts[1] & 63)
	s &= s >> (a.Shifts[2] & 63)
	return s & a.Room
}

// ShortStarts is Starts without the third shift. It is valid only if the Lines AreShort.
func (a *Axis) ShortStarts(s uint64) uint64 {
	s &= s >> (a.Shifts[0] & 63)
	return s & (s >> (a.Shifts[1] & 63)) & a.Room
}

// Spread is all the cells of the runs that begin at starts.
func (a *Axis) Spread(starts uint64) uint64 {
	starts |= starts << (a.Shifts[0] & 63)
	starts |= starts << (a.Shifts[1] & 63)
	return starts | starts<<(a.Shifts[2]&63)
}

// AreShort reports whether the runs have at most four cells.
func (t *Lines) AreShort() bool {
	return t[0].Shifts[2]|t[1].Shifts[2]|t[2].Shifts[2]|t[3].Shifts[2] == 0
}

// AreIn reports whether s holds a run.
func (t *Lines) AreIn(s uint64) bool {
	return t[0].Starts(s)|t[1].Starts(s)|t[2].Starts(s)|t[3].Starts(s) != 0
}

// Cells is the cells of s that are in a run.
func (t *Lines) Cells(s uint64) (found uint64) {
	for i := range t {
		found |= t[i].Spread(t[i].Starts(s))
	}
	return found
}

// Run gives the Axis for runs whose cell numbers are stride apart, with Room left
// for the caller to fill in. ok is false if three shifts cannot cover the length.
func Run(length, stride int) (a Axis, ok bool) {
	covered := 1
	for i := range a.Shifts {
		more := min(covered, length-covered)
		a.Shifts[i] = uint8(more * stride)
		covered += more
	}
	return a, covered == length
}

// Lines gives the shifts and masks that find runs of a length along axes. ok is
// false unless the board fits one word, there are at most four axes, each has a
// single stride, and the length is at most eight.
func (b *Board) Lines(axes Directions, length int) (t Lines, ok bool) {
	if b.Words() > 1 || len(axes) > len(t) || length > 1<<len(t[0].Shifts) {
		return t, false
	}
	for i, direction := range axes {
		hops := b.Hops(direction)
		if len(hops) > 1 {
			return t, false
		}
		room := b.All
		for range length - 1 {
			room = b.Step(room, Directions{direction.Reverse()})
		}
		if room[0] != 0 {
			t[i], _ = Run(length, hops[0].Delta)
			t[i].Room = room[0]
		}
	}
	return t, true
}

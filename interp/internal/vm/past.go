package vm

import (
	"math/bits"
	"slices"

	"github.com/gamerun/gamerun/interp/internal/model"
	"github.com/gamerun/gamerun/search"
)

// past is the earlier positions, as "repeated" sees them, with an entry for each move.
type past struct {
	// words has each one's turn, and then the words that are compared.
	words  []uint64
	visits []visit
	// latest has, for each bucket, one more than the number of its last visit.
	latest []int32
	// totals has the sum of the identities up to each visit, which does not
	// depend on their order. It is filled in only as far as a key has needed.
	totals []search.Key
}

type visit struct{ bucket, previous int32 }

const bucketBits = 10

func (p *past) clone() past {
	return past{slices.Clone(p.words), slices.Clone(p.visits), slices.Clone(p.latest), slices.Clone(p.totals)}
}

func sum(a, b search.Key) search.Key { return search.Key{High: a.High + b.High, Low: a.Low + b.Low} }

func comparedWords(game *model.Game) []register {
	if game.File.RepeatUses == 0 {
		return nil
	}
	words := []register{}
	for word := 1; word < game.PlaneWord(game.Planes()); word++ {
		words = append(words, register(word))
	}
	for _, v := range game.Vars {
		for i := 0; i < v.Len*game.Width(v) && !v.Counter; i++ {
			words = append(words, register(v.Word+i))
		}
	}
	return words
}

// present writes the current position just after the past, and gives it with its bucket.
func (m *Machine) present(status model.Status) (words []uint64, bucket int32) {
	p, size := &m.past, 1+len(m.program.compared)
	p.words = slices.Grow(p.words, size)
	words = p.words[len(p.words):][:size]
	hash := uint64(status.Turn())
	words[0] = hash
	for i, word := range m.program.compared {
		words[i+1] = m.registers[word]
		hash = bits.RotateLeft64(hash, 29) + words[i+1]*0x9e3779b97f4a7c15
	}
	return words, int32(hash * 0xbf58476d1ce4e5b9 >> (64 - bucketBits))
}

func (m *Machine) earlier(ply int) []uint64 {
	size := 1 + len(m.program.compared)
	return m.past.words[ply*size:][:size]
}

func identityOf(words []uint64) (key search.Key) {
	for _, word := range words {
		key = absorb(key, word)
	}
	return key
}

func (m *Machine) identity() search.Key {
	words, _ := m.present(m.status())
	return identityOf(words)
}

func (m *Machine) pastTotal() (total search.Key) {
	p := &m.past
	if len(p.totals) > 0 {
		total = p.totals[len(p.totals)-1]
	}
	for len(p.totals) < len(p.visits) {
		total = sum(total, identityOf(m.earlier(len(p.totals))))
		p.totals = append(p.totals, total)
	}
	return total
}

func (m *Machine) remember() {
	p := &m.past
	if p.latest == nil {
		p.latest = make([]int32, 1<<bucketBits)
	}
	words, bucket := m.present(m.status())
	p.words, p.visits = p.words[:len(p.words)+len(words)], append(p.visits, visit{bucket, p.latest[bucket]})
	p.latest[bucket] = int32(len(p.visits))
}

// forget keeps only the first few visits.
func (m *Machine) forget(keep int) {
	p := &m.past
	for _, v := range slices.Backward(p.visits[keep:]) {
		p.latest[v.bucket] = v.previous
	}
	p.words, p.visits, p.totals = p.words[:keep*(1+len(m.program.compared))], p.visits[:keep], p.totals[:min(keep, len(p.totals))]
}

func (m *Machine) visits(status model.Status) uint64 {
	if len(m.past.visits) == 0 {
		return 1
	}
	words, bucket := m.present(status)
	count := uint64(1)
	for at := m.past.latest[bucket]; at != 0; at = m.past.visits[at-1].previous {
		count += flag(slices.Equal(m.earlier(int(at-1)), words))
	}
	return count
}

// Repeats is part of scout.Informed.
func (m *Machine) Repeats() bool { return m.visits(m.status()) > 1 }

// keyWithPast mixes the whole past into the key, so that no value is used on
// another path. With a RepeatLimit much less will do: a search draws a line that
// repeats itself anyway, so it needs only the positions from before its root
// that one more visit would draw.
func (m *Machine) keyWithPast() search.Key {
	if m.program.game.RepeatLimit > 0 {
		// A draw that the root's past brings about is a position of its own.
		if m.status().Verdict() == model.Repeated && slices.Contains(m.nearlyDrawn, m.identity()) {
			return sum(m.program.key.of(m.Words()), m.salt)
		}
		return sum(m.PlainKey(), m.salt)
	}
	return sum(absorb(m.PlainKey(), 0), m.pastTotal())
}

// markRoot makes the current position the root that keyWithPast speaks of.
func (m *Machine) markRoot() {
	limit := m.program.game.RepeatLimit
	if limit == 0 {
		return
	}
	counts := map[search.Key]int{}
	count := func(identity search.Key) {
		if counts[identity]++; counts[identity] == limit-1 {
			m.nearlyDrawn, m.salt = append(m.nearlyDrawn, identity), sum(m.salt, identity)
		}
	}
	for ply := range m.past.visits {
		count(identityOf(m.earlier(ply)))
	}
	count(m.identity())
}

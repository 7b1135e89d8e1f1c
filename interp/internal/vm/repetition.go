package vm

import (
	"math/bits"
	"slices"

	"github.com/gamerun/gamerun/internal/game"
	"github.com/gamerun/gamerun/interp/internal/model"
)

// past is the repetition table: the earlier positions as "repeated" sees them, one for each move, in a chained hash table.
type past struct {
	// words has each one's turn, and then the words that are compared.
	words  []uint64
	visits []visit
	// latest has, for each bucket, one more than the number of its last visit.
	latest []int32
	// totals has the sum of the identities up to each visit, which does not
	// depend on their order. It is filled in only as far as a key has needed.
	totals []game.Key
}

type visit struct{ bucket, previous int32 }

const bucketBits = 10

func (p *past) clone() past {
	return past{slices.Clone(p.words), slices.Clone(p.visits), slices.Clone(p.latest), slices.Clone(p.totals)}
}

func comparedWords(rules *model.Game) []Register {
	if rules.File.RepeatUses == 0 {
		return nil
	}
	words := []Register{}
	for word := 1; word < rules.PlaneWord(rules.Planes()); word++ {
		words = append(words, Register(word))
	}
	for _, v := range rules.Vars {
		for i := 0; i < v.Len*rules.Width(v) && !v.Counter; i++ {
			words = append(words, Register(v.Word+i))
		}
	}
	return words
}

// present writes the current position just after the past, and gives it with its bucket.
func (m *Machine) present(status model.Status) (words []uint64, bucket int32) {
	p, size := &m.past, 1+len(m.program.compared)
	p.words = reserveWords(p.words, size)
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

func identityOf(words []uint64) (key game.Key) {
	for _, word := range words {
		key = model.Absorb(key, word)
	}
	return key
}

// PastIdentity is the Identity before a move. It is only for rules that use "repeated".
func (m *Machine) PastIdentity(ply int) game.Key { return identityOf(m.earlier(ply)) }

// Identity is a hash of all that "repeated" compares.
func (m *Machine) Identity() game.Key {
	words, _ := m.present(m.status())
	return identityOf(words)
}

// PastTotal is the sum of every PastIdentity.
func (m *Machine) PastTotal() (total game.Key) {
	p := &m.past
	if len(p.totals) > 0 {
		total = p.totals[len(p.totals)-1]
	}
	for len(p.totals) < len(p.visits) {
		total = model.SumKeys(total, m.PastIdentity(len(p.totals)))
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
	p.words = p.words[:len(p.words)+len(words)]
	p.visits = append(p.visits, visit{bucket, p.latest[bucket]})
	p.latest[bucket] = int32(len(p.visits))
}

// forget keeps only the first few visits.
func (m *Machine) forget(keep int) {
	p := &m.past
	for _, v := range slices.Backward(p.visits[keep:]) {
		p.latest[v.bucket] = v.previous
	}
	p.words = p.words[:keep*(1+len(m.program.compared))]
	p.visits = p.visits[:keep]
	p.totals = p.totals[:min(keep, len(p.totals))]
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

// Repeats reports whether "repeated" would find that the position has occurred before.
func (m *Machine) Repeats() bool { return m.visits(m.status()) > 1 }

package vm

import (
	"slices"

	"github.com/gamerun/gamerun/interp/internal/model"
	"github.com/gamerun/gamerun/search"
)

// visit is an earlier position, as "repeated" sees it.
type visit struct {
	identity search.Key
	// total is the sum of the identities up to this one, which does not depend on their order.
	total search.Key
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

func (m *Machine) identity(status model.Status) search.Key {
	key := absorb(search.Key{}, uint64(status.Turn()))
	for _, word := range m.program.compared {
		key = absorb(key, m.registers[word])
	}
	return key
}

func (m *Machine) pastTotal() search.Key {
	if len(m.past) == 0 {
		return search.Key{}
	}
	return m.past[len(m.past)-1].total
}

func (m *Machine) remember() {
	identity := m.identity(m.status())
	m.past = append(m.past, visit{identity, sum(m.pastTotal(), identity)})
}

func (m *Machine) visits(status model.Status) uint64 {
	identity, count := m.identity(status), uint64(1)
	for i := range m.past {
		if m.past[i].identity == identity {
			count++
		}
	}
	return count
}

// keyWithPast mixes the whole past into the key, so that no value is used on
// another path. With a RepeatLimit much less will do: a search draws a line that
// repeats itself anyway, so it needs only the positions from before its root
// that one more visit would draw.
func (m *Machine) keyWithPast() search.Key {
	if m.program.game.RepeatLimit > 0 {
		// A draw that the root's past brings about is a position of its own.
		if m.status().Verdict() == model.Repeated && slices.Contains(m.nearlyDrawn, m.identity(m.status())) {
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
	for _, v := range m.past {
		count(v.identity)
	}
	count(m.identity(m.status()))
}

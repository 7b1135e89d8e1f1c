package count

import "github.com/gamerun/gamerun/internal/game"

// keySet is a sharded hash set. Shards grow one at a time, so growing never needs
// much more memory than the set ends with. A key that fits one word takes only one.
type keySet struct {
	narrow  [256]keyShard
	wide    [256]keyShard
	hasZero bool
	bytes   int64
}

// keyShard is an open-addressed table in which the zero key marks a free place.
type keyShard struct {
	words []uint64
	used  int
}

// add reports whether the key is new.
func (s *keySet) add(key game.Key) bool {
	if key == (game.Key{}) {
		isNew := !s.hasZero
		s.hasZero = true
		return isNew
	}
	shard, width := &s.narrow[key.Hash()>>56], 1
	if key.High != 0 {
		shard, width = &s.wide[key.Hash()>>56], 2
	}
	if 4*shard.used*width >= 3*len(shard.words) {
		old := shard.words
		*shard = keyShard{words: make([]uint64, max(2*len(old), 16))}
		s.bytes += 8 * int64(len(shard.words)-len(old))
		for i := 0; i < len(old); i += width {
			if moved := keyAt(old, i, width); moved != (game.Key{}) {
				shard.add(moved, width)
			}
		}
	}
	return shard.add(key, width)
}

func keyAt(words []uint64, i, width int) game.Key {
	if width == 1 {
		return game.Key{Low: words[i]}
	}
	return game.Key{High: words[i+1], Low: words[i]}
}

func (s *keyShard) add(key game.Key, width int) bool {
	mask := len(s.words) - 1
	for i := int(key.Hash()>>24) * width & mask; ; i = (i + width) & mask {
		switch keyAt(s.words, i, width) {
		case key:
			return false
		case game.Key{}:
			s.words[i+width-1] = key.High
			s.words[i] = key.Low
			s.used++
			return true
		}
	}
}

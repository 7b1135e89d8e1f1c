// Package path detects repetition along the line that is being searched.
package path

import "github.com/gamerun/gamerun/internal/game"

const hashBits = 12

// Path is the keys from the root to the current position. It is a chained hash
// table that is used as a stack, so Find takes the same time at any depth.
type Path struct {
	steps []step
	// latest has, for each hash, one more than the last ply with that hash.
	latest [1 << hashBits]int32
}

type step struct {
	key      game.Key
	previous int32
}

func (p *Path) head(key game.Key) *int32 { return &p.latest[key.Hash()>>(64-hashBits)] }

// Len counts the keys.
func (p *Path) Len() int { return len(p.steps) }

// Push adds a key.
func (p *Path) Push(key game.Key) {
	head := p.head(key)
	p.steps = append(p.steps, step{key, *head})
	*head = int32(len(p.steps))
}

// Pop drops the last key.
func (p *Path) Pop() {
	last := p.steps[len(p.steps)-1]
	*p.head(last.key) = last.previous
	p.steps = p.steps[:len(p.steps)-1]
}

// Find gives the last ply that has a key.
func (p *Path) Find(key game.Key) (ply int32, found bool) {
	for at := *p.head(key); at != 0; at = p.steps[at-1].previous {
		if p.steps[at-1].key == key {
			return at - 1, true
		}
	}
	return 0, false
}

package search

// path is the positions from the root to the current one, indexed by key so
// that finding a repetition takes the same time at any depth.
type path struct {
	steps []pathStep
	// latest has, for each hash, one more than the last ply with that hash.
	latest [1 << 12]int32
}

type pathStep struct {
	key      Key
	previous int32
}

func (p *path) head(key Key) *int32 { return &p.latest[key.hash()>>(64-12)] }

func (p *path) push(key Key) {
	head := p.head(key)
	p.steps = append(p.steps, pathStep{key, *head})
	*head = int32(len(p.steps))
}

func (p *path) pop() {
	last := p.steps[len(p.steps)-1]
	*p.head(last.key) = last.previous
	p.steps = p.steps[:len(p.steps)-1]
}

func (p *path) find(key Key) (ply int32, found bool) {
	for at := *p.head(key); at != 0; at = p.steps[at-1].previous {
		if p.steps[at-1].key == key {
			return at - 1, true
		}
	}
	return 0, false
}

package facts

// Sums is not yet proven of any game.
type Sums struct{}

func (p *prover) proveSums() {}

// Describe says what is proven, for people. It is empty if nothing is.
func (*Sums) Describe() string { return "" }

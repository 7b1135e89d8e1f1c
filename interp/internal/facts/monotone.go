package facts

// Monotone is not yet proven of any game.
type Monotone struct{}

func (p *prover) proveMonotone() {}

// Describe says what is proven, for people. It is empty if nothing is.
func (*Monotone) Describe() string { return "" }

package facts

// Shrinking is not yet proven of any game.
type Shrinking struct{}

func (p *prover) proveShrinking() {}

// Describe says what is proven, for people. It is empty if nothing is.
func (*Shrinking) Describe() string { return "" }

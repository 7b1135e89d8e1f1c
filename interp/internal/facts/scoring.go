package facts

// Scoring is what is proven about how the score comes about.
type Scoring struct {
	Additive  *Additive
	Conserved *Conserved
	Endgames  *Endgames
}

func (p *prover) proveScoring() {}

// Additive is not yet proven of any game.
type Additive struct{}

// Describe says what is proven, for people. It is empty if nothing is.
func (*Additive) Describe() string { return "" }

// Conserved is not yet proven of any game.
type Conserved struct{}

// Describe says what is proven, for people. It is empty if nothing is.
func (*Conserved) Describe() string { return "" }

// Endgames is not yet proven of any game.
type Endgames struct{}

// Describe says what is proven, for people. It is empty if nothing is.
func (*Endgames) Describe() string { return "" }

package expand

import "github.com/gamerun/gamerun/internal/game"

func (e *Expander) useMonotone() {}

// withProofSets is the Expander as the solver gets it.
func (e *Expander) withProofSets() game.Expander { return e }

package expand

func (e *Expander) useScoring() {}

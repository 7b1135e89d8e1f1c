package expand

func (e *Expander) useShrinking() {}

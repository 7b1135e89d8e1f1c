package expand

func (e *Expander) useSums() {}

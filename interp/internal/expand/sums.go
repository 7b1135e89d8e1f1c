package expand

type sumsTables struct{}

func (e *Expander) useSums() {}

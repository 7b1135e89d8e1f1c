package dsl

// unparsed describes the declarations that did not parse. It prevents cascading
// errors: the checker does not report as missing what they might have declared.
type unparsed struct {
	// names holds every name that they might declare.
	names map[string]bool
	// kinds holds their first words, and "" for one whose first word is unknown.
	kinds map[string]bool
}

func newUnparsed() unparsed { return unparsed{names: map[string]bool{}, kinds: map[string]bool{}} }

func (u unparsed) mayDeclare(kind string) bool { return u.kinds[kind] || u.kinds[""] }

func (u unparsed) record(tokens []token) {
	kind := keywordOf(tokens)
	u.kinds[kind] = true
	if kind != "players" && kind != "pieces" {
		tokens = tokens[:min(2, len(tokens))]
	}
	for _, t := range tokens {
		u.names[t.value] = true
	}
}

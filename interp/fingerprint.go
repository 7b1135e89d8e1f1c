package interp

import "iter"

// Fingerprint identifies the rules and the parameters. Comments and layout do not count.
func (g *Game) Fingerprint() string { return g.fingerprint() }

func (host) FormerFingerprints() iter.Seq[string] { return func(func(string) bool) {} }

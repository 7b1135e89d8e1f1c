package search

import "testing"

// HireAtOnce has the prover start its threads on the smallest question, and check in at every node.
func HireAtOnce(t testing.TB) {
	solo, lease := soloNodes, leaseNodes
	soloNodes, leaseNodes = 0, 1
	t.Cleanup(func() { soloNodes, leaseNodes = solo, lease })
}

// Bytes is the memory that a Table has now.
func (t *Table) Bytes() int { return t.bytes() }

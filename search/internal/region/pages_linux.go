package region

import "syscall"

// preferLargePages asks for transparent huge pages, which spare a table that is read at random most of its TLB misses.
func preferLargePages(mapped []byte) {
	syscall.Madvise(mapped, syscall.MADV_HUGEPAGE) //nolint:errcheck // Small pages work too.
}

package region

import "syscall"

// preferLargePages spares a table that is read at random most of its address translations.
func preferLargePages(mapped []byte) {
	syscall.Madvise(mapped, syscall.MADV_HUGEPAGE) //nolint:errcheck // Small pages work too.
}

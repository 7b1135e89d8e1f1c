//go:build linux || darwin

package region

import "syscall"

// reserve takes addresses only: a page costs memory once it is written. It gives nil if the system refuses.
func reserve(bytes int) []byte {
	mapped, err := syscall.Mmap(-1, 0, bytes, syscall.PROT_READ|syscall.PROT_WRITE, syscall.MAP_PRIVATE|syscall.MAP_ANON|syscall.MAP_NORESERVE)
	if err != nil {
		return nil
	}
	preferLargePages(mapped)
	return mapped
}

func release(mapped []byte) {
	syscall.Munmap(mapped) //nolint:errcheck // It fails only for memory that reserve did not give.
}

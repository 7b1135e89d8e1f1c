//go:build !linux && !darwin

package region

func reserve(int) []byte { return nil }

func release([]byte) {}

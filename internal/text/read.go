package text

import (
	"io"
	"os"
)

// Read reads at most limit+1 bytes. The extra byte lets the caller detect input that is too long.
func Read(r io.Reader, limit int64) ([]byte, error) { return io.ReadAll(io.LimitReader(r, limit+1)) }

// ReadFile is [Read] for the file at path.
func ReadFile(path string, limit int64) ([]byte, error) {
	f, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer f.Close() //nolint:errcheck // It was only read.
	return Read(f, limit)
}

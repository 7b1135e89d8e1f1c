package text

import (
	"io"
	"os"
)

// Read stops one byte past a limit, so that the caller can tell that there was too much.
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

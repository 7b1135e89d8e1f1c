package store

import (
	"bufio"
	"bytes"
	"crypto/sha256"
	"encoding/binary"
	"errors"
	"hash"
	"io"
	"math"

	"github.com/gamerun/gamerun/internal/game"
)

type wordWriter struct{ *bufio.Writer }

func (w *wordWriter) put(words ...uint64) {
	for _, word := range words {
		w.Write(binary.LittleEndian.AppendUint64(w.AvailableBuffer(), word)) //nolint:errcheck // Flush reports it.
	}
}

func (w *wordWriter) putFloats(numbers ...float32) {
	for _, number := range numbers {
		w.put(uint64(math.Float32bits(number)))
	}
}

// wordReader hashes what it reads. It keeps its first error, and then gives zeros.
type wordReader struct {
	from   *bufio.Reader
	digest hash.Hash
	buffer [8]byte
	err    error
}

func (r *wordReader) check(err error) {
	if errors.Is(err, io.EOF) || errors.Is(err, io.ErrUnexpectedEOF) || errors.Is(err, bufio.ErrBufferFull) {
		err = ErrDamaged
	}
	if r.err == nil {
		r.err = err
	}
}

func (r *wordReader) line() string {
	line, err := r.from.ReadSlice('\n')
	r.check(err)
	r.digest.Write(line)
	return string(line)
}

func (r *wordReader) word() uint64 {
	_, err := io.ReadFull(r.from, r.buffer[:])
	r.check(err)
	if r.err != nil {
		return 0
	}
	r.digest.Write(r.buffer[:])
	return binary.LittleEndian.Uint64(r.buffer[:])
}

func (r *wordReader) float() float32 { return math.Float32frombits(uint32(r.word())) }

func (r *wordReader) key() game.Key { return game.Key{High: r.word(), Low: r.word()} }

// finish wants the checksum, and nothing after it.
func (r *wordReader) finish() error {
	rest, err := io.ReadAll(io.LimitReader(r.from, sha256.Size+1))
	r.check(err)
	if !bytes.Equal(rest, r.digest.Sum(nil)) {
		r.check(ErrDamaged)
	}
	return r.err
}

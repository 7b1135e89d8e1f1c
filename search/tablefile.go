package search

import (
	"bufio"
	"bytes"
	"crypto/sha256"
	"encoding/binary"
	"errors"
	"fmt"
	"hash"
	"io"
	"iter"
	"strconv"
	"strings"

	"github.com/gamerun/gamerun/search/internal/bounds"
)

// A saved table is two lines of text, and then little-endian 64-bit words:
//
//	gamerun table 1
//	the SHA-256 of the game's fingerprint, in hexadecimal
//	three sections, each a count and then that many records:
//	    the prover's bounds   ID low, ID high, bounds.Entry
//	    alphaBeta's bounds    key high, key low, lower, upper, best move, work<<40 | proof<<32 | depth
//	    a solved graph        key high, key low, score
//	the SHA-256 of all that comes before
const (
	tableSignature = "gamerun table "
	tableVersion   = 1
	// maxSaved bounds each of the first two sections. The costliest entries hold nearly all the work.
	maxSaved = 1 << 21
)

var errDamaged = errors.New("search: the saved table is damaged or cut short")

func gameLine(name string) string { return fmt.Sprintf("%x\n", sha256.Sum256([]byte(name))) }

// Save writes what is proven about the game of source, for [Table.Load]: a graph
// that retrograde analysis solved, and the two million bounds that took the most
// work. Call it between searches, or during one from OnProgress.
func (t *Table) Save(w io.Writer, source Source) error {
	position, err := forkOf(source)
	if err != nil {
		return err
	}
	if t.proofs == nil {
		if err := t.acquire(position); err != nil {
			return err
		}
		t.busy.Store(false)
	}
	if t.game != nameOfGame(position) {
		return errOtherGame
	}
	digest := sha256.New()
	out := &wordWriter{Writer: bufio.NewWriter(io.MultiWriter(w, digest))}
	fmt.Fprintf(out, "%s%d\n%s", tableSignature, tableVersion, gameLine(t.game)) //nolint:errcheck // Flush reports it.
	writeCostliest(out, t.proofRecords())
	writeCostliest(out, t.depthRecords())
	var solved []vertex
	if t.solved != nil {
		solved = t.solved.vertices.Items
	}
	out.put(uint64(len(solved)))
	for i := range solved {
		out.put(solved[i].key.High, solved[i].key.Low, uint64(solved[i].score))
	}
	if err := out.Flush(); err != nil {
		return err
	}
	_, err = w.Write(digest.Sum(nil))
	return err
}

// records gives each record's work, and its words until the next is asked for.
type records = iter.Seq2[int, []uint64]

func (t *Table) proofRecords() records {
	return func(yield func(int, []uint64) bool) {
		var words [3]uint64
		for id, e := range t.proofs.All() {
			if words = [...]uint64{id.Low, uint64(id.High), uint64(e)}; !yield(e.Work(), words[:]) {
				return
			}
		}
	}
}

func (t *Table) depthRecords() records {
	return func(yield func(int, []uint64) bool) {
		var words [6]uint64
		for i := range t.depths.Items {
			for _, e := range &t.depths.Items[i] {
				e.keepProven()
				rest := uint64(e.work)<<40 | uint64(e.proof)<<32 | uint64(e.depth)
				words = [...]uint64{e.key.High, e.key.Low, uint64(e.lower), uint64(e.upper), uint64(e.best), rest}
				if e.proof != 0 && !yield(int(e.work), words[:]) {
					return
				}
			}
		}
	}
}

// writeCostliest runs through the records twice, so they must not change meanwhile.
func writeCostliest(out *wordWriter, all records) {
	var quotas [256]int
	for work := range all {
		quotas[work]++
	}
	total := 0
	for work := len(quotas) - 1; work >= 0; work-- {
		quotas[work] = min(quotas[work], maxSaved-total)
		total += quotas[work]
	}
	out.put(uint64(total))
	for work, words := range all {
		if quotas[work] > 0 {
			quotas[work]--
			out.put(words...)
		}
	}
}

type wordWriter struct{ *bufio.Writer }

func (w *wordWriter) put(words ...uint64) {
	for _, word := range words {
		w.Write(binary.LittleEndian.AppendUint64(w.AvailableBuffer(), word)) //nolint:errcheck // Flush reports it.
	}
}

// Load replaces what the Table holds with what [Table.Save] wrote. It refuses
// what is damaged, is another game's or does not fit, and the Table is then empty.
// The checksum finds accidents, not forgeries: a loaded table is trusted.
func (t *Table) Load(r io.Reader, source Source) error {
	position, err := forkOf(source)
	if err != nil {
		return err
	}
	t.Clear()
	if err := t.acquire(position); err != nil {
		return err
	}
	defer t.busy.Store(false)
	in := &wordReader{from: bufio.NewReader(r), digest: sha256.New()}
	if err = t.read(in); err != nil {
		t.release()
	}
	t.hasSolved = err == nil
	return err
}

func (t *Table) read(in *wordReader) error {
	text, isTable := strings.CutPrefix(in.line(), tableSignature)
	version, err := strconv.Atoi(strings.TrimSuffix(text, "\n"))
	switch {
	case in.err != nil && !errors.Is(in.err, errDamaged):
		return in.err
	case !isTable:
		return errors.New("search: this is not a saved table")
	case err != nil || version < 1:
		return errDamaged
	case version > tableVersion:
		return fmt.Errorf("search: the saved table has version %d, and this gamerun reads only up to %d", version, tableVersion)
	}
	if game := in.line(); in.err == nil && game != gameLine(t.game) {
		return errors.New("search: the saved table belongs to a game with other rules or parameters")
	}
	fits := true
	for _, section := range []func(*wordReader, int) bool{t.readProofs, t.readDepths, t.readGraph} {
		if count := in.word(); count > maxIndexed {
			return errDamaged
		} else if in.err == nil {
			fits = section(in, int(count)) && fits
		}
	}
	if err := in.finish(); err != nil || fits {
		return err
	}
	return errors.New("search: the saved table does not fit in the memory allowed")
}

// roomy is the places wanted for each entry loaded, so that few land in a full bucket.
const roomy = 4

func (t *Table) readProofs(in *wordReader, count int) (fits bool) {
	for t.proofs.Places()/roomy < min(count, maxSaved) && t.proofs.CanDouble() && t.proofs.Bytes() <= t.spareBytes() {
		t.proofs.Double(1)
	}
	for i := 0; i < count && in.err == nil; i++ {
		id := bounds.ID{Low: in.word(), High: uint32(in.word())}
		t.proofs.Count(t.proofs.StoreAlone(id, id.Hash(), bounds.Entry(in.word())))
	}
	return count <= t.proofs.Places()
}

func (t *Table) readDepths(in *wordReader, count int) (fits bool) {
	d := t.depths
	for d.places()/roomy < min(count, maxSaved) && d.canDouble() && d.Bytes() <= t.spareBytes() {
		d.double()
	}
	for i := 0; i < count && in.err == nil; i++ {
		e := entry{key: Key{in.word(), in.word()}, lower: score(in.word()), upper: score(in.word()), best: Move(in.word()), searches: 1}
		rest := in.word()
		e.work, e.proof, e.depth = uint8(rest>>40), proof(rest>>32), int32(rest)
		d.store(&e)
	}
	return count <= d.places()
}

func (t *Table) readGraph(in *wordReader, count int) (fits bool) {
	if count > 0 {
		t.solved = &graph{maxBytes: t.spareBytes()}
	}
	fits = true
	for i := 0; i < count && in.err == nil; i++ {
		if v := (vertex{key: Key{in.word(), in.word()}, score: score(in.word())}); fits {
			_, fits = t.solved.add(v)
		}
	}
	return fits
}

// wordReader keeps its first error, and then gives zeros.
type wordReader struct {
	from   *bufio.Reader
	digest hash.Hash
	buffer [8]byte
	err    error
}

func (r *wordReader) check(err error) {
	if errors.Is(err, io.EOF) || errors.Is(err, io.ErrUnexpectedEOF) || errors.Is(err, bufio.ErrBufferFull) {
		err = errDamaged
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
	if r.check(err); r.err != nil {
		return 0
	}
	r.digest.Write(r.buffer[:])
	return binary.LittleEndian.Uint64(r.buffer[:])
}

func (r *wordReader) finish() error {
	rest, err := io.ReadAll(io.LimitReader(r.from, sha256.Size+1))
	if r.check(err); !bytes.Equal(rest, r.digest.Sum(nil)) {
		r.check(errDamaged)
	}
	return r.err
}

package proof

import (
	"bytes"
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"strconv"
	"strings"

	"github.com/gamerun/gamerun/dsl"
	"github.com/gamerun/gamerun/internal/text"
)

// The format is in docs/commands.md.
const (
	version = 1
	// Signature starts every proof file.
	Signature = "gamerun proof "
	// MaxBytes bounds a proof file.
	MaxBytes = 256 << 20

	strategyLine = "strategy"
)

func checksumLine(body []byte) string { return fmt.Sprintf("sha256 %x", sha256.Sum256(body)) }

// Encode gives the proof's file.
func (p *Proof) Encode() ([]byte, error) {
	var out bytes.Buffer
	fmt.Fprintf(&out, "%s%d\n", Signature, version)
	if err := json.NewEncoder(&out).Encode(p.Claim); err != nil {
		return nil, err
	}
	for _, s := range p.strategies {
		out.WriteString(strategyLine + "\n")
		for i, replies := range s {
			fmt.Fprintf(&out, "%d:", i+1)
			for _, r := range replies {
				fmt.Fprintf(&out, " %s %d", r.move, r.next)
			}
			out.WriteByte('\n')
		}
	}
	out.WriteString(checksumLine(out.Bytes()) + "\n")
	if out.Len() > MaxBytes {
		return nil, fmt.Errorf("the proof is too large to write: it takes over %d MiB", MaxBytes>>20)
	}
	return out.Bytes(), nil
}

// withoutPadding drops the spaces and blank lines that editors add at ends.
func withoutPadding(source string) string {
	var trimmed strings.Builder
	trimmed.Grow(len(source))
	for line := range strings.Lines(source) {
		trimmed.WriteString(strings.TrimRight(line, " \t\n") + "\n")
	}
	return strings.TrimRight(trimmed.String(), "\n")
}

// Decode reads a proof's file. It checks the form, but not that the proof holds. The name
// is used in messages only. A mistake is a *dsl.Error.
func Decode(name string, data []byte) (*Proof, error) {
	if len(data) > MaxBytes {
		return nil, dsl.ErrorAt(name, "", 0, fmt.Sprintf("the file is too large; a proof may take %d MiB", MaxBytes>>20))
	}
	source, _ := text.Decode(data) // Whatever cannot be decoded fails the checksum.
	source = withoutPadding(source)
	first, _, _ := strings.Cut(source, "\n")
	body := source[:strings.LastIndexByte(source, '\n')+1]
	switch {
	case !strings.HasPrefix(first, Signature):
		return nil, dsl.ErrorAt(name, source, 0, "this is not a proof file")
	case first != Signature+strconv.Itoa(version):
		return nil, dsl.ErrorAt(name, source, len(Signature), fmt.Sprintf("this gamerun reads only version %d of the proof format", version))
	case source[len(body):] != checksumLine([]byte(body)):
		return nil, dsl.ErrorAt(name, source, len(body), "the checksum does not match: the file was changed or cut short")
	}
	p, offset := &Proof{}, len(first)+1
	for line := range strings.Lines(body[offset:]) {
		var err error
		if p.Result == "" {
			err = p.readClaim(line)
		} else {
			err = p.readLine(strings.Fields(line))
		}
		if err != nil {
			return nil, dsl.ErrorAt(name, source, offset, err.Error())
		}
		offset += len(line)
	}
	if p.Result == "" {
		return nil, dsl.ErrorAt(name, source, offset, "the claim is missing")
	}
	return p, nil
}

func (p *Proof) readClaim(line string) error {
	decoder := json.NewDecoder(strings.NewReader(line))
	decoder.DisallowUnknownFields()
	if err := decoder.Decode(&p.Claim); err != nil {
		return fmt.Errorf("the claim cannot be read: %w", err)
	}
	return p.validate()
}

func (p *Proof) readLine(words []string) error {
	if len(words) == 1 && words[0] == strategyLine && len(p.strategies) < 2 {
		p.strategies = append(p.strategies, nil)
		return nil
	}
	if len(p.strategies) == 0 {
		return fmt.Errorf("expected %q", strategyLine)
	}
	s := &p.strategies[len(p.strategies)-1]
	if len(words) < 3 || len(words)%2 == 0 || words[0] != strconv.Itoa(len(*s)+1)+":" || p.Steps() == MaxSteps {
		return fmt.Errorf(`expected "%d:", and then each move with its next step, in at most %s steps`, len(*s)+1, text.Number(MaxSteps))
	}
	replies := make(step, len(words)/2)
	for i := range replies {
		next, err := strconv.ParseUint(words[2*i+2], 10, 31)
		if err != nil {
			return fmt.Errorf("%s is not the number of a step", text.Quote(words[2*i+2]))
		}
		replies[i] = reply{words[2*i+1], int(next)}
	}
	*s = append(*s, replies)
	return nil
}

package main

import (
	"context"
	"fmt"
	"io"
	"os"
	"time"

	"golang.org/x/term"

	"github.com/gamerun/gamerun/cmd/internal/describe"
	"github.com/gamerun/gamerun/cmd/internal/ui/terminal"
	"github.com/gamerun/gamerun/internal/text"
	"github.com/gamerun/gamerun/search"
)

// console is a command's contact with the outside.
type console struct {
	ctx       context.Context
	in        *os.File
	out, errs *stream
	progress  *progress
}

func newConsole(ctx context.Context) *console {
	errs := newStream(os.Stderr)
	return &console{ctx: ctx, in: os.Stdin, out: newStream(os.Stdout), errs: errs, progress: &progress{to: errs, noun: "nodes", checkpoint: func() {}}}
}

// stream keeps its first error, so that a full disk fails the command.
type stream struct {
	to         io.Writer
	isTerminal bool
	palette    terminal.Palette
	err        error
}

func isTerminal(f *os.File) bool { return term.IsTerminal(int(f.Fd())) }

func newStream(f *os.File) *stream {
	s := &stream{to: f, isTerminal: isTerminal(f) && os.Getenv("TERM") != "dumb"}
	s.palette.Colour = s.isTerminal && os.Getenv("NO_COLOR") == ""
	return s
}

func (s *stream) Write(data []byte) (n int, err error) {
	if s.err == nil {
		n, s.err = s.to.Write(data)
	}
	return n, s.err
}

func (s *stream) printf(format string, args ...any) {
	fmt.Fprintf(s, format, args...) //nolint:errcheck // It is kept in s.err.
}

// read gives the contents of a file, or of standard input for "-", up to one
// byte past a limit. Ctrl-C does not have to wait for it.
func (c *console) read(path string, limit int64) ([]byte, error) {
	var data []byte
	done := make(chan error, 1)
	go func() {
		var err error
		if path == "-" {
			data, err = text.Read(c.in, limit)
		} else {
			data, err = text.ReadFile(path, limit)
		}
		done <- err
	}()
	select {
	case err := <-done:
		return data, err
	case <-c.ctx.Done():
		return nil, c.ctx.Err()
	}
}

// progress shows long work: as one changing line on a terminal, and otherwise as a line now and then.
type progress struct {
	to      *stream
	noun    string
	quiet   bool
	visible bool
	next    time.Time
	// checkpoint is called whenever the work could be saved.
	checkpoint func()
}

func (p *progress) Update(work search.Progress) {
	p.checkpoint()
	if p.quiet || work.Elapsed < progressDelay {
		return
	}
	line := fmt.Sprintf("%s %s in %s, %s a second",
		text.Number(work.Nodes), p.noun, describe.Duration(work.Elapsed), text.Number(int64(float64(work.Nodes)/work.Elapsed.Seconds())))
	if work.TableUse > 0 {
		line += fmt.Sprintf(", table %.0f%%", 100*work.TableUse)
	}
	if work.Choices > 0 {
		line += fmt.Sprintf(", %d of %d moves settled", work.Settled, work.Choices)
	}
	p.show(work.Elapsed, line)
}

// progressDelay keeps short work silent.
const progressDelay = 500 * time.Millisecond

func (p *progress) show(elapsed time.Duration, line string) {
	const interval = 5 * time.Second
	switch {
	case p.quiet || elapsed < progressDelay:
	case p.to.isTerminal:
		// A line that wrapped could not be written over.
		p.to.printf("\r\x1b[?7l%s\x1b[K\x1b[?7h", line)
		p.visible = true
	case elapsed > 4*progressDelay && time.Now().After(p.next):
		p.to.printf("%s\n", line)
		p.next = time.Now().Add(interval)
	}
}

func (p *progress) Clear() {
	if p.visible {
		p.to.printf("\r\x1b[K")
		p.visible = false
	}
}

// notef writes a line of progress that stays.
func (p *progress) notef(format string, args ...any) {
	p.Clear()
	if !p.quiet {
		p.to.printf(format+"\n", args...)
	}
}

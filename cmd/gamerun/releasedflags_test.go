package main

import (
	"fmt"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/alecthomas/kong"
)

// usage has a line for each thing about the command line that a script could rely on.
func usage() (lines []string) {
	addf := func(format string, args ...any) { lines = append(lines, fmt.Sprintf(format, args...)) }
	model := kong.Must(&commands{}).Model
	for _, command := range append([]*kong.Node{model.Node}, model.Children...) {
		name := command.Name
		if command == model.Node {
			name = "gamerun"
		}
		for _, spelling := range append([]string{name}, command.Aliases...) {
			addf("%s is the command %s", spelling, name)
		}
		for i, argument := range command.Positional {
			addf("%s has argument %d, %s", name, i+1, argument.Name)
			if !argument.Required {
				addf("%s can do without argument %d", name, i+1)
			}
		}
		for _, flag := range command.Flags {
			takes := "one value"
			switch {
			case flag.IsBool():
				takes = "no value"
			case flag.IsSlice():
				takes = "several values"
			}
			addf("%s --%s takes %s", name, flag.Name, takes)
			if flag.Short != 0 {
				addf("%s --%s is also -%c", name, flag.Name, flag.Short)
			}
			if flag.HasDefault {
				addf("%s --%s defaults to %s", name, flag.Name, flag.Default)
			}
			for choice := range strings.FieldsFuncSeq(flag.Enum, func(r rune) bool { return r == ',' }) {
				addf("%s --%s accepts %s", name, flag.Name, choice)
			}
		}
	}
	return lines
}

func TestEveryReleasesCommandsAndFlagsAreStillThere(t *testing.T) {
	now := usage()
	for _, release := range releases(t) {
		promised := recorded(t, filepath.Join(release, "flags.txt"), func() []byte { return []byte(strings.Join(now, "\n") + "\n") })
		for line := range strings.Lines(string(promised)) {
			if !slices.Contains(now, strings.TrimSpace(line)) {
				t.Errorf("%s: it is no longer true that %s", release, line)
			}
		}
	}
}

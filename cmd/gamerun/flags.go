package main

import (
	"fmt"
	"math"
	"strconv"
	"strings"
	"time"

	"github.com/gamerun/gamerun/internal/text"
	"github.com/gamerun/gamerun/search"
)

// duration is a time budget. A bare number is seconds.
type duration time.Duration

func (d *duration) UnmarshalText(typed []byte) error {
	parsed, err := time.ParseDuration(string(typed))
	if err != nil {
		parsed, err = time.ParseDuration(string(typed) + "s")
	}
	if err != nil || parsed <= 0 {
		return fmt.Errorf("%s is not a length of time; write it like 500ms, 10s or 5m", text.Quote(string(typed)))
	}
	*d = duration(parsed)
	return nil
}

// byteSize is an amount of memory. Its units are powers of 1,024, however they are spelled.
type byteSize int64

func (b *byteSize) UnmarshalText(typed []byte) error {
	lower := strings.ToLower(strings.TrimSpace(string(typed)))
	digits := strings.TrimRight(lower, "kmgtib ")
	unit := strings.TrimSuffix(strings.TrimSuffix(strings.TrimSpace(lower[len(digits):]), "b"), "i")
	power, known := map[string]float64{"": 0, "k": 1, "m": 2, "g": 3, "t": 4}[unit]
	amount, err := strconv.ParseFloat(digits, 64)
	bytes := amount * math.Pow(1024, power)
	if err == nil && known && bytes > 1<<46 {
		return fmt.Errorf("%s is too much memory; the most is 64TiB", text.Quote(string(typed)))
	}
	if err != nil || !known || !(bytes >= 1<<10) {
		return fmt.Errorf("%s is not an amount of memory from 1KiB up; write it like 64MiB or 2GiB", text.Quote(string(typed)))
	}
	*b = byteSize(bytes)
	return nil
}

func (b byteSize) bytes() int { return int(min(int64(b), math.MaxInt)) }

// plies is a depth or a game's length, counted in single moves.
type plies int

func (p *plies) UnmarshalText(typed []byte) error {
	n, err := countUpTo(typed, search.MaxPlies, "number of plies")
	*p = plies(n)
	return err
}

// threads is a number of threads. Zero stands for the default.
type threads int

func (t *threads) UnmarshalText(typed []byte) error {
	n, err := countUpTo(typed, search.MaxThreads, "number of threads")
	*t = threads(n)
	return err
}

func countUpTo(typed []byte, most int, noun string) (int, error) {
	n, err := strconv.Atoi(string(typed))
	if err != nil || n < 1 || n > most {
		return 0, fmt.Errorf("%s is not a %s from 1 to %s", text.Quote(string(typed)), noun, text.Number(most))
	}
	return n, nil
}

// level is a strength of play. Zero stands for none given.
type level int

func (l *level) UnmarshalText(typed []byte) error {
	n, err := countUpTo(typed, search.MaxLevel, "level")
	*l = level(n)
	return err
}

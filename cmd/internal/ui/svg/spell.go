package svg

import (
	"context"
	"strconv"
	"strings"

	"github.com/gamerun/gamerun/interp"
)

// Spell guesses the text of the move that pointing at some spots was meant
// for, so that the rules can be asked what is wrong with it.
func (s *Style) Spell(ctx context.Context, position *interp.Position, spots []string) string {
	typed := strings.Join(spots, "")
	view, err := position.View()
	if err != nil || len(spots) != 1 {
		return typed
	}
	if pile, count, isToken := parseToken(view, typed); isToken {
		offers, _ := s.Offers(ctx, position) // With none, the count alone is the best guess.
		for _, o := range offers {
			if other, n, ok := parseToken(view, strings.Join(o.Spots, "")); ok && other == pile && strings.HasSuffix(o.Text, strconv.Itoa(n)) {
				return strings.TrimSuffix(o.Text, strconv.Itoa(n)) + strconv.Itoa(count)
			}
		}
		return strconv.Itoa(count)
	}
	// A move that names no cell is written as it was when this player could last make it there.
	const farthest = 200
	past := position.Clone()
	for back := 0; back < farthest && ctx.Err() == nil && past.Undo(); back++ {
		if past.Turn() != position.Turn() {
			continue
		}
		offers, _ := s.Offers(ctx, past)
		for _, o := range offers {
			if len(o.Cells) > 0 {
				return typed
			} else if len(o.Spots) == 1 && o.Spots[0] == typed {
				return o.Text
			}
		}
	}
	return typed
}

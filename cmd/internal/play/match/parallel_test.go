package match

import (
	"context"
	"errors"
	"slices"
	"testing"
)

func TestConcurrentGamesAreEachPlayedOnce(t *testing.T) {
	var got []int
	play := func(_ context.Context, number int) (*int, error) { return &number, nil }
	err := PlayAll(t.Context(), 5, 3, play, func(number int) error {
		got = append(got, number)
		return nil
	})
	slices.Sort(got)
	if err != nil || !slices.Equal(got, []int{0, 1, 2, 3, 4}) {
		t.Errorf("got %v, %v", got, err)
	}
}

func TestAnErrorStopsTheConcurrentGames(t *testing.T) {
	errPlay, errSave := errors.New("play"), errors.New("save")
	for _, c := range []struct{ fromPlay, fromOnGame, want error }{
		{errPlay, nil, errPlay}, {nil, errSave, errSave}, {errPlay, errSave, errPlay},
	} {
		// Game 0 ends once game 1 is being played. Any later one ends only when it is cancelled.
		isPlaying := make(chan struct{})
		play := func(ctx context.Context, number int) (*int, error) {
			switch number {
			case 0:
				<-isPlaying
				return &number, nil
			case 1:
				close(isPlaying)
				if c.fromPlay != nil {
					return nil, c.fromPlay
				}
			}
			<-ctx.Done()
			return nil, nil
		}
		if err := PlayAll(t.Context(), MaxGames, 2, play, func(int) error { return c.fromOnGame }); !errors.Is(err, c.want) {
			t.Errorf("%+v gives %v", c, err)
		}
	}
}

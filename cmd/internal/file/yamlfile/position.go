package yamlfile

import (
	"errors"
	"strings"

	"gopkg.in/yaml.v3"

	"github.com/gamerun/gamerun/dsl"
	"github.com/gamerun/gamerun/interp"
)

// Position loads a game with some parameters, sets up a position and plays a
// list of moves. Any of the nodes may be nil. It gives nil after noting a mistake
// in the file; the error is for a mistake in the rules.
func (f *File) Position(rules *dsl.Rules, params, start, moves *yaml.Node) (position *interp.Position, played []string, err error) {
	game, err := f.game(rules, params)
	if game == nil {
		return nil, nil, err
	}
	position = game.Start()
	if typed, ok := f.Text(start); ok {
		if position, err = game.ParsePosition(typed); err != nil {
			list, _ := errors.AsType[dsl.ErrorList](err)
			for _, mistake := range list {
				f.Relocate(start, mistake)
			}
			return nil, nil, nil
		}
	}
	items := []*yaml.Node{moves}
	if moves == nil || moves.Kind != yaml.ScalarNode || isNull(moves) {
		items = f.Items(moves)
	}
	for _, item := range items {
		typed, ok := f.Text(item)
		if !ok {
			return nil, nil, nil
		}
		texts, err := position.PlayText(typed)
		if mistake, ok := errors.AsType[*dsl.Error](err); ok && errors.Is(err, interp.ErrIllegalMove) {
			f.Relocate(item, mistake)
			return nil, nil, nil
		} else if err != nil {
			return nil, nil, err
		}
		played = append(played, texts...)
	}
	return position, played, nil
}

func (f *File) game(rules *dsl.Rules, params *yaml.Node) (*interp.Game, error) {
	given, pairs := map[string]string{}, map[string]Pair{}
	for _, pair := range f.Pairs(params) {
		if value, ok := f.Text(pair.Value); ok {
			given[pair.Key.Value], pairs[pair.Key.Value] = value, pair
		}
	}
	game, err := interp.Compile(rules, interp.Options{Params: given})
	if !errors.Is(err, interp.ErrBadParam) {
		return game, err
	}
	list, _ := errors.AsType[dsl.ErrorList](err)
	for _, mistake := range list {
		name, _, _ := strings.Cut(mistake.Source, "=")
		switch pair, known := pairs[name]; {
		case !known:
			f.Failf(params, "%s", mistake.Message)
		case mistake.Column == 1:
			f.Failf(pair.Key, "%s", mistake.Message)
		default:
			f.Failf(pair.Value, "%s", mistake.Message)
		}
	}
	return nil, nil
}

package interp_test

import (
	"errors"
	"slices"
	"testing"

	"github.com/gamerun/gamerun/dsl"
	"github.com/gamerun/gamerun/interp"
	"github.com/gamerun/gamerun/testdata/testgames"
)

func TestARefusedParameterIsNamed(t *testing.T) {
	given := map[string]string{"a=b": "1", "columns": "5", "rows": "many"}
	_, err := interp.Load("connect4", testgames.Source(t, "connect4"), interp.Options{Params: given})
	refused, _ := errors.AsType[interp.ParamErrorList](err)
	if len(refused) != 2 || !errors.Is(err, interp.ErrBadParam) {
		t.Fatalf("got %v", err)
	}
	if refused[0].Name != "a=b" || !refused[0].Unknown || refused[1].Name != "rows" || refused[1].Unknown {
		t.Errorf("got %+v and %+v", *refused[0], *refused[1])
	}
	if first, _ := errors.AsType[*interp.ParamError](err); first != refused[0] {
		t.Errorf("the first is %v", first)
	}
	located, _ := errors.AsType[dsl.ErrorList](err)
	if !slices.Equal(located, dsl.ErrorList{refused[0].Err, refused[1].Err}) || located.Error() != err.Error() {
		t.Errorf("as a dsl.ErrorList it is %v", located)
	}
}

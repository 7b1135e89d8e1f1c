package interp

import "github.com/gamerun/gamerun/dsl"

// ParamError says which of the [Options.Params] the rules refuse, and why.
type ParamError struct {
	// Name is the key in [Options.Params].
	Name string
	// Unknown is set if the rules have no such parameter. Otherwise the value is at fault.
	Unknown bool
	// Err shows the mistake in the line "name=value".
	Err *dsl.Error
}

func (e *ParamError) Error() string { return e.Err.Error() }

// Unwrap gives Err.
func (e *ParamError) Unwrap() error { return e.Err }

// ParamErrorList has every parameter that the rules refuse. errors.As finds one in any error that is [ErrBadParam].
type ParamErrorList []*ParamError

func (l ParamErrorList) Error() string { return l.located().Error() }

// Unwrap lets errors.As find the same mistakes as a [dsl.ErrorList], or the first as a [ParamError].
func (l ParamErrorList) Unwrap() []error {
	errs := []error{l.located()}
	for _, e := range l {
		errs = append(errs, e)
	}
	return errs
}

func (l ParamErrorList) located() dsl.ErrorList {
	list := make(dsl.ErrorList, len(l))
	for i, e := range l {
		list[i] = e.Err
	}
	return list
}

package studio

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"mime"
	"net/http"
	"runtime"
	"time"

	"github.com/gamerun/gamerun/dsl"
)

// lane bounds how many requests of a kind are answered at once, and for how long.
type lane struct {
	busy  chan struct{}
	limit time.Duration
}

// nothing is the body of a request that has none.
type nothing struct{}

// refusal is an error with a status of its own. Any other is the fault of what was sent.
type refusal struct {
	status  int
	message string
}

func (r refusal) Error() string { return r.message }

// failure is the body of an answer that is an error, or the last line of a stream that ends in one.
type failure struct {
	Error string `json:"error"`
	// Problem is set if the cause is at a place in the rules.
	Problem *problem `json:"problem,omitempty"`
}

func failureOf(err error) failure {
	if errors.Is(err, context.DeadlineExceeded) {
		return failure{Error: "this takes too long to work out"}
	}
	located, ok := errors.AsType[*dsl.Error](err)
	switch {
	case !ok:
		return failure{Error: err.Error()}
	case located.File != rulesName:
		return failure{Error: located.Message}
	}
	return failure{fmt.Sprintf("line %d: %s", located.Line, located.Message), new(problemOf(located, "error"))}
}

func send[T any](w http.ResponseWriter, status int, body T) {
	w.Header().Set("Content-Type", "application/json")
	w.WriteHeader(status)
	_ = json.NewEncoder(w).Encode(body) // Nobody is left to tell.
}

func refuse(w http.ResponseWriter, err error) {
	status := http.StatusUnprocessableEntity
	if known, ok := errors.AsType[refusal](err); ok {
		status = known.status
	}
	send(w, status, failureOf(err))
}

func decode[Q any](w http.ResponseWriter, r *http.Request) (question Q, err error) {
	if r.Method != http.MethodPost {
		return question, nil
	}
	// A form on another site cannot send this type.
	if kind, _, _ := mime.ParseMediaType(r.Header.Get("Content-Type")); kind != "application/json" {
		return question, refusal{http.StatusUnsupportedMediaType, "a request must be sent as application/json"}
	}
	// Reading to the end is what lets the server notice that the page has gone.
	body, err := io.ReadAll(http.MaxBytesReader(w, r.Body, maxBodyBytes))
	if _, isLarge := errors.AsType[*http.MaxBytesError](err); isLarge {
		return question, refusal{http.StatusRequestEntityTooLarge, fmt.Sprintf("a request may hold %d MiB", maxBodyBytes>>20)}
	}
	if err == nil {
		err = json.Unmarshal(body, &question)
	}
	if err != nil {
		return question, refusal{http.StatusBadRequest, "the request cannot be read: " + err.Error()}
	}
	return question, nil
}

func handle[Q any](l lane, work func(context.Context, Q, http.ResponseWriter)) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		question, err := decode[Q](w, r)
		if err != nil {
			refuse(w, err)
			return
		}
		// A request that has just been abandoned needs a moment to make room.
		const patience = 500 * time.Millisecond
		select {
		case l.busy <- struct{}{}:
			defer func() { <-l.busy }()
		case <-time.After(patience):
			refuse(w, refusal{http.StatusServiceUnavailable, "the studio is busy; stop a search or a report in another tab, and try again"})
			return
		}
		ctx, cancel := context.WithTimeout(r.Context(), l.limit)
		defer cancel()
		_ = http.NewResponseController(w).SetWriteDeadline(time.Now().Add(l.limit + quickTime)) // Only a test's recorder has none.
		work(ctx, question, w)
	})
}

// answer serves a function with one result.
func answer[Q, A any](l lane, work func(context.Context, Q) (A, error)) http.Handler {
	return handle(l, func(ctx context.Context, question Q, w http.ResponseWriter) {
		if result, err := work(ctx, question); err != nil {
			refuse(w, err)
		} else {
			send(w, http.StatusOK, result)
		}
	})
}

// stream serves a function with many results, as a line of JSON each.
func stream[Q, A any](l lane, work func(context.Context, Q, func(A)) error) http.Handler {
	return handle(l, func(ctx context.Context, question Q, w http.ResponseWriter) {
		hasBegun := false
		// If a write fails the page has gone, and ctx says so.
		err := work(ctx, question, func(result A) {
			w.Header().Set("Content-Type", "application/x-ndjson")
			hasBegun = true
			_ = json.NewEncoder(w).Encode(result)
			_ = http.NewResponseController(w).Flush()
		})
		if err != nil && hasBegun {
			_ = json.NewEncoder(w).Encode(failureOf(err))
		} else if err != nil {
			refuse(w, err)
		}
	})
}

// backgroundThreads leaves a core for the page, and for the answers that it waits on.
func backgroundThreads() int { return max(runtime.GOMAXPROCS(0)-1, 1) }

func budget(seconds float64) (time.Duration, error) {
	if seconds <= 0 || seconds > searchTime.Seconds() {
		return 0, fmt.Errorf("a search may have up to %.0f seconds", searchTime.Seconds())
	}
	return time.Duration(seconds * float64(time.Second)), nil
}

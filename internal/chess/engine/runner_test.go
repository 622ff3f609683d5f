package engine

import (
	"context"
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"testing"

	"boardsight/internal/testkit/slow"
)

const (
	foolsMate  = "f3 e5 g4"
	fairAnswer = "info depth 1 score cp 12 pv a7a6\nbestmove a7a6"
)

func TestTheLastExactLineIsTaken(t *testing.T) {
	for answer, want := range map[string]string{
		"info score cp 5 pv a7a6 a2a3\ninfo score cp 90 lowerbound pv b7b6\ninfo string score cp 1\nbestmove b7b6": "{5 [a7a6 a2a3]}",
		"info score cp 90 upperbound pv b7b6\nbestmove b7b6 ponder a2a3":                                           "{90 [b7b6]}",
		"info score mate 1\n\nbestmove d8h4":                                                                       "{29999 [d8h4]}",
		"info score cp -99999 pv a7a6\nbestmove a7a6":                                                              "{-20000 [a7a6]}",
	} {
		f := newFake(t, answer)
		// The name would also show a token that had been passed on.
		if name, j := ask(t, f.Runner, foolsMate); fmt.Sprint(j) != want || !regexp.MustCompile(`^Fake \d+$`).MatchString(name) {
			t.Errorf("%q: %s gave %v, want %s", answer, name, j, want)
		}
	}
}

func TestTheBuiltInSearchStandsIn(t *testing.T) {
	slow.Test(t)
	for answer, want := range map[string]Cause{
		"die": Died, "chatter": Nonsense, "bestmove a7a6": Nonsense, "bestmove": Nonsense,
		"info score cp 1 pv a7a6\nbestmove (none)":    Nonsense,
		"info score cp 1 pv a7a6 a7a6\nbestmove a7a6": Nonsense,
		"info score cp much pv a7a6\nbestmove a7a6":   Nonsense,
		"info score mate 0 pv a7a6\nbestmove a7a6":    Nonsense,
		"info score cp\nbestmove a7a6":                Nonsense,
	} {
		f := newFake(t, answer)
		name, j := ask(t, f.Runner, foolsMate)
		if name != BuiltinName || j.Line[0].String() != "d8h4" || !slices.Equal(f.causes, []Cause{want}) || f.running() != nil {
			t.Errorf("%q: %s gave %v after %v, want the mate after %s", answer, name, j, f.causes, want)
		}
	}
}

func TestAMissingProgramIsNotQuoted(t *testing.T) {
	for _, setting := range []string{"/no/such/secret", "secret"} {
		var got Failure
		name, _ := ask(t, NewRunner(Config{Program: Find(setting), OnFailure: func(f Failure) { got = f }}), foolsMate)
		if name != BuiltinName || got.Cause != Missing || strings.Contains(got.Error(), "secret") {
			t.Errorf("%s answered after %+v", name, got)
		}
	}
}

func TestAProgramThatHangsIsEnded(t *testing.T) {
	f := newFake(t, "hang")
	var program *uci
	err := f.Do(t.Context(), func(e Engine) error {
		if u, isProgram := e.(*uci); isProgram {
			program = u
			go func() {
				f.clock.Await(t, patience, 3) // two were for the greeting
				f.clock.Advance(patience)
				f.outwait(t, 1)
			}()
		}
		_, err := e.Judge(t.Context(), read(t, foolsMate), Ask{Nodes: 100})
		return err
	})
	if err != nil || !slices.Equal(f.causes, []Cause{Hung}) || !program.exited() {
		t.Errorf("got %v after %v", err, f.causes)
	}
}

func TestAJobIsNeverSharedByTwoEngines(t *testing.T) {
	f := newFake(t, fairAnswer) // it dies at its second search
	var answered []string
	err := f.Do(t.Context(), func(e Engine) error {
		for range 2 {
			if _, err := e.Judge(t.Context(), read(t, foolsMate), Ask{Nodes: 100}); err != nil {
				return err
			}
			answered = append(answered, strings.Fields(e.Name())[0])
		}
		return nil
	})
	if err != nil || fmt.Sprint(answered) != "[Fake builtin builtin]" {
		t.Errorf("got %v, %v", answered, err)
	}
	if name, _ := ask(t, f.Runner, foolsMate); name == BuiltinName {
		t.Error("the program was not started again")
	}
}

func TestAnImpossiblePositionIsNotPassedOn(t *testing.T) {
	for _, fen := range []string{
		"8/8/8/3q4/8/2N5/8/8 w", "k7/8/8/8/8/PPPPPPPP/P7/K7 w", "k7/8/8/8/8/8/PPPPPPPP/KB1B4 w", "k7/8/8/8/8/8/8/K6P w",
		"k7/8/8/8/8/8/8/R6K w", "k7/2N5/8/8/4B3/8/8/R6K b",
	} {
		f := newFake(t, "die")
		if name, _ := ask(t, f.Runner, fen); name != BuiltinName || !slices.Equal(f.causes, []Cause{Impossible}) {
			t.Errorf("%s: %s answered after %v", fen, name, f.causes)
		}
	}
}

func TestAProgramRunsFromItsFirstJobUntilItIsIdle(t *testing.T) {
	f := newFake(t, fairAnswer)
	if f.running() != nil {
		t.Fatal("it was started before it was needed")
	}
	ask(t, f.Runner, foolsMate)
	program := f.running()
	if err := f.Do(t.Context(), func(Engine) error { return nil }); err != nil || f.running() != program {
		t.Fatal("it was not kept for the next job:", err)
	}
	f.clock.Advance(idleLife)
	<-program.gone
	if f.running() != nil || f.causes != nil {
		t.Errorf("it is still held, or failed: %v", f.causes)
	}
}

func TestACancelledJobIsNoFailure(t *testing.T) {
	f := newFake(t, "hang")
	go f.outwait(t, 1)
	ctx, cancel := context.WithCancel(t.Context())
	err := f.Do(ctx, func(e Engine) error {
		cancel()
		_, err := e.Judge(ctx, read(t, foolsMate), Ask{Nodes: 100})
		return err
	})
	if !errors.Is(err, context.Canceled) || f.causes != nil || f.running() != nil {
		t.Errorf("got %v after %v", err, f.causes)
	}
}

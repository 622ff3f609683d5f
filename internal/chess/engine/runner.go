package engine

import (
	"context"
	"errors"
	"os/exec"
	"time"

	"boardsight/internal/clock"
)

// Find turns the ENGINE setting into the path of a program, or "" for the built-in search.
func Find(setting string) string {
	switch setting {
	case BuiltinName:
		return ""
	case "":
		// Debian puts it in a folder that is not on root's PATH.
		for _, name := range []string{"stockfish", "/usr/games/stockfish"} {
			if path, err := exec.LookPath(name); err == nil {
				return path
			}
		}
	}
	return setting
}

// A Cause is why a program gave no answer. There are few causes, so they can be used as a metric's labels.
type Cause string

// The causes.
const (
	Missing  Cause = "missing"
	Hung     Cause = "hung"
	Died     Cause = "died"
	Nonsense Cause = "nonsense"
	// Impossible is not the program's fault: no game can have the position, so it was not asked.
	Impossible Cause = "impossible_position"
)

// A Failure says why a program gave no answer. It never holds the program's path,
// since a secret may have been pasted into that setting.
type Failure struct {
	Cause  Cause
	Detail string
}

func (f Failure) Error() string { return "the engine " + f.Detail }

// Config says which program to run. The zero Config is for the built-in search alone.
type Config struct {
	// Program comes from [Find].
	Program string
	Clock   clock.Clock
	// OnFailure, if set, is told each time that the built-in search has to stand in.
	OnFailure func(Failure)
}

// idleLife is how long a program is kept after a job. It holds a few hundred megabytes, and starts again quickly.
const idleLife = 2 * time.Minute

// A Runner gives jobs to a program if it can, and otherwise to the built-in search. The program
// is started when it is first needed, and does one job at a time.
type Runner struct {
	config Config
	// slot is empty during a job. Otherwise it holds the running program, or nil.
	slot chan *uci
}

// NewRunner returns a runner. It does not start the program until the first job.
func NewRunner(config Config) *Runner {
	config.Clock = clock.OrSystem(config.Clock)
	r := &Runner{config, make(chan *uci, 1)}
	r.slot <- nil
	return r
}

// Do runs a job with an engine that remembers nothing. If the program fails, Do runs the job again
// from its start with the built-in search, so that no result is the work of two engines. The job must
// return the engine's errors.
func (r *Runner) Do(ctx context.Context, job func(Engine) error) error {
	if r.config.Program != "" {
		err := r.withProgram(ctx, job)
		failure, failed := errors.AsType[Failure](err)
		if !failed {
			return err
		}
		if r.config.OnFailure != nil {
			r.config.OnFailure(failure)
		}
	}
	return job(Builtin())
}

func (r *Runner) withProgram(ctx context.Context, job func(Engine) error) (err error) {
	var program *uci
	select {
	case program = <-r.slot:
	case <-ctx.Done():
		return ctx.Err()
	}
	done := false
	defer func() {
		// After an error or a panic, the program may be in the middle of a search.
		if !done {
			program.stop()
			program = nil
		} else {
			program.jobs++
			go r.stopIfIdle(program, program.jobs, r.config.Clock.After(idleLife))
		}
		r.slot <- program
	}()
	if program == nil || program.exited() {
		program.stop()
		if program, err = startUCI(ctx, r.config); err != nil {
			return err
		}
	}
	if err = program.forget(ctx); err == nil {
		err = job(program)
	}
	done = err == nil
	return err
}

// stopIfIdle stops a program when its time is up, unless it has done another job meanwhile.
func (r *Runner) stopIfIdle(program *uci, jobs int, timeUp <-chan time.Time) {
	select {
	case <-program.gone:
	case <-timeUp:
		present := <-r.slot
		if present == program && program.jobs == jobs {
			program.stop()
			present = nil
		}
		r.slot <- present
	}
}

// Close waits for the present job, and stops the program. A later job would start it again.
func (r *Runner) Close() {
	(<-r.slot).stop()
	r.slot <- nil
}

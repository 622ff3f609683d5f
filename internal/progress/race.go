package progress

import (
	"cmp"
	"time"
)

// RaceLives is how many wrong answers put a racer out. Without a limit, guessing
// quickly would beat looking carefully.
const RaceLives = 3

// Lives counts the wrong answers that a racer has left.
func (r Run) Lives() int { return RaceLives - (r.Done - r.Clean) }

// Out reports whether a racer has used up their wrong answers.
func (r Run) Out() bool { return r.Lives() <= 0 }

// NextStep returns the number of the member's next puzzle, counting from 1.
func (r Run) NextStep() int { return r.Done + 1 }

// RaceLevel is the level of a racer's next puzzle, in a race that has no level of its own.
func (r Run) RaceLevel() int {
	const puzzlesPerLevel = 4
	return 1 + r.Done/puzzlesPerLevel
}

// CompareRacers puts first whoever has more right, and then whoever was quicker.
func CompareRacers(a, b Run) int { return cmp.Or(b.Clean-a.Clean, cmp.Compare(a.Took, b.Took)) }

// RaceTimes say when a race runs, on Discord's clock.
type RaceTimes struct {
	// Started is zero until the coach starts it.
	Started time.Time
	Length  time.Duration
	// Ended is set once the coach or the bot has ended the race.
	Ended bool
}

// End is when the race's time is up.
func (t RaceTimes) End() time.Time { return t.Started.Add(t.Length) }

// OverAt reports whether an answer sent at that moment is too late.
func (t RaceTimes) OverAt(sent time.Time) bool {
	return t.Ended || !t.Started.IsZero() && sent.After(t.End())
}

// Race is the stakes of one puzzle in a race or a rush.
type Race struct {
	NoStakes
	// Step counts from 1. Elapsed is the time from the start of the race to this answer.
	Step    int
	Elapsed time.Duration
}

// takesAnswer gives each racer one try at each puzzle, in order.
func (r Race) takesAnswer(before Record) bool {
	return before.Run.NextStep() == r.Step && !before.Run.Out()
}

func (r Race) settle(a action, change *Change) {
	if a.answer == nil {
		return
	}
	run := a.before.Run
	run.Done++
	if a.answer.Right {
		run.Clean, run.Took = run.Clean+1, r.Elapsed
	}
	change.Run = &run
}

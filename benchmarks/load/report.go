package main

import (
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"
	"time"
)

// fail notes that a member got something other than what they asked for.
func (r *run) fail(format string, args ...any) {
	r.mu.Lock()
	defer r.mu.Unlock()
	r.wrong[fmt.Sprintf(format, args...)]++
}

// report prints the figures, and returns an error if the bot has failed in any way.
func (r *run) report(took time.Duration, peak float64) error {
	slices.Sort(r.latencies)
	count := len(r.latencies)
	if count == 0 {
		return errors.New("no interaction was sent")
	}
	fmt.Printf("%d interactions in %v: %.0f a second\n", count, took.Round(time.Second), float64(count)/took.Seconds())
	fmt.Printf("latency: median %v, p99 %v\n", r.latencies[count/2].Round(100*time.Microsecond), r.latencies[count*99/100].Round(100*time.Microsecond))
	fmt.Printf("resident MiB at each 10,000: %v, peak %.1f\n", r.memory, peak)
	if r.faults {
		fmt.Printf("faults: %v\n", r.injected)
	}
	lost, excess, err := r.audit()
	violations := r.discord.TakeViolations()
	wrong, wrongCount := r.wrongReplies()
	fmt.Printf("unanswered: %d %v\n", len(r.losses.unanswered), r.losses.byCause())
	fmt.Printf("refused or wrongly answered: %d\n", wrongCount)
	fmt.Printf("answered twice or refused as invalid: %d; scores and runs shown: %d, lost: %d, scored twice: %d\n",
		len(violations), len(r.earned)+len(r.reached), lost, excess)
	if failures := slices.Concat(r.auditFailures(lost, excess), firstFew(wrong), firstFew(r.losses.failures()), firstFew(violations)); len(failures) > 0 {
		err = errors.Join(err, errors.New("the run failed:\n"+strings.Join(failures, "\n")))
	}
	return err
}

// wrongReplies lists the commonest first.
func (r *run) wrongReplies() (lines []string, total int) {
	for _, what := range slices.SortedFunc(maps.Keys(r.wrong), func(a, b string) int { return r.wrong[b] - r.wrong[a] }) {
		lines, total = append(lines, fmt.Sprintf("%d times: %s", r.wrong[what], what)), total+r.wrong[what]
	}
	return lines, total
}

// auditFailures lists what the audit found. An audit that had nothing to look at is a failure too.
func (r *run) auditFailures(lost, excess int) (failures []string) {
	if len(r.earned) == 0 && r.racers+r.voters == 0 {
		failures = append(failures, "no member was shown any points, so none could be audited")
	}
	if len(r.reached) == 0 && r.voters == 0 {
		failures = append(failures, "no member got on in a homework or a race, so no run could be audited")
	}
	if lost+excess > 0 {
		failures = append(failures, fmt.Sprintf("%d scores or runs were lost, and %d were counted twice", lost, excess))
	}
	return failures
}

func firstFew(lines []string) []string { return lines[:min(len(lines), 10)] }

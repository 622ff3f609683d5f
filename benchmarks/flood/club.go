package main

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"sync"
	"sync/atomic"
	"time"

	dt "boardsight/internal/testkit/discordtest"
)

const (
	// These keep every member of the club well within their limit of two interactions a second.
	pupils, drillGap, reportGap = 100, 40 * time.Millisecond, time.Second
	warmUpDrills                = 2 * pupils
)

// A club is the other server, which only wants to get on with its lesson.
type club struct {
	discord *dt.Server
	// drills counts those that have been begun.
	drills atomic.Int64
}

// warmUp gives the report something to show.
func (c *club) warmUp() error {
	var seen experience
	for range warmUpDrills {
		c.drill(&seen)
	}
	return seen.failure
}

// during keeps the club busy until flood returns. It asks on time even while earlier answers are
// late, or a stall would count only once.
func (c *club) during(flood func()) *experience {
	seen, over := new(experience), make(chan struct{})
	go func() {
		defer close(over)
		flood()
	}()
	var asking sync.WaitGroup
	defer asking.Wait()
	for drills, reports := time.Tick(drillGap), time.Tick(reportGap); ; {
		select {
		case <-drills:
			asking.Go(func() { c.drill(seen) })
		case <-reports:
			coach := dt.Member{ID: "2999", Guild: "2", Channel: "2", Manager: true}
			asking.Go(func() {
				seen.time(&seen.reports, func() (*dt.Exchange, error) { return c.discord.Command(coach, "club report") })
			})
		case <-over:
			return seen
		}
	}
}

// drill asks for a puzzle and then for its solution, which is stored as an attempt.
func (c *club) drill(seen *experience) {
	n := int(c.drills.Add(1))
	pupil := dt.Member{ID: fmt.Sprint(2000 + n%pupils), Guild: "2", Channel: "2"}
	posed := seen.time(&seen.drills, func() (*dt.Exchange, error) {
		return c.discord.Command(pupil, "drill", dt.With("kind", "mixed"), dt.With("level", 1+n/pupils%5))
	})
	if posed != nil {
		seen.time(&seen.drills, func() (*dt.Exchange, error) { return c.discord.Tap(pupil, posed, "Show solution") })
	}
}

// An experience is how the club was served.
type experience struct {
	mu              sync.Mutex
	drills, reports waits
	// failure is the first interaction that was refused or lost.
	failure error
}

// time returns the answer to an interaction, or nil if it was refused or lost.
func (e *experience) time(into *waits, send func() (*dt.Exchange, error)) *dt.Message {
	start := time.Now()
	answer, err := answerTo(send())
	took := time.Since(start)
	// A refusal is plain text, and every real reply has an embed.
	if err == nil && len(answer.Embeds) == 0 {
		err = fmt.Errorf("the other server was refused: %s", answer.Text())
	}
	e.mu.Lock()
	defer e.mu.Unlock()
	if err != nil {
		e.failure = cmp.Or(e.failure, err)
		return nil
	}
	*into = append(*into, took)
	return answer
}

func answerTo(x *dt.Exchange, err error) (*dt.Message, error) {
	if err != nil {
		return nil, err
	}
	answer, err := x.WaitFor(5 * time.Minute)
	return answer.Message, err
}

// check reports each promise that was broken.
func (e *experience) check() error {
	failures := []error{e.failure}
	if len(e.drills) == 0 || len(e.reports) == 0 {
		failures = append(failures, errors.New("no drill or no report was answered"))
	}
	if p99 := e.drills.percentile(99); p99 >= mostForDrills {
		failures = append(failures, fmt.Errorf("drills took %v at p99", p99))
	}
	if slowest := e.reports.percentile(100); slowest >= mostForReport {
		failures = append(failures, fmt.Errorf("a report took %v", slowest))
	}
	return errors.Join(failures...)
}

type waits []time.Duration

// percentile is 0 if there are none.
func (w waits) percentile(percent int) time.Duration {
	if len(w) == 0 {
		return 0
	}
	return slices.Sorted(slices.Values(w))[(len(w)*percent+99)/100-1].Round(time.Millisecond)
}

package fair

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"
	"testing/synctest"

	"boardsight/internal/effort"
)

// A relay lets jobs do one part at a time, and notes their order.
type relay struct {
	Queue
	t     *testing.T
	next  chan struct{}
	order []string
}

func inRelay(t *testing.T, want string, arrive func(*relay)) {
	synctest.Test(t, func(t *testing.T) {
		r := &relay{t: t, next: make(chan struct{})}
		arrive(r)
		for len(r.lines) > 0 {
			r.next <- struct{}{}
			synctest.Wait()
		}
		if got := strings.Join(r.order, " "); got != want || len(r.admitted) > 0 {
			t.Errorf("got %q, want %q; still admitted: %v", got, want, r.admitted)
		}
	})
}

// start returns once the job is waiting for something.
func (r *relay) start(job func(context.Context) error) {
	go func() {
		if err := job(r.t.Context()); err != nil {
			r.t.Error(err)
		}
	}()
	synctest.Wait()
}

// parts is work in so many parts of one size.
func (r *relay) parts(name string, count, steps int) func(context.Context) error {
	return func(ctx context.Context) error {
		for range count {
			if err := effort.Spend(ctx, steps); err != nil {
				return err
			}
			<-r.next
			r.order = append(r.order, name)
		}
		return nil
	}
}

func (r *relay) do(guild, user string, work func(context.Context) error) {
	r.start(func(ctx context.Context) error { return r.Do(ctx, guild, user, work) })
}

// holding is work that takes a resource in the middle of a turn.
func (r *relay) holding(resource Resource, work func(context.Context) error) func(context.Context) error {
	return func(ctx context.Context) error {
		// The job is known from the context, so its server and member do not matter.
		return r.Hold(ctx, "", "", resource, func(ctx context.Context) error { return r.Do(ctx, "", "", work) })
	}
}

func TestALongJobGivesWayAfterEachSlice(t *testing.T) {
	inRelay(t, "long long stranger classmate long long second", func(r *relay) {
		r.do("1", "11", r.parts("long", 4, sliceSteps/2))
		r.do("1", "11", r.parts("second", 1, 0))
		r.do("1", "12", r.parts("classmate", 1, 0))
		r.do("2", "21", r.parts("stranger", 1, 0))
	})
}

func TestOnlyOneJobWithAResourceIsPartDoneWhileOthersGetThrough(t *testing.T) {
	memory := Resource{"memory", 1}
	inRelay(t, "first report first first second second", func(r *relay) {
		r.do("1", "11", r.holding(memory, r.parts("first", 3, sliceSteps)))
		r.do("2", "21", r.holding(memory, r.parts("second", 2, sliceSteps)))
		r.do("3", "31", r.parts("report", 1, 0))
	})
}

func TestAServerHasOnePlaceOfAResource(t *testing.T) {
	tables := Resource{"tables", 2}
	inRelay(t, "first stranger first stranger first classmate", func(r *relay) {
		hold := func(guild, user string, work func(context.Context) error) {
			r.start(func(ctx context.Context) error { return r.Hold(ctx, guild, user, tables, work) })
		}
		hold("1", "11", r.parts("first", 3, sliceSteps))
		hold("1", "12", r.parts("classmate", 1, sliceSteps))
		hold("2", "21", r.parts("stranger", 2, sliceSteps))
	})
}

func TestATryNeedsATurnOnlyPastItsFreeSteps(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		// The server's line is full, so whatever needs a turn is refused.
		c := newCrowd()
		for n := range limits[ofServer].most {
			c.ask(t.Context(), "1", fmt.Sprint("busy ", n))
		}
		for user, free := range map[string]int{"idle": freeSteps, "busy 1": fewFreeSteps} {
			var got []error
			err := c.Try(t.Context(), "1", user, func(ctx context.Context) error {
				got = []error{effort.Spend(ctx, free), effort.Spend(ctx, 1)}
				return nil
			})
			if want := []error{nil, errBacklog}; err != nil || !slices.EqualFunc(got, want, errors.Is) {
				t.Errorf("%s: got %v, %v", user, got, err)
			}
		}
		c.finish(t)
	})
}

func TestAMemberHasOneTryAtATime(t *testing.T) {
	inRelay(t, "first stranger first second", func(r *relay) {
		try := func(user string, work func(context.Context) error) {
			r.start(func(ctx context.Context) error { return r.Try(ctx, "1", user, work) })
		}
		try("11", r.parts("first", 2, 1))
		try("11", r.parts("second", 1, 1))
		try("12", r.parts("stranger", 1, 1))
	})
}

func TestAJobThatEndsWhileItWaitsToGoOnLeavesNoTrace(t *testing.T) {
	inRelay(t, "impatient other", func(r *relay) {
		ctx, cancel := context.WithCancel(r.t.Context())
		r.start(func(context.Context) error {
			err := r.Do(ctx, "1", "11", r.holding(Resource{"memory", 1}, r.parts("impatient", 2, sliceSteps)))
			if !errors.Is(err, context.Canceled) {
				r.t.Errorf("got %v", err)
			}
			return nil
		})
		r.do("2", "21", r.parts("other", 1, 0))
		r.next <- struct{}{}
		synctest.Wait()
		cancel()
		synctest.Wait()
	})
}

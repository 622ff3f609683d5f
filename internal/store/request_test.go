package store

import (
	"context"
	"errors"
	"strconv"
	"testing"

	"boardsight/internal/testkit/slow"

	"boardsight/internal/testkit/storetest"
)

func beginRequest(t *testing.T, s *Store) context.Context {
	ctx := WithRequest(t.Context())
	check(t, s.Begin(ctx))
	return ctx
}

func TestNothingThatBeganBeforeADeletionWritesAfterIt(t *testing.T) {
	slow.Test(t)
	for name, c := range map[string]struct {
		remove    func(context.Context, *Store) error
		bystander owner
	}{
		"forget":      {func(ctx context.Context, s *Store) error { return s.Forget(ctx, ada) }, owner{"1", ben}},
		"account off": {func(ctx context.Context, s *Store) error { return s.DropAccount(ctx, ada) }, owner{"1", ben}},
		"erase":       {func(ctx context.Context, s *Store) error { return s.EraseServer(ctx, "1") }, owner{"2", ada}},
	} {
		t.Run(name, func(t *testing.T) {
			storetest.Each(t, func(t *testing.T, url string) {
				slow, other := open(t, url), open(t, url)
				write := func(ctx context.Context, o owner) error {
					return slow.AddToClass(ctx, o.guild, "", []string{o.user}, 9, monday)
				}
				// The first request begins before there is a file.
				for range 2 {
					before := beginRequest(t, slow)
					check(t, c.remove(beginRequest(t, other), other))
					if err := write(before, owner{"1", ada}); !errors.Is(err, ErrErasing) {
						t.Errorf("the slow request got %v", err)
					}
					check(t, errors.Join(write(before, c.bystander), write(beginRequest(t, slow), owner{"1", ada})))
				}
			})
		})
	}
}

func TestARequestMayReplaceAnAccountUnlessItsMemberIsForgotten(t *testing.T) {
	eachStore(t, func(t *testing.T, s *Store) {
		replace := func(ctx context.Context, link string) error {
			return errors.Join(s.DropAccount(ctx, ada), s.SetAccount(ctx, ada, link, monday))
		}
		slow := beginRequest(t, s)
		check(t, errors.Join(s.Forget(t.Context(), ada), replace(beginRequest(t, s), "newer")))
		if err := replace(slow, "older"); !errors.Is(err, ErrErasing) || must(s.Account(t.Context(), ada)) != "newer" {
			t.Errorf("the slow request got %v", err)
		}
	})
}

func TestTheTraceOfADeletionNamesNobodyAndSoonGoes(t *testing.T) {
	eachStore(t, func(t *testing.T, s *Store) {
		ctx := t.Context()
		slots := func() []string { return must(s.texts(ctx, `SELECT slot FROM recent_deletions`)) }
		check(t, errors.Join(s.Forget(ctx, ada), s.DropOldDeletions(ctx, monday), s.DropOldDeletions(ctx, monday.Add(deletionsKept-1e6))))
		if kept := slots(); len(kept) != 1 || must(strconv.Atoi(kept[0])) >= 1<<20 {
			t.Errorf("the slots are %q", kept)
		}
		begun := beginRequest(t, s)
		if check(t, s.DropOldDeletions(ctx, monday.Add(deletionsKept))); len(slots()) > 0 {
			t.Error("it is still there")
		}
		// The count goes on from where it was.
		check(t, s.Forget(ctx, ada))
		if err := s.SetAccount(begun, ada, "link", monday); !errors.Is(err, ErrErasing) {
			t.Errorf("got %v", err)
		}
	})
}

package contest

import (
	"context"
	"slices"
	"strings"

	"boardsight/commands/internal/play"
	"boardsight/commands/internal/refusal"
	"boardsight/internal/chat"
	"boardsight/internal/say/msg"
	"boardsight/internal/store"
)

// ShowClassCommand defines the button to post a puzzle that was missed as a challenge.
func (c *Commands) ShowClassCommand() chat.Command {
	return chat.Command{
		Name: "club show", Summary: msg.ChallengeClassSummary(), ButtonOnly: true, Publishes: true, Audience: chat.Managers,
		Options: []chat.Option{play.PuzzleOption()},
		Run:     c.showClass,
	}
}

// ClassMode is for a challenge that some have missed before, and that scores nothing.
func (c *Commands) ClassMode() play.Mode {
	mode := c.contestMode(challengeName, challengeTitle)
	mode.UsualSubtitle = msg.ChallengeClassTitle()
	return mode
}

func (c *Commands) showClass(ctx context.Context, req chat.Request) (chat.Reply, error) {
	missed, err := c.Player.Find(ctx, req)
	if err != nil {
		return chat.Reply{}, err
	}
	// The report left these out, but its button may be older than what is open now.
	playing, err := c.StillPlayed(ctx, req.Guild)
	switch {
	case err != nil:
		return chat.Reply{}, refusal.CannotSave(err)
	case missed.Summary == "":
		return chat.Reply{}, chat.Refuse(msg.ChallengeClassFromOutside())
	case playing.Includes(store.Likeness{Summary: missed.Summary, Fingerprint: missed.Fingerprint()}):
		return chat.Reply{}, chat.Refuse(msg.ChallengeClassStillPlayed())
	}
	a := store.Assignment{Puzzle: missed.AsDrill(), Summary: missed.Summary, RetryOf: missed.ID}
	a.Blindfold = false
	return c.postChallenge(ctx, req, draft{Assignment: a})
}

// InPlay is what a club is still playing. It goes by what a puzzle shows, since a
// drill or a second try may be a copy of one of them.
type InPlay struct {
	summaries, fingerprints map[string]bool
	// placements are the first fields of the FENs that an open homework may yet deal.
	placements map[string]bool
}

// StillPlayed returns what a club is still playing: the daily puzzles that still score, open challenges, races that
// have not ended, and homework that is not yet due.
func (c *Commands) StillPlayed(ctx context.Context, guild string) (InPlay, error) {
	playing := InPlay{summaries: make(map[string]bool), fingerprints: make(map[string]bool), placements: make(map[string]bool)}
	_, calendar, err := c.Clubs.Calendar(ctx, guild)
	if err != nil {
		return playing, err
	}
	series, err := c.Store.OpenSeries(ctx, guild, c.Clock.Now())
	if err != nil {
		return playing, err
	}
	for _, s := range series {
		for _, fingerprint := range s.Fingerprints {
			playing.fingerprints[fingerprint] = true
		}
		for _, placement := range s.Placements {
			playing.placements[placement] = true
		}
	}
	puzzles, err := c.Store.OpenPuzzles(ctx, guild, calendar.FirstScoringDay(), series)
	for _, p := range puzzles {
		playing.summaries[p.Summary], playing.fingerprints[p.Fingerprint] = true, p.Fingerprint != ""
	}
	return playing, err
}

// Includes reports whether showing a puzzle would give one of them away.
func (p InPlay) Includes(puzzle store.Likeness) bool {
	return p.summaries[puzzle.Summary] || p.fingerprints[puzzle.Fingerprint] ||
		slices.ContainsFunc(strings.Fields(puzzle.Summary), func(word string) bool { return p.placements[word] })
}

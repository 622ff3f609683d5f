package commands

import (
	"cmp"
	"context"

	"boardsight/internal/chat"
	"boardsight/internal/drill"
	"boardsight/internal/store"
)

const usualRaceMinutes, maxRaceMinutes = 5, 10

func (t *trainer) raceCommand() chat.Command {
	return chat.Command{
		Name:     "club race",
		Summary:  "Run a race for club night.",
		Details:  "Posts a Join button, and one for you to start the race. " + raceRules + " The post shows the standings, and ends with a podium.",
		Examples: []chat.Example{{Line: "club race kind:checks minutes:5", Meaning: "five minutes of finding checks"}},
		Options: []chat.Option{
			{Name: "kind", Required: true, Choices: drill.TaskKinds(), Description: "What to race at."},
			{Name: "minutes", Syntax: chat.Integer, Min: 1, Max: maxRaceMinutes, Description: "How long it lasts. Left out, it is 5."},
			levelOption("club race checks", "it rises from puzzle to puzzle."), pieceOption("club race route"),
		},
		Audience: chat.Managers,
		Run:      t.setRace,
	}
}

func (t *trainer) setRace(ctx context.Context, req chat.Request) (chat.Reply, error) {
	spec := readSpec(req.Args, drill.Find(req.Text("kind")))
	if _, option, reason := spec.Suiting(); reason != "" {
		return chat.Reply{}, req.Refuse(option, "%s", reason)
	}
	race := store.Series{Source: store.Race, Tasks: []drill.Task{{Spec: spec}}, Minutes: cmp.Or(req.Int("minutes"), usualRaceMinutes)}
	if err := t.addSeries(ctx, req, &race, nil); err != nil {
		return chat.Reply{}, err
	}
	reply := racePost(race, nil, memberNames{})
	if advice := t.whyNoEdits(ctx, req); advice != "" {
		reply.Aside = &chat.Reply{Title: "I cannot show live standings here", Body: advice + "\nThe race works all the same. When its time is up, End now shows the podium."}
	}
	return reply, nil
}

func (t *trainer) startRaceCommand() chat.Command {
	return t.raceControl("club start", "Start a race.", func(ctx context.Context, req chat.Request, race store.Series) error {
		return t.store.StartRace(ctx, race.ID, req.Sent, t.clock.Now().Add(race.RaceTimes().Length))
	})
}

func (t *trainer) endRaceCommand() chat.Command {
	return t.raceControl("club end", "End a race now.", func(ctx context.Context, _ chat.Request, race store.Series) error {
		return t.store.CloseSeries(ctx, race.ID, t.clock.Now())
	})
}

// raceControl is a coach's button, which changes a race and shows its post afresh.
func (t *trainer) raceControl(name, summary string, change func(context.Context, chat.Request, store.Series) error) chat.Command {
	return chat.Command{
		Name: name, Summary: summary, ButtonOnly: true, Rewrites: true, Audience: chat.Managers, Options: []chat.Option{seriesOption()},
		Run: func(ctx context.Context, req chat.Request) (chat.Reply, error) {
			race, err := t.findSeries(ctx, req, store.Race)
			if err != nil {
				return chat.Reply{}, err
			}
			if err := change(ctx, req, race); err != nil {
				return chat.Reply{}, cannotSave(err)
			}
			_, reply, err := t.currentRacePost(ctx, req.Origin, race.ID)
			if err != nil {
				return chat.Reply{}, cannotSave(err)
			}
			return reply, nil
		},
	}
}

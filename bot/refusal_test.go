package bot

import (
	"context"
	"net/http"
	"strings"
	"testing"

	"boardsight/internal/chat"
	"boardsight/internal/say"
	"boardsight/internal/say/msg"
	dt "boardsight/internal/testkit/discordtest"
	"boardsight/internal/testkit/slow"
)

var (
	unknownMessage = dt.Fault{Status: http.StatusNotFound, Body: `{"code":10008,"message":"Unknown Message"}`}
	serverError    = dt.Fault{Status: http.StatusInternalServerError}
)

type intercept = func(dt.Request) *dt.Fault

// refuseSlowly lets a deferred command fail, and returns once the bot has done all that it will.
func (r *rig) refuseSlowly(x *dt.Exchange, timers int, faults intercept) {
	r.t.Helper()
	r.postpone(x, timers)
	r.discord.Intercept(faults)
	r.release <- chat.Refuse(say.Text("no good"))
	r.stop()
	if err := r.result(); err != nil {
		r.t.Fatal(err)
	}
}

func TestARefusalAfterAPublicThinkingIsAlwaysSeen(t *testing.T) {
	slow.Test(t)
	const always = 99
	for name, c := range map[string]struct {
		faults  intercept
		private bool
		// left is what stays in the channel.
		left string
	}{
		"all is well":              {private: true},
		"the note is slow to land": {faults: failing(dt.EditResponse, 2, serverError), private: true},
		"the follow-up is lost":    {faults: failing(dt.FollowUp, 2, dt.Fault{Drop: true}), private: true},
		"the note will not go":     {faults: failing(dt.DeleteResponse, always, serverError), private: true, left: msg.BotPublicNote().English()},
		"the note is unconfirmed": {
			faults: failing(dt.EditResponse, always, dt.Fault{Drop: true, AfterEffect: true}), private: true, left: msg.BotPublicNote().English(),
		},
		"no follow-up is taken": {faults: failing(dt.FollowUp, always, unknownMessage), left: "no good"},
		"follow-ups are down":   {faults: failing(dt.FollowUp, always, serverError), left: "no good"},
		"edits are down":        {faults: failing(dt.EditResponse, always, serverError), left: "no good"},
	} {
		t.Run(name, func(t *testing.T) {
			r := newRig(t, dt.Options{}).start()
			x := must(r.discord.Command(r.pupil.Member, "slow"))
			r.refuseSlowly(x, 1, c.faults)
			if got := x.SoFar(); got.Message == nil || got.Text() != "no good" || got.Private != c.private {
				t.Errorf("the member sees %+v", got.Message)
			}
			left := ""
			if m := x.Original(); m != nil {
				left = m.Text()
			}
			if left != c.left {
				t.Errorf("the channel sees %q, want %q", left, c.left)
			}
		})
	}
}

func TestARefusalFollowsUpIfItsPrivateThinkingIsGone(t *testing.T) {
	r := newRig(t, dt.Options{}).start()
	x := must(r.discord.Command(r.pupil.Member, "slow", dt.With("private", true)))
	r.refuseSlowly(x, 1, failing(dt.EditResponse, 1, unknownMessage))
	if got := x.SoFar(); got.Message == nil || got.Text() != "no good" || !got.Private {
		t.Errorf("the member sees %+v", got.Message)
	}
}

func TestARefusedTapThatCannotFollowUpWritesOnlyOnAPrivateMessage(t *testing.T) {
	for _, private := range []bool{true, false} {
		r := newRig(t, dt.Options{}).start()
		first := r.pupil.Command("echo", dt.With("private", private))
		x := must(r.discord.Tap(r.pupil.Member, first.Message, "Slowly"))
		r.refuseSlowly(x, 2, failing(dt.FollowUp, 1, unknownMessage))
		if got := x.Original(); strings.Contains(got.Text(), "no good") != private || len(got.Buttons) != 2 || len(got.Files) != 1 {
			t.Errorf("private %v: the tapped message is now %+v", private, got)
		}
	}
}

func TestAnAsideThatMayHaveArrivedIsNotRepeated(t *testing.T) {
	slow.Test(t)
	r := newRig(t, dt.Options{})
	r.config.App.Commands = append(r.config.App.Commands, chat.Command{
		Name: "whisper", Summary: say.Text("A toy."),
		Run: func(context.Context, chat.Request) (chat.Reply, error) {
			return chat.Reply{Title: say.Text("aloud"), Aside: &chat.Reply{Title: say.Text("aside")}}, nil
		},
	})
	r.start().discord.Intercept(failing(dt.FollowUp, 9, dt.Fault{Drop: true, AfterEffect: true}))
	r.pupil.Command("whisper")
	r.stop()
	if err := r.result(); err != nil || r.discord.State().Requests[dt.FollowUp] != 1 {
		t.Errorf("error %v, requests %v", err, r.discord.State().Requests)
	}
}

func TestAGuessIsAnsweredWhereTheCommandWouldHaveBeen(t *testing.T) {
	r := newRig(t, dt.Options{})
	toy := *r.config.App.Command("echo")
	toy.Name, toy.Run = "spell", func(_ context.Context, req chat.Request) (chat.Reply, error) {
		if req.Text("text") == "the" {
			return chat.Reply{Title: say.Text("spelt"), Buttons: [][]chat.Button{{{Label: say.Text("Slip"), Line: "spell thx"}}}}, nil
		}
		tooLong := chat.Guess{Typed: "thx", Meant: strings.Repeat("x", chat.MaxButtonLine)}
		return chat.Reply{}, req.Refuse("text", say.Text("no good"), chat.Guess{Typed: "thx", Meant: "the"}, tooLong)
	}
	r.config.App.Commands = append(r.config.App.Commands, toy)
	r.start()
	for _, private := range []bool{false, true} {
		refusal := r.pupil.Command("spell", dt.With("text", "thx"), dt.With("private", private))
		if !refusal.Private || len(refusal.Buttons) != 1 {
			t.Fatalf("the refusal is %+v", refusal.Message)
		}
		got := r.pupil.Tap(refusal.Message, "the")
		if got.Text() != "spelt" || got.Private != private {
			t.Errorf("private %v: got %+v", private, got.Message)
		}
		if slip := r.pupil.Tap(got.Message, "Slip"); len(slip.Buttons) > 0 {
			t.Errorf("a button's refusal offers %+v", slip.Buttons)
		}
	}
}

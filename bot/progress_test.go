package bot

import (
	"net/http"
	"slices"
	"testing"

	"boardsight/internal/chat"
	"boardsight/internal/say"
	dt "boardsight/internal/testkit/discordtest"
)

func (r *rig) tellProgress(texts ...string) {
	for _, text := range texts {
		(*r.tell.Load())(say.Text(text))
	}
}

func TestSlowWorkShowsItsLatestProgressAndThenItsAnswer(t *testing.T) {
	for _, private := range []bool{true, false} {
		r := newRig(t, dt.Options{}).start()
		r.clock.Hurry(nil)
		x := must(r.discord.Command(r.pupil.Member, "slow", dt.With("private", private)))
		r.postpone(x, 1)
		r.tellProgress("10%")
		r.clock.Await(t, progressGap, 1)
		r.tellProgress("20%", "30%")
		r.clock.Advance(progressGap)
		if got := must(x.AwaitCaptions(2)); !slices.Equal(got, []string{"10%", "30%"}) {
			t.Errorf("it showed %q", got)
		}
		r.release <- nil
		if got := must(x.Wait()); got.Content != "" || got.Embeds[0].Title != "at last" || got.Private != private {
			t.Errorf("it ends as %+v", got.Message)
		}
	}
}

func TestARefusalTakesTheProgressOffATappedMessage(t *testing.T) {
	r := newRig(t, dt.Options{}).start()
	x := must(r.discord.Tap(r.pupil.Member, r.pupil.Command("echo").Message, "Slowly"))
	r.postpone(x, 2)
	r.tellProgress("10%")
	must(x.AwaitCaptions(1))
	r.release <- chat.Refuse(say.Text("no good"))
	if got := must(x.AwaitCaptions(2)); got[1] != "" || must(x.Wait()).Text() != "no good" || len(x.Original().Buttons) != 2 {
		t.Errorf("its captions were %q, and it is now %+v", got, x.Original())
	}
}

func TestProgressThatLandsAfterTheAnswerIsTakenOffIt(t *testing.T) {
	for looksBefore := range strayChecks {
		r := newRig(t, dt.Options{}).start()
		r.clock.Hurry(nil)
		lands := make(chan struct{})
		r.discord.Intercept(failing(dt.EditResponse, 1, dt.Fault{Status: http.StatusGatewayTimeout, Lands: lands}))
		x := must(r.discord.Command(r.pupil.Member, "slow"))
		r.postpone(x, 1)
		r.tellProgress("10%")
		r.clock.Await(t, progressGap, 1)
		r.tellProgress("20%") // a second edit that went astray would be one more to watch for
		r.clock.Advance(progressGap)
		r.clock.Await(t, progressGap, 1)
		r.release <- nil
		must(x.Wait())
		for _, pause := range strayChecks[:looksBefore] {
			r.clock.Await(t, pause, 1)
			r.clock.Advance(pause)
		}
		r.clock.Await(t, strayChecks[looksBefore], 1)
		lands <- struct{}{}
		<-lands
		r.clock.Advance(strayChecks[looksBefore])
		if got := must(x.AwaitCaptions(2)); !slices.Equal(got, []string{"10%", ""}) || x.Original().Embeds[0].Title != "at last" {
			t.Errorf("its captions were %q, and it is now %+v", got, x.Original())
		}
	}
}

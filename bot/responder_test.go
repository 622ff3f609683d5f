package bot

import (
	"context"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"boardsight/internal/chat"
	"boardsight/internal/say"
	dt "boardsight/internal/testkit/discordtest"
	"boardsight/internal/testkit/slow"
)

func TestAnyReplyFitsDiscordsLimits(t *testing.T) {
	r := newRig(t, dt.Options{}).start()
	got := r.pupil.Command("echo", dt.With("text", strings.Repeat("😀", 3000)))
	if got.Private || len(got.Files) != 1 || !strings.HasPrefix(got.Files[0].Alt, "echo 😀") {
		t.Errorf("got %+v", got.Message)
	}
}

func TestAPanicIsContainedAndMasked(t *testing.T) {
	r := newRig(t, dt.Options{}).start()
	for _, name := range []string{"boom", "smudge"} {
		if got := r.pupil.Command(name); !got.Private || !strings.Contains(got.Text(), "went wrong") || strings.Contains(got.Text(), "inner") {
			t.Errorf("/%s: got %+v", name, got.Message)
		}
	}
	if got := r.pupil.Answer(r.discord.Type(r.pupil.Member, "echo", dt.With("text", "a"))); got.Response != dt.Suggestions {
		t.Errorf("autocomplete got %+v", got)
	}
	r.expectEcho()
	r.stop()
	if err := r.result(); err != nil || !strings.Contains(r.log.String(), "inner workings") {
		t.Errorf("error %v, log:\n%s", err, r.log.String())
	}
}

func TestACommandsFaultIsLoggedEvenIfItsRefusalIsNotDelivered(t *testing.T) {
	r := newRig(t, dt.Options{}).start()
	r.discord.Intercept(failing(dt.Callback, 1, dt.Fault{Status: 404, Body: `{"code":10062}`}))
	must(r.discord.Command(r.pupil.Member, "boom"))
	r.log.Await(t, "an interaction was (not) completed")
	if log := r.log.String(); !strings.Contains(log, "inner workings") {
		t.Errorf("the panic is not in the log:\n%s", log)
	}
}

func TestTheAskersTapUpdatesAndAnothersGivesAPrivateCopy(t *testing.T) {
	r := newRig(t, dt.Options{}).start()
	first := r.pupil.Command("echo")
	own := r.pupil.Tap(first.Message, "Again")
	if own.Response != dt.Update || own.ID != first.ID || len(own.Files) != 1 || string(own.Files[0].Content) != "echo again" {
		t.Errorf("the asker got %+v", own.Message)
	}
	other := r.discord.Client(t, dt.Member{ID: "12", Guild: "1", Channel: "5"})
	copied := other.Tap(first.Message, "Again")
	if copied.Response != dt.NewMessage || !copied.Private {
		t.Errorf("another member got %+v", copied.Message)
	}
	if again := other.Tap(copied.Message, "Again"); again.ID != copied.ID {
		t.Errorf("a tap on the copy made a new message")
	}
}

func TestAnUpdateKeepsNothingOfTheOldMessage(t *testing.T) {
	r := newRig(t, dt.Options{}).start()
	tap := must(r.discord.Send(r.pupil.Member, 3, r.pupil.Command("echo").Message, map[string]any{"custom_id": "1|bare"}))
	if got := must(tap.Wait()); got.Response != dt.Update || len(got.Buttons)+len(got.Files) > 0 || strings.Contains(got.Text(), "echo") {
		t.Errorf("got response %d with %+v", got.Response, got.Message)
	}
}

func TestSlowWorkIsDeferred(t *testing.T) {
	refusal := chat.Refuse(say.Text("no good"))
	for name, c := range map[string]struct {
		private, tap bool
		err          error
		response     int
		wantPrivate  bool
		want         string
	}{
		"public":        {response: dt.DeferredMessage, want: "at last"},
		"private":       {private: true, response: dt.DeferredMessage, wantPrivate: true, want: "at last"},
		"tap":           {tap: true, response: dt.DeferredUpdate, want: "at last"},
		"public error":  {err: refusal, response: dt.DeferredMessage, wantPrivate: true, want: "no good"},
		"private error": {private: true, err: refusal, response: dt.DeferredMessage, wantPrivate: true, want: "no good"},
		"tap error":     {tap: true, err: refusal, response: dt.DeferredUpdate, wantPrivate: true, want: "no good"},
	} {
		t.Run(name, func(t *testing.T) {
			r := newRig(t, dt.Options{}).start()
			first := r.pupil.Command("echo")
			var x *dt.Exchange
			if c.tap {
				x = must(r.discord.Tap(r.pupil.Member, first.Message, "Slowly"))
			} else {
				x = must(r.discord.Command(r.pupil.Member, "slow", dt.With("private", c.private)))
			}
			response := r.postpone(x, 2)
			r.expectEcho()
			r.release <- c.err
			if got := must(x.Wait()); response != c.response || got.Private != c.wantPrivate || !strings.Contains(got.Text(), c.want) {
				t.Errorf("got response %d, then %+v", response, got.Message)
			}
		})
	}
}

func TestWorkIsCancelledWhenItsAnswerCannotBeDelivered(t *testing.T) {
	r := newRig(t, dt.Options{}).start()
	must(r.discord.Command(r.pupil.Member, "slow"))
	r.clock.Await(t, deferAfter, 1)
	r.clock.Advance(4 * time.Second)
	<-r.cancelled
	if calls := r.discord.State().Requests[dt.Callback]; calls != 1 {
		t.Errorf("an expired interaction got %d callbacks", calls)
	}
}

func TestARepeatedDeliveryIsAnsweredOnce(t *testing.T) {
	slow.Test(t)
	r := newRig(t, dt.Options{}).start()
	x := must(r.discord.Command(r.pupil.Member, "echo"))
	if err := r.discord.Repeat(x, ""); err != nil {
		t.Fatal(err)
	}
	r.expectEcho()
	r.stop()
	if err := r.result(); err != nil || r.discord.State().Requests[dt.Callback] != 2 {
		t.Errorf("error %v, requests %v", err, r.discord.State().Requests)
	}
}

func TestOddInteractionsAreStillAnswered(t *testing.T) {
	r := newRig(t, dt.Options{}).start()
	on := r.pupil.Command("echo").Message
	type object = map[string]any
	label := object{"type": 18, "component": object{"type": 4, "custom_id": "1|echo", "value": "labelled"}}
	for want, x := range map[string]*dt.Exchange{
		"echo labelled":         must(r.discord.Send(r.pupil.Member, 5, on, object{"custom_id": "form|text|0", "components": []object{label}})),
		"echo 12":               must(r.discord.Send(r.pupil.Member, 2, nil, object{"name": "echo", "options": []object{{"name": "text", "type": 3, "value": 12}}})),
		"echo partly":           must(r.discord.Send(r.pupil.Member, 3, on, object{"custom_id": "1|echo partly", "components": "of no known shape"})),
		"who is asking":         must(r.discord.Command(dt.Member{Channel: "5"}, "echo")),
		"do not know":           must(r.discord.Send(r.pupil.Member, 3, on, object{"custom_id": "2|echo"})),
		"no command `vanished`": must(r.discord.Send(r.pupil.Member, 2, nil, object{"name": "vanished"})),
	} {
		if got := must(x.Wait()); !strings.Contains(got.Text(), want) {
			t.Errorf("got %q, want %q", got.Text(), want)
		}
	}
}

func TestOneMemberCannotTakeTheWholeBot(t *testing.T) {
	r := newRig(t, dt.Options{}).start()
	for range memberBurst {
		r.expectEcho()
	}
	if got := r.pupil.Command("echo"); !got.Private || got.Text() != errTooFast.Message.English() {
		t.Errorf("past the limit: %+v", got.Message)
	}
	if got := r.discord.Client(t, dt.Member{ID: "12", Channel: "6"}).Command("echo"); got.Private {
		t.Errorf("somebody else, in a DM: %+v", got.Message)
	}
	r.clock.Advance(time.Second)
	r.expectEcho()
}

func TestOverloadIsRefusedPolitely(t *testing.T) {
	slow.Test(t)
	r := newRig(t, dt.Options{}).start()
	for i := range maxRunning {
		must(r.discord.Command(dt.Member{ID: strconv.Itoa(100 + i), Channel: "6"}, "slow"))
		<-r.started
	}
	if got := r.pupil.Command("echo"); !got.Private || got.Text() != errOverloaded.Message.English() {
		t.Errorf("got %+v", got.Message)
	}
	close(r.release)
}

func TestMemoryForMembersAndIDsIsBounded(t *testing.T) {
	members, recent, now := newMemberLimits(), newRecentIDs(), time.Now()
	for members.allow("greedy", now) {
	}
	for i := range 3 * maxMembers {
		members.allow(strconv.Itoa(i), now)
		recent.add(strconv.Itoa(i))
	}
	if members.byUser.Len() > maxMembers || recent.seen.Len() > maxRecentIDs || members.allow("greedy", now) {
		t.Errorf("%d members and %d IDs are kept, or a limit was forgotten", members.byUser.Len(), recent.seen.Len())
	}
}

func TestStoppingFinishesTheAnswersInFlight(t *testing.T) {
	slow.Test(t)
	r := newRig(t, dt.Options{}).start()
	x := must(r.discord.Command(r.pupil.Member, "slow"))
	r.postpone(x, 1)
	r.stop()
	r.await(func(s dt.State) bool { return slices.Contains(s.Goodbyes, 1000) })
	r.release <- nil
	if got := must(x.Wait()); !strings.Contains(got.Text(), "at last") || r.result() != nil {
		t.Errorf("got %q, error %v", got.Text(), r.err)
	}
}

func TestStoppingDoesNotWaitForEver(t *testing.T) {
	slow.Test(t)
	r := newRig(t, dt.Options{})
	stuck := make(chan struct{})
	defer close(stuck)
	r.config.App.TimedWork = func(context.Context, chat.Discord) { <-stuck }
	x := must(r.start().discord.Command(r.pupil.Member, "slow"))
	r.postpone(x, 1)
	asked := r.clock.Now()
	r.stop()
	r.clock.Await(t, finishTime, 1)
	r.clock.Advance(finishTime)
	if got := must(x.Wait()); !got.Private || got.Text() != errStopping.Message.English() {
		t.Errorf("got %+v", got.Message)
	}
	r.clock.Await(t, farewellTime, 1)
	r.clock.Advance(farewellTime)
	if err := r.result(); err != nil || r.clock.Now().Sub(asked) >= 10*time.Second {
		t.Errorf("error %v after %v", err, r.clock.Now().Sub(asked))
	}
}

package bot

import (
	"context"
	"encoding/json"
	"errors"
	"runtime"
	"sync"
	"sync/atomic"
	"time"

	"github.com/bwmarrin/discordgo"

	"boardsight/internal/chat"
	"boardsight/internal/say/msg"
)

const (
	// Discord wants a first response within 3 s, travel and upload included.
	deferAfter = 1250 * time.Millisecond
	// An interaction's token lasts 15 minutes; after that nothing can be delivered.
	answerTime = 14 * time.Minute
	afterTime  = time.Minute
	maxRunning = 512
)

var (
	errTooFast    = &chat.Error{Cause: chat.Busy, Message: msg.BotTooFast()}
	errOverloaded = &chat.Error{Cause: chat.Busy, Message: msg.BotOverloaded()}
	errStopping   = &chat.Error{Cause: chat.Busy, Message: msg.BotRestarting()}
	errTooSlow    = &chat.Error{Cause: chat.GaveUp, Message: msg.BotTooSlow()}
)

// A responder gives each interaction exactly one first response, whichever way
// it arrived.
type responder struct {
	*bot
	members *memberLimits
	recent  *recentIDs
	running atomic.Int64
	// drawing lets as many pictures be drawn at once as there are cores. Any more would only cost memory.
	drawing chan struct{}

	work       context.Context
	cancelWork context.CancelCauseFunc

	mu       sync.Mutex
	closed   bool
	inFlight sync.WaitGroup
}

func newResponder(b *bot) *responder {
	r := &responder{bot: b, members: newMemberLimits(), recent: newRecentIDs(), drawing: make(chan struct{}, runtime.GOMAXPROCS(0))}
	r.work, r.cancelWork = context.WithCancelCause(context.Background())
	return r
}

// interrupt ends the work in flight; each asker is told why.
func (r *responder) interrupt() { r.cancelWork(errStopping) }

// wait takes no more interactions, and returns when those in flight are done.
func (r *responder) wait() {
	r.mu.Lock()
	r.closed = true
	r.mu.Unlock()
	r.inFlight.Wait()
}

// accept starts on an interaction. The channel closes once it has had its first
// response, or never will.
func (r *responder) accept(raw []byte) <-chan struct{} {
	x := &exchange{api: r.api, in: new(interaction), responded: make(chan struct{})}
	err := json.Unmarshal(raw, x.in)
	began := whenSent(x.in.ID, r.Clock.Now())
	x.age = func() time.Duration { return r.Clock.Now().Sub(began) }
	if err != nil {
		// What could be decoded is usually enough to answer with.
		r.Log.Warn("an interaction is not in the form that I know", "error", err)
	}
	r.mu.Lock()
	defer r.mu.Unlock()
	if r.closed || x.in.ID == "" || x.in.Token == "" || !r.recent.add(x.in.ID) {
		x.markResponded()
		return x.responded
	}
	r.inFlight.Go(func() {
		defer x.markResponded()
		if err := r.handle(x); err != nil {
			r.Log.Warn("an interaction was not completed", "id", x.in.ID, "error", err)
		}
	})
	return x.responded
}

// A result is a command's reply, ready to send, or its error.
type result struct {
	command string
	message message
	aside   *message
	posted  func(ctx context.Context, message string) error
	after   func(context.Context) error
	err     error
}

func (r *responder) handle(x *exchange) (err error) {
	defer chat.Recover(&err)
	start := r.Clock.Now()
	res, err := r.answer(x)
	outcome := "ok"
	if res.err != nil {
		e := chat.Explain(res.err)
		outcome = string(e.Cause)
		if e.Err != nil {
			r.Log.Error("a command failed", "command", res.command, "error", e.Err)
		}
	}
	if err != nil {
		outcome = "undelivered"
	}
	took := r.Clock.Now().Sub(start)
	r.metrics.observe(res.command, outcome, took)
	r.Log.Debug("interaction", "command", res.command, "outcome", outcome, "took", took)

	if res.after != nil {
		ctx, cancel := context.WithTimeout(r.work, afterTime)
		defer cancel()
		err = errors.Join(err, res.after(ctx))
	}
	return errors.Join(err, r.removeStrayProgress(x))
}

// answer runs the interaction's command and responds. The command's own error is in
// the result, and the error returned means that a response did not reach Discord.
func (r *responder) answer(x *exchange) (result, error) {
	if x.in.Type == discordgo.InteractionApplicationCommandAutocomplete {
		return result{command: "autocomplete"}, x.suggest(r.suggestions(x.in))
	}
	call, err := r.admit(x.in)
	r.chooseLanguages(x, !errors.Is(err, errTooFast) && !errors.Is(err, errOverloaded))
	res := result{command: "unknown", err: err}
	if name, _ := x.in.command(); call.Command != nil {
		res.command = call.Command.Name
	} else if r.App.Command(name) != nil {
		res.command = name
	}
	if err != nil {
		return res, x.refuse(err)
	}
	if form := call.Form(); form != nil && x.in.Type == discordgo.InteractionMessageComponent {
		return res, x.showForm(*form)
	}
	return r.run(x, call)
}

// chooseLanguages uses the language of the member's app, unless they have chosen another. The database is given
// only a moment, since /queen must be answered even when it is down. lookUp is false for an interaction that is
// refused because of load, so that a flood does not reach the database.
func (r *responder) chooseLanguages(x *exchange, lookUp bool) {
	const moment = 300 * time.Millisecond
	if x.language = x.in.appLanguage(); !lookUp {
		return
	}
	ctx, cancel := context.WithTimeout(r.work, moment)
	defer cancel()
	chosen := r.App.Chosen(ctx, x.in.GuildID, x.in.userID())
	if x.clubLanguage = chosen.Club; chosen.Member != nil {
		x.language = *chosen.Member
	}
}

// suggestions completes the option that is being typed. After a panic it offers nothing, so that Discord still gets a response.
func (r *responder) suggestions(in *interaction) (lines []string) {
	var err error
	defer func() {
		if err != nil {
			r.Log.Error("autocomplete failed", "error", err)
		}
	}()
	defer chat.Recover(&err)
	name, options := in.command()
	for _, o := range options {
		if o.Focused {
			lines = r.App.Suggest(name, o.Name, o.text())
		}
	}
	return lines
}

func (r *responder) admit(in *interaction) (call chat.Call, err error) {
	defer chat.Recover(&err)
	switch {
	case in.userID() == "":
		return call, chat.Refuse(msg.BotUnknownAsker())
	case !r.members.allow(in.userID(), r.Clock.Now()):
		return call, errTooFast
	case r.running.Load() >= maxRunning:
		return call, errOverloaded
	}
	return in.call(r.App)
}

// run answers at once if it can, and otherwise defers and answers later.
func (r *responder) run(x *exchange, call chat.Call) (result, error) {
	ctx, cancel := context.WithTimeoutCause(r.work, answerTime, errTooSlow)
	defer cancel()
	results, news := make(chan result, 1), make(latestNews, 1)
	r.running.Add(1)
	go func() {
		defer r.running.Add(-1)
		results <- r.prepare(ctx, call, x, news)
	}()

	res := result{command: call.Command.Name}
	// News is shown only once the reply has been deferred, and then with a gap after each.
	var toShow latestNews
	for late := r.Clock.After(deferAfter); ; {
		select {
		case <-late:
			if toShow = news; x.deferred {
				continue
			}
			// The reply is placed as late as possible, since until then the command may make it private.
			if err := x.postpone(x.in.placementFor(call)); err != nil {
				return res, err // This cancels the work, since nobody can receive its answer.
			}
			continue
		case latest := <-toShow:
			x.showProgress(latest)
			toShow, late = nil, r.Clock.After(progressGap)
			continue
		case res = <-results:
		case <-ctx.Done():
			res.err = ctx.Err()
		}
		if res.err != nil && ctx.Err() != nil {
			res.err = context.Cause(ctx)
		}
		if res.err != nil {
			return res, x.refuse(res.err)
		}
		err := x.deliver(x.in.placementFor(call), res.message)
		if err == nil && res.posted != nil {
			r.tellWherePosted(x, res)
		}
		if err == nil && res.aside != nil {
			err = x.followUp(*res.aside)
		}
		return res, err
	}
}

// tellWherePosted gives the command the ID of its reply. A failure is only logged, since the first tap on the post gives the ID too.
func (r *responder) tellWherePosted(x *exchange, res result) {
	ctx, cancel := context.WithTimeout(r.work, callbackTime)
	defer cancel()
	message, err := x.response(ctx)
	if err == nil {
		err = res.posted(ctx, message.ID)
	}
	if err != nil {
		r.Log.Warn("cannot note where a reply was posted", "command", res.command, "error", err)
	}
}

func (r *responder) prepare(ctx context.Context, call chat.Call, x *exchange, news latestNews) (res result) {
	res.command = call.Command.Name
	defer chat.Recover(&res.err)
	reply, err := r.runCommand(ctx, call, x, news)
	if err != nil {
		res.err = err
		return res
	}
	r.drawing <- struct{}{}
	defer func() { <-r.drawing }()
	language := x.language
	if reply.Club != "" || reply.Posted != nil || x.in.postsForClass(call) {
		language = x.clubLanguage
	} else if reply.Language != nil {
		language = *reply.Language
	}
	res.message, res.posted, res.after = messageOf(reply, language), reply.Posted, reply.After
	if reply.Aside != nil {
		res.aside = new(messageOf(*reply.Aside, x.language))
	}
	return res
}

func (r *responder) runCommand(ctx context.Context, call chat.Call, x *exchange, news latestNews) (reply chat.Reply, err error) {
	in := x.in
	from := in.origin(r.discord)
	from.Language, from.ClubLanguage, from.Progress, from.Attached = x.language, x.clubLanguage, news.replace, in.attached(r.api)
	if in.typed() {
		from.TypedIn = x.language
	}
	if call.Command.OnMessage {
		from.Target = in.Data.Resolved.Messages[in.Data.TargetID].message(r.api)
	}
	if from.Guild != "" {
		r.discord.met.noteAll(in, from)
		from.Allowed = func(ctx context.Context, command string) (bool, error) {
			allowed, err := r.discord.serverAllows(ctx, in, command)
			if err != nil {
				return false, &chat.Error{Cause: chat.Unavailable, Err: err, Message: msg.BotCannotCheckAllowed()}
			}
			return allowed, nil
		}
	}
	return call.Run(ctx, from)
}

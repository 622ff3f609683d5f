package lesson

import (
	"context"
	"math"
	"slices"
	"strconv"

	"boardsight/commands/internal/refusal"
	"boardsight/commands/internal/server"
	"boardsight/internal/chat"
	"boardsight/internal/explain"
	"boardsight/internal/keypad"
	"boardsight/internal/say"
	"boardsight/internal/say/msg"
	"boardsight/internal/store"
	"boardsight/render"
)

// resumeButton returns the button that ends a vote, and with it any game against the bot.
func (l *lesson) resumeButton(label say.Message) chat.Button {
	if l.InGame() {
		label = msg.LessonStopGame()
	}
	return l.button(label, resume)
}

func (l *lesson) votingBoard(card explain.Card) chat.Reply {
	card.Title, card.Footer = msg.LessonWhatWouldYouPlay(l.Position().Turn()), say.Message{}
	card.Lines = slices.Insert(card.Lines, 0, msg.LessonVoters(l.row.Voters))
	reply := l.withWords(card)
	vote := chat.Button{Label: msg.LessonVote(), Line: l.line("vote"), Style: chat.Primary}
	reply.Buttons = [][]chat.Button{{vote, l.button(msg.LessonShowVotes(), showVotes), l.resumeButton(msg.LessonCancelVote())}}
	return reply
}

func (l *lesson) countedBoard(card explain.Card) chat.Reply {
	const mostListed = 6
	p, counts := l.Position(), l.Vote.Counts
	name := func(uci string) say.Message { return explain.NameMove(p, uci) }
	// Other arrows could be mistaken for votes.
	card.Diagram = explain.Position(l.Moment()).Diagram
	explain.DrawTally(card.Diagram, p, counts)
	card.Title, card.Lines, card.Footer = msg.LessonVotesTitle(), []say.Message{explain.ListTally(counts, mostListed, name)}, say.Message{}
	reply := card.Reply()
	if len(counts) > 1 {
		menu := chat.Menu{Placeholder: msg.LessonPlayAnother(), Line: l.control(playMove) + " menu:1 text:"}
		for _, count := range counts[1:min(len(counts), 1+chat.MaxChoices)] {
			menu.Choices = append(menu.Choices, chat.Choice{Label: msg.LessonVotedMove(name(count.Answer), count.People), Value: count.Answer})
		}
		reply.Menus = []chat.Menu{menu}
	}
	winner, _ := p.ParseUCI(counts[0].Answer)
	reply.Buttons = [][]chat.Button{
		{{Label: msg.LessonPlay(p.SAN(winner)), Line: l.playLine(winner), Style: chat.Primary}, l.moveButton(msg.LessonMove())},
		{{Label: msg.LessonWhoChose(), Line: l.line("club voters")}, l.resumeButton(msg.LessonHideVotes())},
	}
	return reply
}

func (c *Commands) showVotes(ctx context.Context, t *tap) (*chat.Reply, error) {
	if t.row.Voters == 0 {
		return nil, chat.Refuse(msg.LessonNoVotesYet())
	}
	votes, err := c.Store.CloseVote(ctx, t.row)
	if err != nil {
		return nil, refusal.CannotSave(err)
	}
	var moves []string
	for _, vote := range votes {
		moves = append(moves, vote.Move)
	}
	// A message after each move of a game would push the board off the coach's screen.
	if t.Count(moves); !t.InGame() {
		t.aside = new(t.whoChose(ctx, t.Origin, votes))
	}
	return nil, nil
}

func (c *Commands) votersCommand() chat.Command {
	return c.coachButton("club voters", msg.LessonVotersSummary(), func(ctx context.Context, req chat.Request, l *lesson) (chat.Reply, error) {
		if l.Vote.Counts == nil {
			return chat.Reply{}, chat.Refuse(msg.LessonVotesGone())
		}
		votes, err := c.Store.Votes(ctx, l.row.ID)
		return l.whoChose(ctx, req.Origin, votes), refusal.CannotSave(err)
	})
}

// whoChose names the voters for each move. Only a coach may see it.
func (l *lesson) whoChose(ctx context.Context, from chat.Origin, votes []store.Vote) chat.Reply {
	var users []string
	for _, vote := range votes {
		users = append(users, vote.User)
	}
	names := server.LookUpNames(ctx, from, users, server.QuickNameTime)
	var lines []say.Message
	for _, count := range l.Vote.Counts {
		var voters []say.Message
		for _, vote := range votes {
			if vote.Move == count.Answer {
				voters = append(voters, names.InChat(vote.User))
			}
		}
		if voters != nil {
			lines = append(lines, msg.LessonChosenBy(explain.NameMove(l.Position(), count.Answer), say.Join(", ", voters...)))
		}
	}
	return chat.Reply{Title: msg.LessonWhoChose(), Body: say.Clip(say.Lines(lines...), chat.MaxBody), Footer: msg.ChallengeKeyFooter()}
}

func (c *Commands) voteCommand() chat.Command {
	return chat.Command{
		Name: "vote", Summary: msg.LessonVoteSummary(), ButtonOnly: true, Private: true, Audience: chat.Members, Form: keypad.Form,
		Options: append([]chat.Option{
			idOption(), {Name: "number", Syntax: chat.Integer, Min: 1, Max: math.MaxInt32, Description: msg.LessonVoteOption()},
		}, keypad.Options()...),
		Run: c.vote,
	}
}

// vote takes a pupil's move. Each key carries the number of its vote, so that a late tap never counts for the next position.
func (c *Commands) vote(ctx context.Context, req chat.Request) (chat.Reply, error) {
	l, err := c.find(ctx, req.Guild, req.Text("id"))
	if err != nil {
		return chat.Reply{}, err
	}
	if !l.Vote.Open {
		return chat.Reply{}, chat.Refuse(msg.LessonNoVoteOpen())
	}
	card, line := explain.Position(l.Moment()), l.line("vote")+" number:"+strconv.Itoa(l.Vote.Number)
	card.Title, card.Lines = msg.LessonWhatWouldYouPlay(l.Position().Turn()), nil
	if req.Has("number") && req.Int("number") != l.Vote.Number {
		card.Lines, req.Args = []say.Message{msg.LessonNewVote()}, chat.Args{}
	}
	if !keypad.HasMove(req.Args) {
		card.Footer = msg.LessonCoachesSee()
		return keypad.Read(req.Args, line, l.Position()).Under(card), nil
	}
	m, err := keypad.Played(req, l.Position())
	if err != nil {
		return chat.Reply{}, err
	}
	if cast, err := c.Store.CastVote(ctx, l.row, l.Vote.Number, store.Vote{User: req.User, Move: m.String()}, c.Clock.Now()); err != nil {
		return chat.Reply{}, refusal.CannotSave(err)
	} else if !cast {
		return chat.Reply{}, chat.Refuse(msg.LessonNoVoteOpen())
	}
	card.Diagram.Strokes = []render.Stroke{{Attack: render.Attack{From: m.From(), To: m.To()}, Pen: render.BluePen}}
	card.Title, card.Lines = msg.LessonVoted(l.Position().SAN(m)), []say.Message{msg.LessonWatchTheBoard()}
	reply := card.Reply()
	reply.Tone, reply.Buttons = chat.Success, [][]chat.Button{{{Label: msg.LessonVoteAgain(), Line: l.line("vote")}}}
	return reply, nil
}

package contest

import (
	"context"

	"boardsight/commands/internal/options"
	"boardsight/commands/internal/play"
	"boardsight/commands/internal/refusal"
	"boardsight/commands/internal/server"
	"boardsight/internal/chat"
	"boardsight/internal/say"
	"boardsight/internal/say/msg"
	"boardsight/internal/store"
)

const mateChallenge = "challenge mate fen:6k1/5ppp/8/8/8/8/8/R5K1 w"

// ChallengeCommand defines /challenge.
func (c *Commands) ChallengeCommand() chat.Command {
	return chat.Command{
		Name:    "challenge",
		Summary: msg.ChallengeSummary(),
		Details: msg.ChallengeDetails(msg.CodeOr(gameQuestions().Names()...)),
		Examples: []chat.Example{
			{Line: "challenge question:knight b1 c1 avoid:Qd4", Meaning: msg.ChallengeRouteExample()},
			{Line: "challenge queen d4 obstacles:d8 c5 title:Warm-up", Meaning: msg.ChallengeCountExample()},
			{Line: mateChallenge, Meaning: msg.ChallengeMateExample()},
			{Line: "challenge tactics fen:7k/8/8/8/8/8/8/RR4K1 w Ra7 Kg8 Rb8#", Meaning: msg.ChallengeTacticsExample()},
			{Line: "challenge attackers fen:1. e4 e5 2. Bc4 Nc6 3. Qh5 square:f7 side:white", Meaning: msg.ChallengeAttackersExample()},
		},
		Options: []chat.Option{
			{
				Name: "question", Syntax: chat.Line, Required: true,
				Description: msg.ChallengeQuestionOption(),
				Suggest:     func(typed string) []string { return chat.WithPrefix(typed, challengeWords()...) },
			},
			options.Title("challenge queen d4", msg.ChallengeTitleOption()),
		},
		Audience:  chat.Members,
		PrivateIf: mayHoldAnswer,
		Run: func(ctx context.Context, req chat.Request) (chat.Reply, error) {
			title, err := options.ReadTitle(req.Args)
			if err != nil {
				return chat.Reply{}, err
			}
			a, err := c.readChallenge(ctx, req)
			if err != nil {
				return chat.Reply{}, err
			}
			a.Title = title
			if req.Discord != nil && mayHoldAnswer(req.Args) {
				return c.postApart(ctx, req, a)
			}
			return c.postChallenge(ctx, req, a)
		},
	}
}

func challengeTitle(store.Assignment) say.Message { return msg.ChallengeTitle() }

// ChallengeMode is for a question that a member has posted.
func (c *Commands) ChallengeMode() play.Mode {
	return c.contestMode(challengeTitle)
}

func challengeWords() []string { return append(options.PieceNames(), gameQuestions().Names()...) }

// A draft is a puzzle with its summary and any title, and notes for whoever posts it.
type draft struct {
	store.Assignment
	notes []say.Message
}

// postChallenge makes the reply itself the post.
func (c *Commands) postChallenge(ctx context.Context, req chat.Request, d draft) (chat.Reply, error) {
	a, err := c.addChallenge(ctx, req, d)
	if err != nil {
		return chat.Reply{}, err
	}
	reply := c.challengePost(ctx, req, a)
	reply.Aside = new(answerKey(a, d.notes))
	return reply, nil
}

func (c *Commands) addChallenge(ctx context.Context, req chat.Request, d draft) (a store.Assignment, err error) {
	a = d.Assignment
	a.Guild, a.Author, a.Purpose, a.ForClub = req.Guild, req.User, store.Challenge, true
	if a.ByCoach, err = server.IsCoach(ctx, req); err != nil {
		return a, err
	}
	err = c.Player.Add(ctx, &a)
	return a, refusal.CannotSave(err)
}

func (c *Commands) challengePost(ctx context.Context, req chat.Request, a store.Assignment) chat.Reply {
	post := c.post(a, 0)
	lastRow := &post.Buttons[len(post.Buttons)-1]
	*lastRow = append(*lastRow, chat.Button{Label: msg.ChallengeClose(), Line: "close " + a.ID})
	if advice := server.WhyNoEdits(ctx, c.Log, req); !advice.IsZero() {
		post.Caption = say.Sentences(msg.ChallengeCannotCount(), advice)
	}
	return post
}

// answerKey shows a challenge's author which answers will be accepted.
func answerKey(a store.Assignment, notes []say.Message) chat.Reply {
	card := play.AcceptedAnswers(a.Puzzle)
	card.Title, card.Lines = msg.ChallengeKeyTitle(), append(card.Lines, notes...)
	key := card.Reply()
	key.Footer = msg.ChallengeKeyFooter()
	return key
}

func (c *Commands) readChallenge(ctx context.Context, req chat.Request) (a draft, err error) {
	typed := req.Text("question")
	if _, _, err := gameQuestions().CutCommand(typed); err == nil {
		return c.readGameQuestion(ctx, req.Origin, typed)
	}
	command, _, err := c.App.CutCommand(typed)
	if err != nil || options.RoleNamed(command.Name) == 0 {
		return a, req.Refuse("question", msg.ChallengeBadStart(typed, msg.CodeOr(challengeWords()...)))
	}
	call, err := c.App.ParseLine(typed)
	if err != nil {
		return a, err
	}
	a.Assignment, err = c.Pieces.Puzzle(ctx, req, call)
	return a, err
}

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
		Summary: say.Todo("Post your own question for everybody to answer in private."),
		Details: say.Todo("A piece on a square asks for its count, and with a target for a shortest route, or for the number of moves if that is over 40. " +
			"On your own position, ask for " + options.CodeNames(gameQuestions().Names()) + ". " +
			"You see the accepted answers in private. The post counts its solvers until you or a coach close it, which shows the solution."),
		Examples: []chat.Example{
			{Line: "challenge question:knight b1 c1 avoid:Qd4", Meaning: say.Todo("ask for a shortest route")},
			{Line: "challenge queen d4 obstacles:d8 c5 title:Warm-up", Meaning: say.Todo("ask for a count, under a title")},
			{Line: mateChallenge, Meaning: say.Todo("ask for mate in one")},
			{Line: "challenge tactics fen:7k/8/8/8/8/8/8/RR4K1 w Ra7 Kg8 Rb8#", Meaning: say.Todo("a puzzle that answers back, with its solution after the FEN")},
			{Line: "challenge attackers fen:1. e4 e5 2. Bc4 Nc6 3. Qh5 square:f7 side:white", Meaning: say.Todo("ask which white pieces attack f7")},
		},
		Options: []chat.Option{
			{
				Name: "question", Syntax: chat.Line, Required: true,
				Description: say.Todo("Such as: knight b1 c1 avoid:Qd4, or: mate fen: and a position"),
				Suggest:     func(typed string) []string { return chat.WithPrefix(typed, challengeWords()...) },
			},
			options.Title("challenge queen d4", say.Todo("A line to show above the question.")),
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

const challengeName = "challenge"

func challengeTitle(store.Assignment) say.Message { return say.Todo("Challenge") }

// ChallengeMode is for a question that a member has posted.
func (c *Commands) ChallengeMode() play.Mode {
	return c.contestMode(challengeName, challengeTitle, false)
}

func challengeWords() []string { return append(options.PieceNames(), gameQuestions().Names()...) }

// A draft is a puzzle with its summary and any title, and notes for whoever posts it.
type draft struct {
	store.Assignment
	notes []string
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
	*lastRow = append(*lastRow, chat.Button{Label: say.Todo("Close"), Line: "close " + a.ID, Style: chat.Danger})
	if advice := server.WhyNoEdits(ctx, c.Log, req); !advice.IsZero() {
		post.Caption = say.Todo("Answers score as usual, but I cannot count the solvers on this post. " + advice.Todo())
	}
	return post
}

// answerKey is for the challenge's author.
func answerKey(a store.Assignment, notes []string) chat.Reply {
	card := play.AcceptedAnswers(a.Puzzle)
	card.Title, card.Lines = say.Todo("What I will accept"), append(card.Lines, say.Texts(notes...)...)
	key := card.Reply()
	key.Footer = say.Todo("Only you see this. Close, on the post, shows it to everybody.")
	return key
}

func (c *Commands) readChallenge(ctx context.Context, req chat.Request) (a draft, err error) {
	typed := req.Text("question")
	if _, _, err := gameQuestions().CutCommand(typed); err == nil {
		return c.readGameQuestion(ctx, req.Origin, typed)
	}
	command, _, err := c.App.CutCommand(typed)
	if err != nil || options.RoleNamed(command.Name) == 0 {
		return a, req.RefuseTodo("question", "%s must begin with %s.", msg.Quote(typed).Todo(), options.CodeNames(challengeWords()))
	}
	call, err := c.App.ParseLine(typed)
	if err != nil {
		return a, err
	}
	a.Assignment, err = c.Pieces.Puzzle(ctx, req, call)
	return a, err
}

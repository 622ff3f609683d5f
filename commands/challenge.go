package commands

import (
	"context"
	"slices"
	"strings"

	"boardsight/internal/chat"
	"boardsight/internal/drill"
	"boardsight/internal/explain"
	"boardsight/internal/store"
	"boardsight/solver"
)

const mateChallenge = "challenge mate fen:6k1/5ppp/8/8/8/8/8/R5K1 w"

func (t *trainer) challengeCommand() chat.Command {
	return chat.Command{
		Name:    "challenge",
		Summary: "Post your own question for everybody to answer in private.",
		Details: "A piece on a square asks for its count, and with a target for a shortest route, or for the number of moves if that is over 40. " +
			"On your own position, ask for " + codeNames(gameQuestions().Names()) + ". " +
			"You see the accepted answers in private. The post counts its solvers until you or a coach close it, which shows the solution.",
		Examples: []chat.Example{
			{Line: "challenge question:knight b1 c1 avoid:Qd4", Meaning: "ask for a shortest route"},
			{Line: "challenge queen d4 obstacles:d8 c5 title:Warm-up", Meaning: "ask for a count, under a title"},
			{Line: mateChallenge, Meaning: "ask for mate in one"},
			{Line: "challenge attackers fen:1. e4 e5 2. Bc4 Nc6 3. Qh5 square:f7 side:white", Meaning: "ask which white pieces attack f7"},
		},
		Options: []chat.Option{
			{
				Name: "question", Syntax: chat.Line, Required: true,
				Description: "Such as: knight b1 c1 avoid:Qd4, or: mate fen: and a position",
				Suggest:     func(typed string) []string { return chat.WithPrefix(typed, challengeWords()...) },
			},
			titleOption("challenge queen d4", "A line to show above the question."),
		},
		Audience: chat.Members,
		Run: func(ctx context.Context, req chat.Request) (chat.Reply, error) {
			title, err := readTitle(req.Args)
			if err != nil {
				return chat.Reply{}, err
			}
			a, err := t.readChallenge(ctx, req)
			if err != nil {
				return chat.Reply{}, err
			}
			a.Title = title
			return t.postChallenge(ctx, req, a)
		},
	}
}

const challengeName = "challenge"

func challengeTitle(store.Assignment) string { return "Challenge" }

// challengeMode is for a question that a member has posted.
func (t *trainer) challengeMode() Mode { return t.contestMode(challengeName, challengeTitle, false) }

func challengeWords() []string { return append(pieceNames(), gameQuestions().Names()...) }

func codeNames(names []string) string {
	return strings.Replace(chat.Listed(strings.Fields("`"+strings.Join(names, "` `")+"`")), " and ", " or ", 1)
}

// postChallenge takes a puzzle with its summary and any title.
func (t *trainer) postChallenge(ctx context.Context, req chat.Request, a store.Assignment) (reply chat.Reply, err error) {
	a.ID, a.Guild, a.Author, a.Source, a.ForClub = newID(), req.Guild, req.User, store.Challenge, true
	a.ByCoach, err = isCoach(ctx, req)
	if err != nil {
		return reply, err
	}
	if err := t.addAssignment(ctx, a); err != nil {
		return reply, cannotSave(err)
	}
	reply = t.post(a, 0)
	lastRow := &reply.Buttons[len(reply.Buttons)-1]
	*lastRow = append(*lastRow, chat.Button{Label: "Close", Line: "close " + a.ID, Style: chat.Danger})
	if advice := t.whyNoEdits(ctx, req); advice != "" {
		reply.Caption = "Answers score as usual, but I cannot count the solvers on this post. " + advice
	}
	key := acceptedAnswers(a.Puzzle)
	key.Title = "What I will accept"
	reply.Aside = new(key.Reply())
	reply.Aside.Footer = "Only you see this. Close, on the post, shows it to everybody."
	return reply, nil
}

func (t *trainer) readChallenge(ctx context.Context, req chat.Request) (a store.Assignment, err error) {
	typed := req.Text("question")
	if _, _, err := gameQuestions().CutCommand(typed); err == nil {
		return readGameQuestion(typed)
	}
	command, _, err := t.app.CutCommand(typed)
	if err != nil || roleNamed(command.Name) == 0 {
		return a, req.Refuse("question", "%s must begin with %s.", chat.Quote(typed), codeNames(challengeWords()))
	}
	call, err := t.app.ParseLine(typed)
	if err != nil {
		return a, err
	}
	showing := []string{"animate", "private", "step", "route", "map", "jumps"}
	if i := slices.IndexFunc(showing, call.Args.Has); i >= 0 {
		return a, req.Refuse("question", "`%s:` is about showing an answer, so a challenge cannot use it.", showing[i])
	}
	q, err := readQuestion(call.Args, roleNamed(command.Name))
	if err != nil {
		return a, err
	}
	a.Puzzle, err = t.solveChallenge(ctx, req, q)
	a.Summary, a.Turned = q.summary(), readView(call.Args, q).flip != facesBlack(q.Position)
	return a, explainSearchError(call.Args, q, err)
}

func (t *trainer) solveChallenge(ctx context.Context, req chat.Request, q question) (drill.Puzzle, error) {
	refuse := func(problem string) (drill.Puzzle, error) {
		return drill.Puzzle{}, req.Refuse("question", "I have not posted %s. %s", chat.Quote(q.summary()), problem)
	}
	if q.To == nil {
		reach, err := q.Position.Reach(q.Role, q.From)
		if _, finite := reach.Count(); !finite {
			return refuse("The " + explain.Role(q.Role) + " reaches infinitely many squares.")
		}
		return drill.CountPuzzle(q.Position, q.Role, reach), err
	}
	if *q.To == q.From {
		return refuse("The " + explain.Role(q.Role) + " needs a target other than its start.")
	}
	routes, err := t.routes(ctx, req.Origin, q)
	if err != nil {
		return drill.Puzzle{}, err
	}
	if routes.Outcome != solver.Found {
		return refuse("It has no route. " + explain.WhyNoRoute(q.Query, routes.Outcome))
	}
	return drill.RoutePuzzle(q.Position, q.Role, routes), nil
}

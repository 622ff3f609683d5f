package lesson

import (
	"context"
	"slices"
	"strconv"
	"strings"

	"boardsight/internal/chat"
	"boardsight/internal/chess/pgn"
	"boardsight/internal/chess/review"
	"boardsight/internal/chess/rules"
	"boardsight/internal/explain"
	"boardsight/internal/markup"
	"boardsight/internal/say"
	"boardsight/internal/say/msg"
	"boardsight/render"
	"boardsight/solver"
)

// board returns what the class sees.
func (c *Commands) board(ctx context.Context, from chat.Origin, l *lesson) (reply chat.Reply, err error) {
	card, err := c.card(ctx, from, l)
	if err != nil {
		return reply, err
	}
	switch {
	case l.Ended:
		return l.endedBoard(card), nil
	case l.Vote.Open:
		return l.votingBoard(card), nil
	case l.Vote.Counts != nil:
		return l.countedBoard(card), nil
	}
	if l.InGame() && l.Moment().Game.Drawn() {
		card.Title = msg.LessonDrawn()
	}
	reply = l.withWords(card)
	steps := l.stepButtons()
	reply.Buttons = [][]chat.Button{steps, {l.askButton(steps), l.moveButton(msg.LessonMove()), l.button(msg.LessonMore(), showMore)}}
	if len(l.Chapters) > 1 && len(slices.Concat(reply.Buttons...)) < chat.MaxControls {
		reply.Menus = []chat.Menu{l.chapterMenu()}
	}
	return reply, nil
}

// card draws the position with the author's and the coach's arrows and marks. It leaves out the author's words.
func (c *Commands) card(ctx context.Context, from chat.Origin, l *lesson) (card explain.Card, err error) {
	m, step := l.Moment(), l.Step()
	if card = explain.Position(m); m.Ply > 0 {
		card.Lines = []say.Message{say.Bold(say.Moves(m.Game.Numbered(m.Ply) + step.Sign()))}
	}
	if status := card.Title; l.Extras.Show != "" || l.Extras.Square != "" {
		if card, err = c.Position.PointOut(ctx, from, m, l.Extras.Show, squareOrNil(l.Extras.Square)); err != nil {
			return card, err
		}
		// The usual footer would call the move on the board the last one.
		if !card.Footer.IsZero() {
			card.Footer = status
		}
	}
	if l.Extras.Opinion.UCI != "" {
		explain.Opinion(&card, l.Position(), review.Line(l.Extras.Opinion))
	}
	card.Diagram.Strokes = slices.Concat(strokesOf(step), l.coachStrokes())
	return card, nil
}

var pens = map[pgn.Color]render.Pen{pgn.Green: render.GreenPen, pgn.Red: render.RedPen, pgn.Yellow: render.YellowPen, pgn.Blue: render.BluePen}

func strokesOf(step pgn.Step) (strokes []render.Stroke) {
	for _, s := range step.Squares {
		strokes = append(strokes, render.Stroke{Attack: render.Attack{From: s.Square, To: s.Square}, Pen: pens[s.Color]})
	}
	for _, a := range step.Arrows {
		strokes = append(strokes, render.Stroke{Attack: render.Attack{From: a.From, To: a.To}, Pen: pens[a.Color]})
	}
	return strokes
}

func (l *lesson) coachStrokes() (strokes []render.Stroke) {
	for _, arrow := range l.Extras.Arrows {
		ends := readPick(arrow).squares
		strokes = append(strokes, render.Stroke{Attack: render.Attack{From: ends[0], To: ends[1]}, Pen: render.YellowPen})
	}
	return strokes
}

func squareOrNil(name string) *solver.Square {
	if squares := readPick(name).squares; squares != nil {
		return &squares[0]
	}
	return nil
}

// withWords fits a card to a phone, and adds the author's words, which are never cut to fit.
func (l *lesson) withWords(card explain.Card) chat.Reply {
	var heading []say.Message
	if title := l.Chapters[l.At.Chapter].Title; title != "" {
		heading = []say.Message{msg.Quote(title)}
	}
	comment := quoteWhole(l.Step().Comment)
	card, _ = card.Within(explain.WordsOnABoard - len(heading) - len(comment))
	card.Lines = slices.Concat(heading, card.Lines, comment)
	return card.Reply()
}

// quoteWhole quotes a comment in several parts if it is too long for one quotation. It is cut only if a message could not hold it.
func quoteWhole(comment string) (parts []say.Message) {
	const mostParts, bytesInAPart = 6, markup.MaxLongQuote - 10
	part, words := "", strings.Fields(comment)
	for i, word := range words {
		part += " " + word
		if i+1 == len(words) || len(parts)+1 < mostParts && len(part)+len(words[i+1]) > bytesInAPart {
			parts, part = append(parts, msg.QuoteAtLength(strings.TrimSpace(part))), ""
		}
	}
	return parts
}

func (l *lesson) button(label say.Message, do action) chat.Button {
	return chat.Button{Label: label, Line: l.control(do)}
}

// stepButtons returns the buttons that step through the lesson, with the one that goes on coloured.
// They never name a move, since that would show it early.
func (l *lesson) stepButtons() []chat.Button {
	back, next := l.button(msg.LessonBack(), stepBack), l.button(msg.LessonNext(), stepOn)
	if l.Moment().Ply == 0 {
		back.Style = chat.Disabled
	}
	var others []chat.Button
	if _, found := l.Variation(); found {
		others = append(others, l.button(msg.LessonVariation(), playVariation))
	}
	_, aside := l.Fork()
	if aside {
		others = append(others, l.button(msg.LessonReturn(), returnToLesson))
	}
	switch _, goesOn := l.NextMove(); {
	case goesOn:
		next.Style = chat.Primary
	case aside:
		next.Style, others[len(others)-1].Style = chat.Disabled, chat.Primary
	case l.At.Chapter+1 < len(l.Chapters):
		next = chat.Button{Label: msg.LessonNextChapter(), Line: l.chapterLine() + strconv.Itoa(l.At.Chapter+2), Style: chat.Primary}
	default:
		next.Style = chat.Disabled
	}
	return append([]chat.Button{back, next}, others...)
}

// askButton returns the button that opens a vote. It is coloured if none of the step buttons is.
func (l *lesson) askButton(steps []chat.Button) chat.Button {
	ask := l.button(msg.LessonAsk(), askClass)
	switch {
	case len(l.Position().Moves()) == 0:
		ask.Style = chat.Disabled
	case !slices.ContainsFunc(steps, func(b chat.Button) bool { return b.Style == chat.Primary }):
		ask.Style = chat.Primary
	}
	return ask
}

func (l *lesson) moveButton(label say.Message) chat.Button {
	move := l.button(label, playMove)
	if len(l.Position().Moves()) == 0 {
		move.Style = chat.Disabled
	}
	return move
}

// playLine is the line of a button that plays a move.
func (l *lesson) playLine(m rules.Move) string { return l.control(playMove) + " text:" + m.String() }

func (l *lesson) chapterLine() string { return l.control(openChapter) + " number:" }

// chapterMenu offers the chapters around the present one.
func (l *lesson) chapterMenu() chat.Menu {
	menu := chat.Menu{Placeholder: msg.LessonChapterMenu(l.At.Chapter+1, len(l.Chapters)), Line: l.chapterLine()}
	first := max(min(l.At.Chapter-chat.MaxChoices/2, len(l.Chapters)-chat.MaxChoices), 0)
	for n := first; n < min(first+chat.MaxChoices, len(l.Chapters)); n++ {
		label := msg.LessonChapter(n + 1)
		if title := markup.OneLine(l.Chapters[n].Title); title != "" {
			const longestTitle = 60
			label = msg.LessonNamedChapter(n+1, markup.Clip(title, longestTitle))
		}
		menu.Choices = append(menu.Choices, chat.Choice{Label: label, Value: strconv.Itoa(n + 1)})
	}
	return menu
}

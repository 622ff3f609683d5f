package main

import (
	"bytes"
	"context"
	"image"
	"image/gif"
	"math/rand/v2"
	"runtime"
	"slices"

	"boardsight/commands"
	"boardsight/internal/chat"
	"boardsight/internal/coord"
	"boardsight/internal/say"
	"boardsight/solver"
)

var app = commands.New(commands.Config{LichessURL: "off"})

// picture is the whole of a reply: parse, solve, word, draw and encode.
func picture(line string) []byte {
	return show(must(must(app.ParseLine(line)).Run(context.Background(), chat.Origin{})))
}

// show does what the bot does with a reply: it words every part, and draws the picture.
func show(r chat.Reply) []byte {
	messages := []say.Message{r.Title, r.Body, r.Footer, r.Picture.Alt}
	for _, b := range slices.Concat(r.Buttons...) {
		messages = append(messages, b.Label)
	}
	for _, menu := range r.Menus {
		for _, c := range menu.Choices {
			messages = append(messages, c.Label)
		}
	}
	runtime.KeepAlive(say.English.Words(messages))
	return r.Picture.Encode(say.English)
}

func seeded(n int) *rand.Rand { return rand.New(rand.NewPCG(uint64(n), 1)) }

// A question is a queen's or a knight's on the usual board, with three obstacles.
type question struct {
	role      solver.Role
	from, to  solver.Square
	obstacles []solver.Square
}

func newQuestion(n int) question {
	squares := slices.Collect(solver.StandardBoard().Area().Squares)
	seeded(n).Shuffle(len(squares), func(i, j int) { squares[i], squares[j] = squares[j], squares[i] })
	return question{[]solver.Role{solver.Queen, solver.Knight}[n%2], squares[0], squares[1], squares[2:5]}
}

func (q question) line() string {
	if q.role == solver.Queen {
		return "queen " + coord.Name(q.from) + " obstacles:" + coord.Join(q.obstacles, ",")
	}
	return "knight " + coord.Name(q.from) + " " + coord.Name(q.to) + " obstacles:" + coord.Join(q.obstacles, ",")
}

func comparePictures() {
	var ours, theirs []int
	peer := newPainter()
	compare("A whole 8x8 reply, from typed line to PNG", "gg and image/png", 60, func(n int) (func(), func()) {
		q := newQuestion(n)
		line := q.line()
		return func() { ours = append(ours, len(picture(line))) }, func() { theirs = append(theirs, len(peer.picture(q))) }
	})
	row("That PNG's size", kilobytes(ours), kilobytes(theirs), "")
}

func sixMoveLine(n int) string {
	for tries := 0; ; tries++ {
		q := newQuestion(2*(n*1000+tries) + 1)
		if q.routes().Moves == 6 {
			return q.line() + " animate:true"
		}
	}
}

func (q question) position() solver.Position {
	return solver.Position{Board: solver.StandardBoard(), Obstacles: q.obstacles}
}

func (q question) routes() solver.Routes {
	return must(solver.KnightSearch{Position: q.position(), From: q.from}.Routes(context.Background(), q.to))
}

// wholeFrames returns the same animation with every frame in full.
func wholeFrames(file []byte) *gif.GIF {
	animation := must(gif.DecodeAll(bytes.NewReader(file)))
	screen := image.NewPaletted(animation.Image[0].Bounds(), animation.Image[0].Palette)
	for i, frame := range animation.Image {
		for y := frame.Rect.Min.Y; y < frame.Rect.Max.Y; y++ {
			for x := frame.Rect.Min.X; x < frame.Rect.Max.X; x++ {
				if index := frame.ColorIndexAt(x, y); index != 0 {
					screen.SetColorIndex(x, y, index)
				}
			}
		}
		whole := *screen
		whole.Pix = slices.Clone(screen.Pix)
		animation.Image[i] = &whole
	}
	return animation
}

// The peer is handed its frames ready drawn, and has only to encode them.
func compareAnimations() {
	var ours, theirs []int
	compare("A 6-move GIF", "whole frames through image/gif", 4, func(n int) (func(), func()) {
		line := sixMoveLine(n)
		frames := wholeFrames(picture(line))
		return func() { ours = append(ours, len(picture(line))) }, func() {
			var file bytes.Buffer
			theirs = append(theirs, must(&file, gif.EncodeAll(&file, frames)).Len())
		}
	})
	row("That GIF's size", kilobytes(ours), kilobytes(theirs), "")
}

package lesson_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	ct "boardsight/commands/internal/commandtest"
	"boardsight/internal/chat"
	"boardsight/internal/say"
	"boardsight/internal/testkit/slow"
)

const study = `[ChapterName "The ladder"] [White "Secretname"] [FEN "7k/8/8/8/8/8/8/RR4K1 w - - 0 1"]
{Shut him in. [%cal Ga1a7]} 1. Ra7! {The first rung.} (1. Rb8+ {Too soon @everyone.} Kg7) (1. Kf2 {Slow.}) 1... Kg8 2. Rb8# {The last rung.} *

[ChapterName "An opening"] [Orientation "black"] 1. e4 e5 2. Qh5 Nf6 3. Qxe5+ Be7 *`

func open(coach ct.Member) chat.Reply { return coach.Posted("club lesson from:" + study) }

// all returns everything that a reply shows or carries.
func all(reply chat.Reply) string {
	text := ct.Words(reply) + reply.Picture.Alt.English()
	for _, b := range ct.Buttons(reply) {
		text += "\n" + b.Label.English() + " " + b.Line
	}
	return text
}

func refute(t *testing.T, reply chat.Reply, unwanted ...string) {
	t.Helper()
	for _, text := range unwanted {
		if strings.Contains(all(reply), text) {
			t.Errorf("%q is in:%s", text, all(reply))
		}
	}
}

func TestALessonIsSteppedThroughAndShowsNothingEarly(t *testing.T) {
	coach := ct.NewMember(t)
	board := open(coach)
	ct.Expect(t, board, "`The ladder`", "`Shut him in.`")
	for _, early := range []chat.Reply{board, coach.Tap(board, "More"), coach.Pupil("21").Tap(board, "Next")} {
		refute(t, early, "Ra7", "a1a7", "Rb8", "rung", "Too soon", "Secretname")
	}
	for _, step := range [][]string{
		{"Next", "1. Ra7!", "The first rung."}, {"Variation", "1. Rb8+", "`Too soon @everyone.`"}, {"Variation", "1. Kf2", "Slow."},
		{"Main line", "Shut him in."}, {"Next", "1. Ra7!"}, {"Next", "1... Kg8"}, {"Next", "Checkmate", "The last rung."}, {"Back", "1... Kg8"},
		{"Next", "2. Rb8#"}, {"Next chapter", "An opening"}, {`1. "The ladder"`, "Shut him in."},
	} {
		board = coach.Tap(board, step[0])
		ct.Expect(t, board, step[1:]...)
	}
	if alt := coach.Tap(board, `2. "An opening"`).Picture.Alt.English(); !strings.Contains(alt, "Black's side") {
		t.Error(alt)
	}
}

func TestADoubleTapMovesOnce(t *testing.T) {
	coach := ct.NewMember(t)
	board := open(coach)
	coach.Tap(board, "Next")
	ct.Expect(t, coach.As("12").Tap(board, "Next"), "1. Ra7!")
}

func TestTheCoachPlaysDrawsAndPointsOut(t *testing.T) {
	coach := ct.NewMember(t)
	start := open(coach)
	tried := coach.TapAll(start, "Move", "♖b1", "b7", "Move", "♚h8", "g8")
	ct.Expect(t, tried, "1... Kg8")
	pointed := coach.TapAll(tried, "More", "Mate in one")
	ct.Expect(t, pointed, "Ra8#")
	ct.Expect(t, coach.TapAll(pointed, "More", "Who attacks one square", "f", "f7"), "f7", "rook b7")

	plain := coach.TapAll(coach.Tap(pointed, "Back"), "More", "Just the board")
	drawn := coach.TapAll(plain, "More", "Arrows", "a", "a1", "a", "a8")
	cleared := coach.TapAll(drawn, "More", "Arrows", "Clear")
	picture := func(r chat.Reply) string { return string(r.Picture.Encode(say.English)) }
	if picture(drawn) == picture(plain) || picture(cleared) != picture(plain) {
		t.Error("the arrow was not drawn, or was not cleared")
	}
	ct.Expect(t, coach.TapAll(cleared, "Back", "Next"), "1... Kg8")
	if back := coach.TapAll(coach.Tap(cleared, "Back"), "Main line"); picture(back) != picture(start) {
		t.Errorf("it did not return to the lesson:%s", ct.Words(back))
	}
}

func TestOnlyACoachSeesTheEnginesOpinionUntilTheyShowIt(t *testing.T) {
	coach := ct.NewMember(t)
	more := coach.Tap(open(coach), "More")
	coach.Pupil("21").Refused(coach.Line(more, "Only for me"), "coach")
	notes := coach.Tap(more, "Only for me")
	ct.Expect(t, notes, "White mates in 2 moves")
	if !slices.Contains(ct.Labels(notes), "Play Rb8+") {
		t.Errorf("the lesson's moves are not among %q", ct.Labels(notes))
	}
	refute(t, coach.Tap(more, "Back to the board"), "mates in")
	shown := coach.Tap(notes, "Show the class")
	ct.Expect(t, shown, "White mates in 2 moves")
	refute(t, coach.Tap(shown, "Next"), "mates in")
}

func vote(pupil ct.Member, board chat.Reply, move string) {
	pupil.Answer(pupil.Tap(board, "Vote"), move)
}

func TestAVote(t *testing.T) {
	ct.EachDatabase(t, func(t *testing.T, database string) {
		coach := ct.MemberOn(t, database)
		ada, ben, cy := coach.Pupil("21"), coach.Pupil("22"), coach.Pupil("23")
		board := coach.Tap(open(coach), "Ask the class")
		coach.Refused(coach.Line(board, "Show votes"), "Nobody has voted")
		ct.Expect(t, ada.TapAll(board, "Vote", "♖b1", "b8"), "You voted for Rb8+")
		vote(ada, board, "Ra7")
		vote(ben, board, "a1a7")
		vote(cy, board, "Kf2")
		late := coach.Pupil("24").Tap(board, "Vote")
		cy.Refused(late.AnswerLine+" text:Rh5", "illegal")
		cy.Refused(coach.Line(board, "Show votes"), "The class is voting")

		id := strings.Fields(coach.Line(board, "Vote"))[1]
		waiting := coach.Ask("board " + id)
		ct.Expect(t, waiting, "3 votes so far")
		refute(t, waiting, "Ra7", "Kf2", "user2")

		counted := coach.Tap(board, "Show votes")
		ct.Expect(t, counted, "Ra7 (2), Kf2 (1)")
		refute(t, counted, "user2")
		ct.Expect(t, *counted.Aside, "Ra7: user21, user22\nKf2: user23")
		ada.Refused(coach.Line(counted, "Who chose what"), "coach")
		ada.Refused(late.AnswerLine+" text:Ra7", "No vote is open")

		played := coach.Tap(counted, "Kf2: 1 vote")
		ct.Expect(t, played, "1. Kf2", "Slow.")
		coach.Refused(coach.Line(counted, "Who chose what"), "no longer have the names")
		ct.Expect(t, coach.Tap(played, "Ask the class"), "0 votes")
		ct.Expect(t, coach.Pupil("24").Answer(late, "Kg8"), "That vote has closed")
		ct.Expect(t, coach.Ask("board "+id), "0 votes")
	})
}

func TestTheClassPlaysAWholeGameAtEachStrength(t *testing.T) {
	slow.Test(t)
	coach := ct.NewMember(t)
	for _, strength := range ct.Labels(coach.TapAll(coach.Ask("club lesson"), "More", "Play the bot"))[1:] {
		board := coach.TapAll(open(coach), "More", "Play the bot", strength)
		for _, move := range []string{"Ra7", "Rb8#"} {
			ct.Expect(t, board, "What would you play for White?")
			vote(coach.Pupil("21"), board, move)
			board = coach.TapAll(board, "Show votes", "Play "+move)
		}
		ct.Expect(t, board, "Checkmate: White wins")
	}
	stopped := coach.TapAll(open(coach), "More", "Play the bot", "New game", "2: Easy", "Stop the game", "Move", "♙e2", "e4")
	ct.Expect(t, stopped, "Black to move", "1. e4")
}

func TestTheClassSeesItsGameFromItsOwnSide(t *testing.T) {
	coach := ct.NewMember(t)
	board := coach.TapAll(coach.Ask("club lesson"), "Move", "♙e2", "e4", "More", "Play the bot", "2: Easy")
	if alt := board.Picture.Alt.English(); !strings.HasPrefix(alt, "Chess diagram from Black's side. What would you play for Black? ") {
		t.Errorf("got %q", alt)
	}
}

func TestTheEndGivesTheFileAndTheHomework(t *testing.T) {
	slow.Test(t)
	coach := ct.NewMember(t)
	board := coach.TapAll(open(coach), "Move", "♖b1", "b7", `2. "An opening"`, "Next", "Next", "Next", "Next", "Ask the class")
	vote(coach.Pupil("21"), board, "Qxf7+")
	ended := coach.TapAll(board, "Show votes", "Play Qxf7+", "More", "End the lesson")
	file := *ended.Aside
	for _, want := range []string{"( 1. Rb7 )", "{ Shut him in. [%cal Ga1a7] }", "{ Votes: Qxf7+ (1) } 3. Qxe5+ ( 3. Qxf7+ )"} {
		if text := string(file.File.Content); !strings.Contains(text, want) || strings.Contains(text, "Secretname") || strings.Contains(text, "21") {
			t.Errorf("%q is not in, or a name is:\n%s", want, text)
		}
	}
	post := coach.Posted(coach.Line(file, "Set as homework"))
	ada := coach.Pupil("21")
	ct.Expect(t, ada.Tap(post, "Start"), "Shut him in.")
	coach.Refused(coach.Line(file, "Set as homework"), "set already")
	ada.Refused(coach.Line(ended, "File"), "coach")
	ct.Expect(t, ada.Tap(ended, "Explore"), "3. Qxf7+", "your own copy")
}

func TestWhatCannotBeReadIsSaid(t *testing.T) {
	coach := ct.MemberWithLichess(t, ct.SQLite(t))
	notes := *coach.Posted("club lesson from:1. e4 e4 *\n\n1. d4 (1. c4 Kd5) d5 *").Aside
	ct.Expect(t, notes, "I left out chapter 1", "`1... e4` is illegal", "A variation in chapter 1 stops early", "Kd5")
	coach.Refused("club lesson from:1. e4 e4", "illegal")
	coach.Refused("club lesson from:1. e4 {Wei\ufffd}", "UTF-8")
	coach.Pupil("21").Refused("club lesson", "Manage Server")
	coach.Ask(ct.PupilsAccount)
	coach.Refused("club lesson from:own", "private")
	coach.Refused("club lesson from:"+ct.OwnLink, "private")

	var many strings.Builder
	for n := range 70 {
		fmt.Fprintf(&many, `[Event "Round %d"] 1. e4 * `, n)
	}
	board := coach.Posted("club lesson from:" + many.String())
	ct.Expect(t, *board.Aside, "the first 64 of 70")
	for _, chapter := range []int{25, 37, 49, 61, 64} {
		board = coach.Tap(board, fmt.Sprintf(`%d. "Round %d"`, chapter, chapter-1))
	}
}

func TestALongCommentIsShownWhole(t *testing.T) {
	comment := strings.Repeat("Look at this. ", 90) + "The end."
	ct.Expect(t, ct.NewMember(t).Posted("club lesson from:{"+comment+"} 1. e4"), "The end.`")
}

func TestTwoProcessesShareALessonAndItsVotes(t *testing.T) {
	ct.EachDatabase(t, func(t *testing.T, database string) {
		here, there := ct.MemberOn(t, database), ct.MemberOn(t, database)
		board := there.Tap(open(here), "Ask the class")
		vote(here.Pupil("21"), board, "Kf2")
		vote(there.Pupil("21"), board, "Ra7")
		vote(here.Pupil("22"), board, "Ra7")
		vote(there.Pupil("23"), board, "Kf2")
		counted := here.Tap(board, "Show votes")
		ct.Expect(t, counted, "Ra7 (2), Kf2 (1)")
		played := there.Tap(counted, "Play Ra7")
		ct.Expect(t, played, "1. Ra7!")
		here.Tap(played, "Next")
		ct.Expect(t, there.Tap(played, "Next"), "1... Kg8")
	})
}

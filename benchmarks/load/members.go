package main

import (
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"time"

	"boardsight/internal/progress"
	"boardsight/internal/store"
	dt "boardsight/internal/testkit/discordtest"
)

const (
	middlegame = "r1b1k2r/pp3ppp/2n5/3q4/3P4/5N2/PP3PPP/R2QKB1R"
	// Morphy against the Duke of Brunswick and Count Isouard, Paris 1858.
	operaGame = "e4 e5 Nf3 d6 d4 Bg4 dxe5 Bxf3 Qxf3 dxe5 Bc4 Nf6 Qb3 Qe7 Nc3 c6 Bg5 b5 Nxb5 cxb5 " +
		"Bxb5+ Nbd7 O-O-O Rd8 Rxd7 Rxd7 Rd1 Qe6 Bxd7+ Nxd7 Qb8+ Nxb8 Rd8#"
)

// A visit is one member doing one thing, which may take several interactions.
type visit struct {
	*run
	rng    *rand.Rand
	club   club
	member dt.Member
}

// Rolls are out of a thousand, and those in this range are visits to a race.
const firstRaceRoll, lastRaceRoll = 900, 939

func (r *run) play(seed int, clubs []club) {
	rng := rand.New(rand.NewPCG(uint64(seed), 2))
	for r.progress.Load() < int64(r.total) && !r.over.Load() {
		roll, c := rng.IntN(1000), clubs[rng.IntN(len(clubs))]
		if firstRaceRoll <= roll && roll <= lastRaceRoll {
			c = clubs[rng.IntN(racingClubs)]
		}
		// A member does one thing at a time, so that each reply can be foretold.
		v := visit{r, rng, c, c.member(rng)}
		if _, busy := r.visiting.LoadOrStore(v.member.ID, true); !busy {
			v.do(roll)
			r.visiting.Delete(v.member.ID)
		}
	}
}

// do asks only for what a sound bot never refuses.
func (v visit) do(roll int) {
	switch {
	case roll == 0 && v.faults:
		v.reviewThroughAKill()
	case roll == 1:
		v.scan()
	case roll < 20:
		v.useAccount()
	case roll < 50:
		v.playTactic()
	case roll < 200:
		squares := v.squares(3)
		v.inAnyLanguage().picture("queen", dt.With("square", squares[0]+" obstacles:"+squares[1]+","+squares[2]))
	case roll < 380:
		v.exploreRoute()
	case roll < 410:
		v.picture("knight", dt.With("from", fmt.Sprintf("(0,0) (%d,%d) board:infinite obstacles:(2,1)", 3+v.rng.IntN(57), v.rng.IntN(60))))
	case roll < 450:
		v.inAnyLanguage().picture("knight", dt.With("from", "f3 "+v.squares(1)[0]), dt.With("fen", middlegame))
	case roll < 460:
		v.picture("knight", dt.With("from", strings.Join(v.squares(2), " ")), dt.With("animate", true))
	case roll < 610:
		v.autocomplete()
	case roll < 660:
		v.inAnyLanguage().picture("position", dt.With("of", middlegame), dt.With("show", []string{"pins", "danger", "control", "forks"}[roll%4]))
	case roll < 665:
		v.giveLesson()
	case roll < 690:
		v.goThroughGame()
	case roll < 790:
		v.drill()
	case roll < 840:
		v.submit(v.club.challenge, "26")
	case roll < firstRaceRoll:
		v.work(v.club.homework, "Start")
	case roll <= lastRaceRoll:
		if time.Now().Before(v.club.raceUntil) {
			v.work(v.club.race, "Play")
		}
	case roll < 997:
		v.inAnyLanguage().command([]string{"leaderboard", "stats", "daily"}[roll%3])
	case roll < 999:
		v.member = v.club.coach()
		v.command("club report")
	default:
		v.command("worksheet", dt.With("task", "fork 6, mate 6"))
	}
}

func (c club) member(rng *rand.Rand) dt.Member {
	return dt.Member{ID: fmt.Sprintf("%s%02d", c.guild, rng.IntN(membersPerClub)), Guild: c.guild, Channel: c.guild}
}

// inAnyLanguage is for a visit that need not read its replies.
func (v visit) inAnyLanguage() visit {
	locales := []string{"en-US", "de", "es-ES", "fr", "pt-BR", "uk"}
	v.member.Locale = locales[v.rng.IntN(len(locales))]
	return v
}

// squares returns the names of count different squares.
func (v visit) squares(count int) (names []string) {
	for _, n := range v.rng.Perm(64)[:count] {
		names = append(names, fmt.Sprintf("%c%d", 'a'+n%8, 1+n/8))
	}
	return names
}

func (v visit) command(name string, options ...dt.Option) (dt.Answer, bool) {
	return v.timed(func() (*dt.Exchange, error) { return v.discord.Command(v.member, name, options...) })
}

// picture gives a command, and notes a failure if its answer has no picture.
func (v visit) picture(name string, options ...dt.Option) (dt.Answer, bool) {
	answer, ok := v.command(name, options...)
	if ok && len(answer.Files) == 0 {
		v.fail("/%s without a picture", name)
		return answer, false
	}
	return answer, ok
}

func (v visit) autocomplete() {
	typed := dt.With("square", v.squares(1)[0]+" o")
	if offered, ok := v.timed(func() (*dt.Exchange, error) { return v.discord.Type(v.member, "queen", typed) }); ok && len(offered.Choices) == 0 {
		v.fail("autocomplete without a choice")
	}
}

func (v visit) tap(on *dt.Message, label string) (dt.Answer, bool) {
	return v.timed(func() (*dt.Exchange, error) { return v.discord.Tap(v.member, on, label) })
}

func (v visit) exploreRoute() {
	if route, ok := v.picture("knight", dt.With("from", strings.Join(v.squares(2), " "))); ok && v.rng.IntN(2) == 0 {
		v.tap(route.Message, []string{"Move target", "Walls"}[v.rng.IntN(2)])
	}
}

func (v visit) goThroughGame() {
	shown, ok := v.picture("position", dt.With("of", operaGame))
	for _, label := range []string{"Back", "Back", "Play a move"}[:2+v.rng.IntN(2)] {
		if ok {
			shown, ok = v.tap(shown.Message, label)
		}
	}
}

// drill taps at random, up to four times.
func (v visit) drill() {
	shown, ok := v.picture("drill", dt.With("kind", "mixed"), dt.With("level", 1+v.rng.IntN(5)))
	for range 4 {
		if !ok || strings.Contains(shown.Text(), "Not quite") || strings.Contains(shown.Text(), "Correct!") {
			return
		}
		keys := slices.DeleteFunc(slices.Clone(shown.Buttons), func(b dt.Component) bool { return b.Label == "" || opensForm(b) || b.Disabled })
		if len(keys) == 0 {
			return
		}
		key := slices.IndexFunc(keys, func(b dt.Component) bool { return b.Label == "Submit" })
		if key < 0 {
			key = v.rng.IntN(len(keys))
		}
		shown, ok = v.tap(shown.Message, keys[key].Label)
	}
}

// opensForm reports whether a button is the one for typing an answer, on a post or on a keypad.
func opensForm(b dt.Component) bool { return b.Label == "Answer" || b.Label == "Type" }

// submit types a right answer, and returns the reply if one came.
func (v visit) submit(posed *dt.Message, text string) *dt.Message {
	label := "Answer"
	if i := slices.IndexFunc(posed.Buttons, opensForm); i >= 0 {
		label = posed.Buttons[i].Label
	}
	opened, ok := v.tap(posed, label)
	if !ok {
		return nil
	}
	if opened.Form == nil {
		v.fail("no form for an answer, but %q", opened.Text())
		return nil
	}
	verdict, ok := v.timed(func() (*dt.Exchange, error) {
		x, err := v.discord.Submit(v.member, opened.Form, text)
		return x, v.sometimesRepeat(x, err)
	})
	if ok && !accepts(verdict.Message) {
		v.fail("a right answer was not accepted: %q", verdict.Text())
	}
	v.mu.Lock()
	defer v.mu.Unlock()
	who := [2]string{v.member.Guild, v.member.ID}
	switch {
	case !ok:
		v.unseen[who] += 2
		return nil
	case strings.Contains(verdict.Text(), "You earn **2 points"):
		v.earned[who] += 2
	}
	return verdict.Message
}

func accepts(verdict *dt.Message) bool {
	return strings.Contains(verdict.Text(), "Correct!") || strings.Contains(verdict.Text(), " is right.")
}

// audit compares the points in the database with those that members were shown. An
// answer whose verdict was lost may have scored, or not.
func (r *run) audit() (lost, excess int, err error) {
	lost, excess, err = r.auditRuns()
	for who, points := range r.earned {
		standing, failed := r.db.Standing(context.Background(), store.Ranking{Guild: who[0], Period: progress.AllTime}, who[1])
		err = errors.Join(err, failed)
		if standing.Points < points {
			lost++
		} else if standing.Points > points+r.unseen[who] {
			excess++
		}
	}
	return lost, excess, err
}

package site

import (
	"fmt"
	"strings"
	"testing"

	"boardsight/internal/chat"
	"boardsight/internal/chess/pgn"
)

func TestLinks(t *testing.T) {
	for want, links := range map[string][]string{
		"game abcdEFGH": {
			"https://lichess.org/abcdEFGH", "https://de.lichess.org/abcdEFGH/white/analysis#last",
			"https://lichess.org/embed/game/abcdEFGH/", "lichess.org/fr/abcdEFGH", "lichess.org/abcdEFGH?from=https://example.org",
		},
		"game abcdEFGH black 21": {"lichess.org/abcdEFGH/black#21"},
		"game abcdEFGH 0":        {"https://lichess.org/abcdEFGHsEcR?x=1#0"},
		"study abcdEFGH": {
			"https://lichess.org/study/abcdEFGH", "lichess.org/fr/study/abcdEFGH",
			"lichess.org/practice/checkmates/piece-checkmates-i/abcdEFGH",
		},
		"study abcdEFGHijklMNOP 4": {
			"https://lichess.org/study/abcdEFGH/ijklMNOP#4", "lichess.org/pt-BR/study/embed/abcdEFGH/ijklMNOP#4",
			"lichess.org/ast/practice/fundamental-tactics/the-pin/abcdEFGH/ijklMNOP#4",
		},
		"broadcast abcdEFGH": {"lichess.org/broadcast/city-open-2027/round-1/abcdEFGH"},
		"broadcast abcdEFGHijklMNOP": {
			"lichess.org/broadcast/city-open/round-1/abcdEFGH/ijklMNOP", "lichess.org/broadcast/-/-/abcdEFGH/ijklMNOP",
		},
		"puzzle Ab3dE": {
			"https://lichess.org/training/Ab3dE", "https://lichess.org/training/short/Ab3dE#3", "lichess.org/es/training/Ab3dE",
			"lichess.org/training/Caro-Kann_Defense/Ab3dE", "lichess.org/training/Gr%C3%BCnfeld_Defense/Ab3dE",
		},
	} {
		for _, typed := range links {
			link, err := ParseLink(typed)
			got := string(link.kind) + " " + link.id + link.chapter + map[bool]string{true: " black"}[link.FromBlack]
			if link.Ply != nil {
				got += fmt.Sprint(" ", *link.Ply)
			}
			if _, isProfile := link.Account(); err != nil || got != want || isProfile {
				t.Errorf("%s: got %q, %v; want %q", typed, got, err, want)
			}
		}
	}
}

func TestLinksThatNameNothingToFetch(t *testing.T) {
	for want, links := range map[string][]string{
		"not to a game": {
			"https://lichess.org/analysis", "lichess.org/fr/practice", "https://lichess.org/study/../../api/account",
			"https://lichess.org/abcdEFGHsEcR/more", "lichess.org/tv/computer", "lichess.org/broadcast/city-open/abcdEFGH",
		},
		"no puzzle": {
			"lichess.org/training", "lichess.org/training/short", "lichess.org/training/fork/white", "lichess.org/de/training/mix/black",
			"lichess.org/training/fork/random", "lichess.org/training/Caro-Kann_Defense",
		},
		"`atomic` is a variant":  {"lichess.org/analysis/atomic", "lichess.org/de/variant/atomic"},
		"only links":             {"lichess.org.example/abcdEFGH", "lichess.org@example.org/abcdEFGH", "notchess.com/member/ada"},
		"choose Share, then PGN": {"https://www.chess.com/game/live/123", "chess.com/stats/live/rapid"},
		"2 to 30 letters":        {"lichess.org/@/", "lichess.org/@/a", "lichess.org/@/../api/account", "chess.com/member/sEcR%3Fx=1"},
	} {
		for _, typed := range links {
			if _, err := ParseLink(typed); err == nil || !strings.Contains(err.Error(), want) || strings.Contains(err.Error(), "sEcR") {
				t.Errorf("%s: got %v, want %q", typed, err, want)
			}
		}
	}
}

var profileLinks = map[Account][]string{
	{Lichess, "some_pupil"}: {
		"https://lichess.org/@/Some_Pupil", "lichess.org/@/Some_Pupil/all", "HTTPS://LICHESS.ORG/@/SOME_PUPIL/",
		"<https://lichess.org/@/Some_Pupil>", "http://www.lichess.org/fr/@/some_pupil/perf/blitz?page=2#games",
		"https://lichess.org/%40/Some_Pupil", "lichess.org/@Some_Pupil", `https://lichess.org/@/Some\_Pupil`,
		"[me](<https://lichess.org/@/Some_Pupil>)", "https://lichess.org/@/Some_Pupil.", `"lichess.org/@/Some_Pupil"`,
	},
	{Lichess, "dash-"}:   {"lichess.org/@/Dash-", "https://lichess.org/@/Dash-!"},
	{Lichess, "a__b_"}:   {"lichess.org/@/a__b_"},
	{Lichess, "e4"}:      {"lichess.org/@/e4"},
	{ChessCom, "_dash-"}: {"chess.com/member/_Dash-"},
	{ChessCom, "some_pupil"}: {
		"https://www.chess.com/member/Some_Pupil", "Chess.com/Member/SOME_PUPIL/", "<https://www.chess.com/pt-BR/member/some_pupil>",
		"chess.com/member/some_pupil/stats/rapid?days=30", "www.chess.com/stats/live/rapid/Some_Pupil/0",
		"chess.com/stats/daily/chess/some_pupil", "chess.com/es/stats/overview/some_pupil", "chess.com/stats/puzzles/some_pupil",
		"https://www.chess.com/games/archive/Some_Pupil?gameType=live", "chess.com/members/view/Some_Pupil",
	},
}

func TestProfileLinks(t *testing.T) {
	for want, links := range profileLinks {
		for _, typed := range append(links, want.Link()) {
			if got, err := ParseAccount(typed); err != nil || got != want {
				t.Errorf("%s: got %s, %v", typed, got.Link(), err)
			}
		}
	}
	for _, typed := range []string{
		"", "Some_Pupil", "lichess.org/abcdEFGH", "example.org/@/ada", "chess.com/@/ada", "lichess.org/member/ada",
	} {
		if _, err := ParseAccount(typed); err == nil || !strings.Contains(err.Error(), "not a link to a profile") {
			t.Errorf("%q: got %v", typed, err)
		}
	}
}

func TestAProfileLinkSurvivesBeingPasted(t *testing.T) {
	for want, links := range profileLinks {
		for _, typed := range links {
			found, _ := pgn.Find("my games are at " + typed + " if you want them")
			for _, text := range []string{typed, found, "Play me! " + typed} {
				paste, splitErr := pgn.Split(chat.NormalizeLines(text))
				link, err := ParseLink(paste.Link)
				if got, _ := link.Account(); got != want {
					t.Errorf("%q from %s: got %q, %v, %v", text, typed, paste.Link, splitErr, err)
				}
			}
		}
	}
}

func TestAnAccountPrintsWithoutItsName(t *testing.T) {
	if got := fmt.Sprintf("%+v", Account{ChessCom, "ada"}); got != "an account on Chess.com" {
		t.Errorf("got %q", got)
	}
}

func FuzzAccount(f *testing.F) {
	for _, links := range profileLinks {
		f.Add(links[0])
	}
	f.Fuzz(func(t *testing.T, typed string) {
		first, err := ParseAccount(typed)
		if err != nil {
			return
		}
		if second, err := ParseAccount(first.Link()); err != nil || second != first || strings.ContainsAny(first.Name(), "/.?#% ") {
			t.Errorf("%q gave %s, which gives %s, %v", typed, first.Link(), second.Link(), err)
		}
	})
}

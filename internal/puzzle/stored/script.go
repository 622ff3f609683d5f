package stored

import (
	"encoding/json"
	"errors"
	"fmt"
	"strings"

	"boardsight/internal/chess/rules"
	"boardsight/internal/chess/terms"
	"boardsight/internal/chess/written"
	"boardsight/internal/course"
	"boardsight/internal/puzzle"
	"boardsight/internal/puzzle/kinds"
	"boardsight/internal/say"
)

// A scriptJSON is a puzzle with replies. Like a [body], it may only gain fields. Moves are as UCI writes them.
type scriptJSON struct {
	// Lead holds the moves from FEN to the question. The last Ahead of them are to be played in the head.
	FEN        string          `json:"fen"`
	Lead       string          `json:"lead,omitempty"`
	Ahead      int             `json:"ahead,omitempty"`
	Main       string          `json:"main,omitempty"`
	Also       string          `json:"also,omitempty"`
	Threat     string          `json:"threat,omitempty"`
	Theme      terms.Theme     `json:"theme,omitempty"`
	NamedTheme terms.Theme     `json:"named_theme,omitempty"`
	Par        int             `json:"par,omitempty"`
	Task       string          `json:"task,omitempty"`
	Heading    string          `json:"heading,omitempty"`
	Intro      string          `json:"intro,omitempty"`
	Comments   []string        `json:"comments,omitempty"`
	Variations []variationJSON `json:"variations,omitempty"`
	Blindfold  bool            `json:"blindfold,omitempty"`
	// Goal, Mistake and Lesson are the aim. Earlier releases stored a sentence in Task instead, which is still shown.
	Goal    puzzle.Goal `json:"goal,omitempty"`
	Mistake string      `json:"mistake,omitempty"`
	Lesson  string      `json:"lesson,omitempty"`
	// Alternatives are lines like Main. Ratings has a text for each of the solver's turns that was rated.
	Alternatives []string `json:"alternatives,omitempty"`
	Ratings      []string `json:"ratings,omitempty"`
	// These two are set for an imported puzzle.
	LichessID     string `json:"lichess_id,omitempty"`
	LichessRating int    `json:"lichess_rating,omitempty"`
}

type variationJSON struct {
	Ply     int    `json:"ply"`
	Move    string `json:"move"`
	Comment string `json:"comment"`
}

func movesText(moves []rules.Move) string {
	return strings.Join(convert(moves, rules.Move.String), " ")
}

// readMoves reads several moves that could each be played in one position.
func readMoves(p rules.Position, text string) (moves []rules.Move) {
	for name := range strings.FieldsSeq(text) {
		if m, legal := p.ParseUCI(name); legal {
			moves = append(moves, m)
		}
	}
	return moves
}

func scriptOf(p puzzle.Puzzle) scriptJSON {
	lead := *p.Game
	if p.Lead.Plies() > 0 {
		lead = p.Lead
	}
	return scriptJSON{
		Goal: p.Aim.Goal, Mistake: p.Aim.Mistake, Lesson: p.Aim.Lesson,
		FEN: lead.After(0).FEN(), Lead: lead.UCI(), Ahead: p.Game.Plies(), Blindfold: p.Blindfold,
		Main: p.Main.UCI(), Also: movesText(p.Also), Threat: p.Threat.UCI(), Theme: p.Theme, NamedTheme: p.NamedTheme, Par: p.Par,
		Task: p.StoredTask, Heading: p.Heading, Intro: p.Intro, Comments: p.Comments,
		Alternatives: convert(p.Alternatives, rules.Game.UCI), Ratings: p.RatingTexts(), LichessID: p.LichessID, LichessRating: p.LichessRating,
		Variations: convert(p.Variations, func(v written.Variation) variationJSON { return variationJSON{v.Ply, v.Move.String(), v.Comment} }),
	}
}

func (s scriptJSON) puzzle(kind *puzzle.Kind) (puzzle.Puzzle, error) {
	start, err := rules.ParseFEN(s.FEN)
	lead, leadIsLegal := rules.ReadLine(start, s.Lead)
	main, mainIsLegal := rules.ReadLine(lead.Last(), s.Main)
	if err != nil || !leadIsLegal || !mainIsLegal {
		return puzzle.Puzzle{}, errors.Join(errors.New("a stored puzzle has moves that cannot be played"), err)
	}
	script := puzzle.Script{Main: main, Also: readMoves(lead.Last(), s.Also), Theme: s.Theme, Comments: s.Comments}
	script.LichessID, script.LichessRating = s.LichessID, s.LichessRating
	script.Threat, _ = rules.ReadLine(lead.Last().Pass(), s.Threat)
	for _, text := range s.Alternatives {
		line, legal := rules.ReadLine(lead.Last(), text)
		if !legal {
			return puzzle.Puzzle{}, errors.New("a stored puzzle has an alternative that cannot be played")
		}
		script.Alternatives = append(script.Alternatives, line)
	}
	var fit bool
	if script.Ratings, fit = script.ReadRatings(s.Ratings); !fit {
		return puzzle.Puzzle{}, errors.New("a stored puzzle has ratings that do not fit its moves")
	}
	for _, v := range s.Variations {
		m, _ := main.After(v.Ply).ParseUCI(v.Move)
		script.Variations = append(script.Variations, written.Variation{Ply: v.Ply, Move: m, Comment: v.Comment})
	}
	p := kind.At(lead, s.Ahead, script)
	p.NamedTheme, p.Par, p.Best, p.Blindfold = s.NamedTheme, s.Par, s.Par, s.Blindfold
	p.Task, p.StoredTask, p.Heading, p.Intro = say.Text(s.Task), s.Task, s.Heading, s.Intro
	p.Aim = puzzle.Aim{Goal: s.Goal, Mistake: s.Mistake, Lesson: s.Lesson}
	if s.Goal == puzzle.LessonMove {
		lesson, found := course.Lesson(s.Lesson)
		if !found {
			return p, fmt.Errorf("a stored puzzle has the unknown lesson %q", s.Lesson)
		}
		p.Task, p.LessonHint, p.LessonReason = lesson.Task, lesson.LessonHint, lesson.LessonReason
	} else if kind.ID == "rules" && len(s.Comments) == 2 {
		// Earlier releases stored a lesson's hint and reason as its comments.
		p.LessonHint, p.LessonReason = say.Text(s.Comments[0]), say.Text(s.Comments[1])
	}
	return p, nil
}

func tacticsOf(scripts []scriptJSON) (puzzles []puzzle.Puzzle, err error) {
	for _, s := range scripts {
		p, err := s.puzzle(kinds.Tactics)
		if err != nil {
			return nil, err
		}
		puzzles = append(puzzles, p)
	}
	return puzzles, nil
}

// EncodeWritten returns the JSON for the puzzles of a file, or "" if there are none.
func EncodeWritten(puzzles []puzzle.Puzzle) (string, error) {
	if puzzles == nil {
		return "", nil
	}
	text, err := json.Marshal(convert(puzzles, scriptOf))
	return string(text), err
}

// DecodeWritten reads what [EncodeWritten] wrote.
func DecodeWritten(text string) ([]puzzle.Puzzle, error) {
	var scripts []scriptJSON
	if err := json.Unmarshal([]byte(text), &scripts); err != nil {
		return nil, fmt.Errorf("stored puzzles are unreadable: %w", err)
	}
	return tacticsOf(scripts)
}

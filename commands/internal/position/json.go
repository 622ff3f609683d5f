package position

import (
	"boardsight/internal/chess/review"
	"boardsight/internal/chess/rules"
	"boardsight/internal/chess/terms"
	"boardsight/internal/coord"
	"boardsight/internal/markup"
	"boardsight/internal/say"
	"boardsight/solver"
)

type positionJSON struct {
	FEN        string   `json:"fen"`
	Checks     []string `json:"checks"`
	Captures   []string `json:"captures"`
	Mates      []string `json:"mates"`
	Forks      []string `json:"forks"`
	Undefended []string `json:"undefended"`
	Pinned     []string `json:"pinned"`
	Winnable   []string `json:"winnable"`
	Danger     []string `json:"danger"`
	// Attackers is given only with a square, and holds the attackers of both sides.
	Attackers []string `json:"attackers,omitzero"`
	// Unplayable says why there are no moves, in a position that no game can have.
	Unplayable string `json:"unplayable,omitempty"`
	// Sure is given only for a picture.
	Sure *bool `json:"sure,omitempty"`
	// These are left out if the paste is a single position with no moves.
	Plies *int `json:"plies,omitempty"`
	Games int  `json:"games,omitempty"`
	// These are given only with a review.
	Mistakes []mistakeJSON `json:"mistakes,omitzero"`
	Engine   string        `json:"engine,omitempty"`
	// Notes say what was odd in the paste, and which games were left out.
	Notes []string `json:"notes,omitempty"`
}

type mistakeJSON struct {
	Ply    int    `json:"ply"`
	Played string `json:"played"`
	Better string `json:"better"`
}

// namesOf never returns nil, so that an empty list prints as [].
func namesOf[T any](items []T, name func(T) string) []string {
	names := make([]string, len(items))
	for i, item := range items {
		names[i] = name(item)
	}
	return names
}

func positionData(v gameView, l say.Language) positionJSON {
	p := v.Game.After(v.Ply)
	won := func(w terms.Win) string { return coord.Name(w.Square) }
	data := positionJSON{
		FEN: p.FEN(), Sure: v.sure, Unplayable: p.Unplayable().In(l), Notes: namesOf(l.Words(v.notes), markup.PlainText),
		Checks: namesOf(terms.Checks(p), rules.Move.String), Captures: namesOf(terms.Captures(p), rules.Move.String),
		Mates: namesOf(terms.Mates(p), rules.Move.String), Forks: namesOf(terms.Forks(p), terms.Fork.String),
		Undefended: namesOf(terms.Undefended(p), coord.Name),
		Pinned:     namesOf(terms.Pins(p), func(pin terms.Pin) string { return coord.Name(pin.Piece) }),
		Winnable:   namesOf(terms.Winnable(p), won), Danger: namesOf(terms.InDanger(p), won),
	}
	if v.square != nil {
		data.Attackers = namesOf(append(terms.Attackers(p, *v.square, solver.White), terms.Attackers(p, *v.square, solver.Black)...), coord.Name)
	}
	if v.Game.Plies() > 0 || v.games > 1 {
		data.Plies, data.Games = new(v.Game.Plies()), v.games
	}
	return data
}

func reviewData(v gameView, r review.Review, l say.Language) positionJSON {
	data := positionData(v, l)
	data.Engine, data.Mistakes = r.Engine, []mistakeJSON{}
	for _, m := range r.Mistakes {
		data.Mistakes = append(data.Mistakes, mistakeJSON{m.Ply, m.Played.First(), m.Better.First()})
	}
	return data
}

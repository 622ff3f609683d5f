package explain

import (
	"slices"
	"strings"

	"boardsight/internal/chess/review"
	"boardsight/internal/chess/rules"
	"boardsight/internal/chess/terms"
	"boardsight/internal/coord"
	"boardsight/internal/say"
	"boardsight/render"
	"boardsight/solver"
)

// A reason says what is wrong with a move, from the line that shows it.
type reason struct {
	// gist completes a sentence that begins with the move: "allows a fork". proof finishes that sentence, and may add
	// another.
	gist, proof string
	// shows is the line that the picture is taken from, and at is the half-move that it points out. tactic is the one
	// that this half-move makes, if it makes any.
	shows  outcome
	at     int
	tactic terms.Tactic
	// missed is set if that line is the better one.
	missed bool
}

func (r reason) String() string { return r.gist + r.proof }

// whatItAllows explains a move by its refutation, if that ends in a draw, a mate or a loss of material.
func whatItAllows(o outcome) (r reason, concrete bool) {
	r = reason{shows: o, at: 2}
	end, plies, drawn := o.drawnAfter()
	switch {
	case drawn && plies == 1:
		r.gist, r.proof = "is a draw by "+howDrawn(end), "."
	case drawn:
		r.gist, r.proof = "allows a draw by "+howDrawn(end), ": "+o.moves(2, plies)+"."
	case o.mated():
		r.gist, r.proof = splitProof(temptation(o) + "allows " + o.mate(2))
	case o.net() < 0 && o.shown > 1:
		r.gist, r.proof = o.material(), ": "+o.moves(2, o.shown)+"."
		if o.tangled {
			r.proof = ", in a long line that begins " + o.moves(2, o.shown) + "."
		}
		if r.nameTactic() {
			r.gist = "allows " + tacticNames[r.tactic.Kind] + ", and " + r.gist
		} else if victim := o.line.Move(2).To(); wasInDanger(o, victim) {
			r.gist = "ignores the threat to " + namePiece(o.line.After(0).Pieces(), victim)
		}
	default:
		return r, false
	}
	return r, true
}

// wasInDanger reports whether the move overlooked a threat to take the piece on a square.
func wasInDanger(o outcome, s solver.Square) bool {
	return o.line.Move(1).From() != s && !o.changesMaterial(1) && o.changesMaterial(2) &&
		slices.ContainsFunc(terms.InDanger(o.line.After(0)), func(w terms.Win) bool { return w.Square == s && 2*w.Gain > -o.gain })
}

// whatItMisses explains a move by the better one, if that mates or wins material.
func whatItMisses(played, better outcome) (r reason, concrete bool) {
	r = reason{shows: better, at: 1, missed: true}
	switch {
	case better.mates():
		r.gist, r.proof = splitProof("misses " + better.mate(1))
	case better.gain <= 0 || better.net() <= 0 && played.takesBack():
		return r, false
	case better.net() <= 0:
		r.gist = "does not take back on " + coord.Name(better.line.Move(1).To())
		r.proof = ". Better was " + better.moves(1, 1) + "."
	default:
		r.gist, r.proof = "misses "+better.moves(1, 1), ", which "+better.profit()+"."
		if r.nameTactic() {
			r.gist = "misses " + tacticNames[r.tactic.Kind]
		}
	}
	return r, true
}

// A score that drops by moreThanAPawn is not explained by one pawn.
const moreThanAPawn = 300

// whyWrong picks the plainest of the reasons that hold. A mate or a draw comes before material, and a big loss comes
// before a small one.
func whyWrong(played, better outcome) reason {
	allowed, allows := whatItAllows(played)
	missed, misses := whatItMisses(played, better)
	_, _, drawn := played.drawnAfter()
	// Material explains nothing if the better move ends up with no more of it.
	byMaterial, costsMuch := better.gain > played.gain, int(better.score)-int(played.score) >= moreThanAPawn
	switch {
	case drawn || played.mated():
		return allowed
	case better.mates() && (better.line.Last().Checkmate() || !byMaterial || !allows && better.gain <= 0):
		return missed
	case byMaterial && allows && (!misses || -played.gain >= min(better.gain, terms.Value(solver.Knight))):
		if played.gain == -1 && costsMuch {
			allowed.gist += " and spoils the position"
		}
		return allowed
	case byMaterial && misses && (better.gain > 1 || !costsMuch):
		return missed
	}
	return nothingConcrete(played)
}

func nothingConcrete(played outcome) reason {
	r := reason{gist: "gives ground", proof: ", though I see no simple tactic that shows why.", shows: played, at: 2}
	if standing(played.score) == standings[0].words {
		r.gist = "leads to a lost position"
	}
	if played.line.Plies() < 2 {
		return r
	}
	reply, after := played.moves(2, 2), played.line.After(2)
	// A capture alone would look like a loss, so the line goes on to the end of the trade.
	end := min(played.line.Plies(), longestForAPawn)
	for end < min(played.line.Plies(), longestShown) && !played.calmAfter(end) {
		end++
	}
	if played.gainAfter(end) < -1 {
		r.proof = "."
	}
	r.proof += " Best play goes " + played.moves(2, end) + "."
	for _, fork := range terms.Forks(played.line.After(1)) {
		if fork.Move == played.line.Move(2) {
			r.tactic = terms.Tactic{Kind: terms.ForkTactic, By: fork.To(), Targets: fork.Targets}
			r.gist, r.proof = "allows a fork", ": "+played.moves(2, end)+". "+tacticSentence(played.line, 2, r.tactic)
			return r
		}
	}
	if !after.InCheck() {
		if mates := terms.Mates(after.Pass()); len(mates) > 0 {
			r.gist, r.proof = "allows an attack on the king", ": "+reply+" threatens "+after.Pass().SAN(mates[0])+"."
		}
	}
	return r
}

// temptation begins a sentence about a capture that is punished: "takes the queen, but ".
func temptation(o outcome) string {
	if role := o.line.After(0).Captured(o.line.Move(1)); role != 0 {
		return "takes " + listRoles([]solver.Role{role}) + ", but "
	}
	return ""
}

// splitProof cuts a sentence before its moves.
func splitProof(text string) (gist, proof string) {
	if i := strings.Index(text, ":"); i >= 0 {
		return text[:i], text[i:] + "."
	}
	return text, "."
}

func howDrawn(g rules.Game) string {
	switch {
	case g.Last().Stalemate():
		return "stalemate"
	case g.Repeated():
		return "threefold repetition"
	}
	return "the fifty-move rule"
}

// nameTactic adds a sentence about the line's tactic, if it has one, and moves the picture there.
func (r *reason) nameTactic() bool {
	t, ply, found := r.shows.tactic(r.at)
	if !found {
		return false
	}
	r.tactic, r.at = t, ply
	r.proof += " " + tacticSentence(r.shows.line, ply, t)
	return true
}

// draw returns the picture, and a line that says what it shows.
func (r reason) draw(flip bool) (*render.Diagram, string) {
	line, plies := r.shows.line, min(r.at-1, r.shows.line.Plies())
	if r.tactic.Kind != 0 {
		plies = r.at
	}
	d := Position(Moment{line, plies, flip}).Diagram
	arrows, colour := &d.Threats, "red"
	if r.missed {
		arrows, colour = &d.Attacks, "green"
	}
	caption := "The board is shown before the move"
	if plies > 0 {
		caption = "The board is shown after " + r.shows.moves(1, plies)
	}
	switch {
	case r.tactic.Kind != 0:
		*arrows = append(*arrows, markTactic(d, r.tactic)...)
	case plies < line.Plies():
		*arrows = append(*arrows, arrowOf(line.Move(r.at)))
		caption += ", with " + r.shows.moves(r.at, r.at) + " in " + colour
	}
	return d, caption + "."
}

func arrowOf(m rules.Move) render.Attack { return render.Attack{From: m.From(), To: m.To()} }

// Refutation says how a move that [review.Check] finds losing is punished, and draws that. The
// words begin "But it", and follow a sentence about the move. They give no better move away.
func Refutation(p rules.Position, l review.Line, flip bool) (words say.Message, d *render.Diagram) {
	o := outcomeOf(rules.NewGame(p, nil), l)
	r, concrete := whatItAllows(o)
	if !concrete {
		r.gist, r.proof = "leaves "+Side(o.side)+" worse", ", when there is a much stronger move."
	}
	d, _ = r.draw(flip)
	// The caller has just said what the move takes.
	return say.Todo("But it " + strings.TrimPrefix(r.String(), temptation(o))), d
}

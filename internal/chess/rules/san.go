package rules

import (
	"cmp"
	"slices"
	"strconv"

	"boardsight/solver"
)

// SAN names one of p's moves, as in "Nxe5+".
func (p Position) SAN(m Move) string {
	text := p.sanWithoutCheck(m)
	switch after := p.Play(m); {
	case after.Checkmate():
		return text + "#"
	case after.InCheck():
		return text + "+"
	}
	return text
}

func (p Position) sanWithoutCheck(m Move) string {
	if m.kind == castlingMove {
		return [...]string{Kingside: "O-O", Queenside: "O-O-O"}[m.wing()]
	}
	var text string
	role, captures := p.key.board.at(m.from).Role, p.Captured(m) != 0
	if role != solver.Pawn {
		text = string(letterOf(solver.Piece{Role: role})) + p.origin(m, role)
	} else if captures {
		text = m.from.String()[:1]
	}
	if captures {
		text += "x"
	}
	text += m.to.String()
	if m.promotion != 0 {
		text += "=" + string(letterOf(solver.Piece{Role: m.promotion}))
	}
	return text
}

// origin returns the file, the rank or the whole square that a move starts from. It gives only as much as SAN needs to
// tell the move from those of other pieces of its kind.
func (p Position) origin(m Move, role solver.Role) string {
	var others, sameFile, sameRank bool
	for _, other := range p.AppendMatching(make([]Move, 0, 4), Pattern{Role: role, To: m.To()}) {
		if other.from != m.from {
			others = true
			sameFile = sameFile || other.from.file() == m.from.file()
			sameRank = sameRank || other.from.rank() == m.from.rank()
		}
	}
	switch name := m.from.String(); {
	case !others:
		return ""
	case !sameFile:
		return name[:1]
	case !sameRank:
		return name[1:]
	default:
		return name
	}
}

// Numbered is SAN with the move's number, as in "14. Nf3" or "14... Nf6".
func (p Position) Numbered(m Move) string { return p.NumberText() + " " + p.SAN(m) }

// NumberText is what stands before the move to be played: "14." for White's, "14..." for Black's.
func (p Position) NumberText() string {
	return strconv.Itoa(p.MoveNumber()) + [...]string{solver.White: ".", solver.Black: "..."}[p.key.turn]
}

// A Pattern is what a written move says, such as "Nbd2" or "e2e4". A zero stands
// for a part that was left out, and that may be just the file or the rank of From.
type Pattern struct {
	Role      solver.Role
	From, To  solver.Square
	Promotion solver.Role
	// If Castles is set, Wing stands in for the squares.
	Castles bool
	Wing    Wing
}

// AppendMatching appends the legal moves that fit a pattern. More than one means that it is ambiguous.
// They are in the order in which a refusal lists them: by rank, by file, and from the queen down.
func (p Position) AppendMatching(moves []Move, pattern Pattern) []Move {
	k, start := &p.key, len(moves)
	to := squareOf(pattern.To)
	if pattern.Castles {
		to = castlings[k.turn][pattern.Wing].kingTo
	}
	moves = k.appendMoves(moves, k.board.fitting(pattern), to.set())
	found := slices.DeleteFunc(moves[start:], func(m Move) bool {
		return pattern.Castles && m.kind != castlingMove || pattern.Promotion != 0 && pattern.Promotion != m.promotion
	})
	slices.SortFunc(found, func(a, b Move) int {
		return cmp.Or(a.from.rank()-b.from.rank(), a.from.file()-b.from.file(), cmp.Compare(a.promotion, b.promotion))
	})
	return moves[:start+len(found)]
}

// fitting returns the pieces of both sides that a pattern could be about.
func (b *Board) fitting(pattern Pattern) Set {
	pieces := b.occupied()
	if pattern.Role != 0 {
		pieces = b.role(pattern.Role)
	}
	for each, from := pieces, pattern.From; each != 0; each = each.withoutFirst() {
		if s := each.first(); from.File != 0 && from.File != s.file() || from.Rank != 0 && from.Rank != s.rank() {
			pieces &^= s.set()
		}
	}
	return pieces
}

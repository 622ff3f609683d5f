package network

import (
	"boardsight/internal/chess/rules"
	"boardsight/solver"
)

// A fact is something about one side that a player sees at a glance, but that so small a network cannot work out from
// where the pieces stand. It is the number of a bit. A fact about a role has a bit for each role from the queen down,
// and a count has a bit for each number from 1 up.
type fact int

const (
	attackedByLesser fact = 0
	attackedAndLoose      = attackedByLesser + 4
	twoInDanger           = attackedAndLoose + 5
	shieldsKing           = twoInDanger + 1
	hemmedIn              = shieldsKing + 1
	mobility              = hemmedIn + 4
	safeCheck             = mobility + 4*mobilitySteps
	kingAttackers         = safeCheck + 4
	weakBesideKing        = kingAttackers + 4
	fewFlights            = weakBesideKing + 3
	openFilesAtKing       = fewFlights + 2
	bishopPair            = openFilesAtKing + 3
	rookOnOpenFile        = bishopPair + 1
	isolatedPawns         = rookOnOpenFile + 1
	doubledPawns          = isolatedPawns + 3
	freePassedPawns       = doubledPawns + 1
	outrunsKing           = freePassedPawns + 3 // two bits: with the move, and even without it
	facts                 = outrunsKing + 2

	mobilitySteps = 5
)

// The facts must fit in one set.
const _ rules.Set = 1<<facts - 1

// A description is one side's inputs: the squares of its six roles, the squares of its passed pawns, and its facts.
type description [sets]rules.Set

const passedSet, factSet, sets = roles, roles + 1, roles + 2

// An army is one side's pieces and the squares that they attack.
type army struct {
	side solver.Color
	all  rules.Set
	// pieces and attacks are indexed by role.
	pieces, attacks [solver.Pawn + 1]rules.Set
	// once and twice are the squares that are attacked at least once and at least twice. The king's attacks do not count.
	once, twice rules.Set
	facts       rules.Set
}

// describe returns White's description and Black's.
func describe(b *rules.Board) (d [2]description) {
	var armies [2]army
	white, black := &armies[solver.White], &armies[solver.Black]
	white.muster(b, solver.White)
	black.muster(b, solver.Black)
	white.lookAround(b, black)
	black.lookAround(b, white)
	for side := range armies {
		a, enemy := &armies[side], &armies[1-side]
		a.noteDanger(enemy)
		a.noteKing(b, enemy)
		d[side][passedSet] = a.notePawns(enemy)
		copy(d[side][:roles], a.pieces[solver.King:])
	}
	d[solver.White][factSet], d[solver.Black][factSet] = white.facts, black.facts
	return d
}

func (a *army) note(f fact, is bool) {
	if is {
		a.facts |= 1 << f
	}
}

func (a *army) count(f fact, n, most int) {
	if n > 0 {
		a.facts |= 1 << (f + fact(min(n, most)-1))
	}
}

func (f fact) of(role solver.Role) fact { return f + fact(role-solver.Queen) }

func (a *army) muster(b *rules.Board, side solver.Color) {
	a.side, a.all = side, b.Side(side)
	for role := solver.King; role <= solver.Pawn; role++ {
		a.pieces[role] = a.all & b.Role(role)
	}
	a.attacks[solver.King] = b.AttacksFrom(solver.Piece{Role: solver.King}, a.pieces[solver.King])
	a.attacks[solver.Pawn] = beside(ahead(a.pieces[solver.Pawn], side))
	a.once = a.attacks[solver.Pawn]
}

// lookAround works out what the queens, rooks, bishops and knights attack.
func (a *army) lookAround(b *rules.Board, enemy *army) {
	movesToAStep := [...]int{solver.Queen: 4, solver.Rook: 4, solver.Bishop: 3, solver.Knight: 2}
	nearKing, attackers := enemy.attacks[solver.King]|ahead(enemy.attacks[solver.King], enemy.side), 0
	for role := solver.Queen; role <= solver.Knight; role++ {
		total := 0
		for left := a.pieces[role]; left != 0; left &= left - 1 {
			attacked := b.AttacksFrom(solver.Piece{Role: role}, left&-left)
			a.attacks[role] |= attacked
			a.once, a.twice = a.once|attacked, a.twice|a.once&attacked
			moves := (attacked &^ a.all &^ enemy.attacks[solver.Pawn]).Len()
			a.note(hemmedIn.of(role), moves <= 1)
			total += moves
			if attacked&nearKing != 0 {
				attackers++
			}
		}
		a.count(mobility+mobilitySteps*fact(role-solver.Queen), total/movesToAStep[role], mobilitySteps)
	}
	a.count(kingAttackers, attackers, 4)
	a.note(bishopPair, a.pieces[solver.Bishop].Len() > 1)
}

// covered returns every square that the army attacks or defends.
func (a *army) covered() rules.Set { return a.once | a.attacks[solver.King] }

func (a *army) noteDanger(enemy *army) {
	byPawn := enemy.attacks[solver.Pawn]
	byMinor := byPawn | enemy.attacks[solver.Knight] | enemy.attacks[solver.Bishop]
	byLesser := [solver.Pawn + 1]rules.Set{
		solver.Queen: byMinor | enemy.attacks[solver.Rook], solver.Rook: byMinor, solver.Bishop: byPawn, solver.Knight: byPawn,
	}
	loose := a.all & enemy.covered() &^ a.covered()
	inDanger := loose
	for role := solver.Queen; role <= solver.Pawn; role++ {
		a.note(attackedByLesser.of(role), a.pieces[role]&byLesser[role] != 0)
		a.note(attackedAndLoose.of(role), a.pieces[role]&loose != 0)
		inDanger |= a.pieces[role] & byLesser[role]
	}
	a.note(twoInDanger, inDanger.Len() > 1)
}

// noteKing notes how safe the army's king is. The checks against it are the enemy's facts.
func (a *army) noteKing(b *rules.Board, enemy *army) {
	king, around := a.pieces[solver.King], a.attacks[solver.King]
	from := func(role solver.Role) rules.Set { return b.AttacksFrom(solver.Piece{Role: role}, king) }
	straight, diagonal := from(solver.Rook), from(solver.Bishop)
	safe := ^enemy.all &^ a.once & (^around | enemy.twice)
	enemy.note(safeCheck.of(solver.Queen), safe&enemy.attacks[solver.Queen]&(straight|diagonal) != 0)
	enemy.note(safeCheck.of(solver.Rook), safe&enemy.attacks[solver.Rook]&straight != 0)
	enemy.note(safeCheck.of(solver.Bishop), safe&enemy.attacks[solver.Bishop]&diagonal != 0)
	enemy.note(safeCheck.of(solver.Knight), safe&enemy.attacks[solver.Knight]&from(solver.Knight) != 0)

	// A piece that both the king and an enemy slider see along the same sort of line is often pinned.
	shields := straight&enemy.attacks[solver.Rook] | diagonal&enemy.attacks[solver.Bishop] | (straight|diagonal)&enemy.attacks[solver.Queen]
	a.note(shieldsKing, shields&a.all != 0)
	a.count(weakBesideKing, (around & enemy.once &^ a.once).Len(), 3)
	a.count(fewFlights, 2-(around&^a.all&^enemy.covered()).Len(), 2)
	a.count(openFilesAtKing, ((king | beside(king)) &^ onAndAhead(a.pieces[solver.Pawn], enemy.side)).Len(), 3)
}

// notePawns returns the passed pawns.
func (a *army) notePawns(enemy *army) (passed rules.Set) {
	pawns := a.pieces[solver.Pawn]
	files := onAndAhead(pawns, solver.White) | onAndAhead(pawns, solver.Black)
	a.note(rookOnOpenFile, a.pieces[solver.Rook]&^files != 0)
	a.count(isolatedPawns, (pawns &^ beside(files)).Len(), 3)
	a.note(doubledPawns, pawns&onAndAhead(ahead(pawns, a.side), a.side) != 0)

	stopped := onAndAhead(ahead(enemy.pieces[solver.Pawn], enemy.side), enemy.side)
	passed = pawns &^ (stopped | beside(stopped))
	a.count(freePassedPawns, (ahead(passed, a.side) &^ (a.all | enemy.all) & (a.covered() | ^enemy.covered())).Len(), 3)
	if king := enemy.pieces[solver.King]; enemy.all == king|enemy.pieces[solver.Pawn] && king != 0 {
		a.count(outrunsKing, headStart(passed, king, a.side), 2)
	}
	return passed
}

// headStart is how many more moves a king needs to reach a queening square than the pawn does, for the best of some pawns.
func headStart(pawns, king rules.Set, side solver.Color) (most int) {
	place := func(s rules.Set) (file, stepsToGo int) {
		number := firstOf(s)
		if side == solver.White {
			number ^= flipRanks
		}
		return number / 8, number % 8
	}
	kingFile, kingSteps := place(king)
	for ; pawns != 0; pawns &= pawns - 1 {
		const fromHome = 5
		file, steps := place(pawns)
		most = max(most, max(kingSteps, kingFile-file, file-kingFile)-min(steps, fromHome))
	}
	return most
}

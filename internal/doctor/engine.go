package doctor

import (
	"context"

	"boardsight/internal/chess/engine"
	"boardsight/internal/chess/rules"
)

// checkEngine asks for a mate in one. A fault fails the check only if the host chose the program, since the bot works without it.
func checkEngine(ctx context.Context, r *report, setup Setup) {
	const mateInOne, mate = "6k1/5ppp/8/8/8/8/8/R3K3 w - - 0 1", "a1a8"
	var fault error
	engines := engine.NewRunner(engine.Config{
		Program: engine.Find(setup.Settings.Engine), Clock: setup.Clock, OnFailure: func(f engine.Failure) { fault = f },
	})
	defer engines.Close()
	var name string
	var answer engine.Judgement
	err := engines.Do(ctx, func(e engine.Engine) error {
		p, err := rules.ParseFEN(mateInOne)
		if err == nil {
			name = e.Name()
			answer, err = e.Judge(ctx, rules.NewGame(p, nil), engine.Ask{Nodes: 5000})
		}
		return err
	})
	const remedy = "Set ENGINE to the path of Stockfish, or to builtin."
	bad := failed
	if setup.Settings.Engine == "" {
		bad = warning
	}
	switch {
	case err != nil:
		r.add(bad, "engine", "it could not be tried (%v).", err)
	case fault != nil:
		r.add(bad, "engine", "%v. The built-in search stands in for it. %s", fault, remedy)
	case answer.Line[0].String() != mate:
		r.add(bad, "engine", "%s missed a mate in one. %s", name, remedy)
	case name == engine.BuiltinName:
		r.add(passed, "engine", "builtin, the bot's own search, found a mate in one. Stockfish would find more of a game's mistakes.")
	default:
		r.add(passed, "engine", "%s found a mate in one, and will review games.", name)
	}
}

// Package drill has moved to internal/puzzle. These names last until its importers have been rewritten.
package drill

import (
	"boardsight/internal/puzzle"
	"boardsight/internal/puzzle/deal"
	"boardsight/internal/puzzle/kinds"
)

type Answer = puzzle.Answer

var BankFile = deal.BankFile
var CountPuzzle = kinds.CountPuzzle
var DailySpec = deal.DailySpec
var Deal = deal.Deal
var DealFrom = deal.FromGames
var DealFromPositions = deal.FromPositions
var Dealt = kinds.Dealt
var DefenceLevel = kinds.DefenceLevel

type Draft = puzzle.Draft

var Find = kinds.Find

type Input = puzzle.Input

var Inputs = puzzle.Inputs

type Kind = puzzle.Kind

var Kinds = kinds.All
var Lesson = kinds.Lesson
var MateInTwo = kinds.MateInTwo

const MaxAhead = deal.MaxAhead

var MixAt = deal.MixAt

const Mixed = deal.Mixed

var OneAnswer = puzzle.OneAnswer

type Pad = puzzle.Pad

var ParseTasks = deal.ParseTasks

type Puzzle = puzzle.Puzzle
type Question = puzzle.Question

var Recorded = kinds.Recorded
var RoutePuzzle = kinds.RoutePuzzle

type Script = puzzle.Script

var Shorten = deal.Shorten
var Slips = deal.Slips

type Spec = deal.Spec

var StoredBytes = deal.StoredBytes
var TacticLevel = kinds.TacticLevel
var Tactics = kinds.Tactics

type Task = deal.Task

var TaskAt = deal.TaskAt
var TaskKinds = deal.TaskKinds
var TaskThemes = deal.TaskThemes
var ThemeNames = kinds.ThemeNames
var ThemeTitle = kinds.ThemeTitle
var Total = deal.Total

type Tour = puzzle.Tour

var UnpackDraft = puzzle.UnpackDraft

type Verdict = puzzle.Verdict

var WholeGame = kinds.WholeGame
var Written = deal.FromWritten

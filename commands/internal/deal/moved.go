// Package deal is now called dealing. These names last until its importers have been rewritten.
package deal

import "boardsight/commands/internal/dealing"

type (
	Dealer = dealing.Dealer
	Limits = dealing.Limits
	Place  = dealing.Place
)

const NoRepeatWithin = dealing.NoRepeatWithin

var DescribeTask, ReadSpec, Rising, TaskLines, Written = dealing.DescribeTask, dealing.ReadSpec, dealing.Rising, dealing.TaskLines, dealing.Written

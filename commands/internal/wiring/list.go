package wiring

import (
	"slices"

	"boardsight/commands/internal/heavy"
	"boardsight/internal/chat"
)

// list returns the commands in the order in which people see them.
func (t *trainer) list() []chat.Command {
	active := t.keepingRecords
	typed := []chat.Command{
		t.position.PositionCommand(), t.scan.ScanCommand(), t.position.ShowPositionCommand(), active(t.position.GamesCommand()),
		active(t.practice.LearnCommand()), active(t.practice.DrillCommand()), active(t.race.RushCommand()), active(t.homework.MineCommand()),
		active(t.contest.DailyCommand()), active(t.contest.ChallengeCommand()), active(t.contest.LeaderboardCommand()),
		active(t.practice.StatsCommand()), active(t.club.LanguageCommand()), t.club.ForgetCommand(),
		active(t.homework.HomeworkCommand()), active(t.club.ReportCommand()), active(t.club.PupilsCommand()),
		active(t.lesson.LessonCommand()), active(t.race.RaceCommand()),
		active(t.club.SetupCommand()), active(t.club.DailyCommand()), active(t.club.OffCommand()), active(t.club.ResultsCommand()), t.club.EraseCommand(),
		t.club.WorksheetCommand(), t.help.HelpCommand(),
	}
	buttons := []chat.Command{
		t.contest.AskCommand(), active(t.contest.AskedCommand()), active(t.contest.CloseCommand()), active(t.contest.ShowClassCommand()),
		active(t.contest.AnnounceCommand()), active(t.homework.StartCommand()),
		active(t.race.JoinCommand()), t.race.StartCommand(), t.race.EndCommand(), t.race.PostCommand(),
		active(t.practice.WrittenCommand()), t.practice.DebriefCommand(),
		t.position.PlayCommand(), t.position.PlayedCommand(), t.position.TryCommand(),
		active(t.position.ShareCommand()), t.saved.Command(), t.scan.Button(),
	}
	for _, button := range slices.Concat(t.homework.CoachButtons(), t.lesson.Buttons(), t.club.ReportButtons()) {
		buttons = append(buttons, active(button))
	}
	all := slices.Concat(t.pieces.All(), typed, buttons, t.player.Buttons(active))
	for i := range all {
		all[i] = heavy.Budgeted(asRequest(t.scan.Checking(all[i])))
	}
	return all
}

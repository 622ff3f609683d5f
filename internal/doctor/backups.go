package doctor

import (
	"cmp"
	"time"

	"boardsight/internal/database"

	"github.com/dustin/go-humanize"
)

// The bot makes a backup soon after each midnight in UTC. If the latest is older than overdueBackup, the bot was off or
// the backup failed.
const overdueBackup = 26 * time.Hour

func checkBackups(r *report, setup Setup, found database.Inspection) {
	days, latest := *cmp.Or(setup.Settings.BackupDays, new(database.DefaultBackupDays)), found.LatestBackup
	age := humanize.RelTime(latest.Made, setup.Clock.Now(), "ago", "from now")
	switch {
	case !found.InFile:
		r.add(warning, "backups", "PostgreSQL is yours to back up, and the bot makes no copy of it. Use pg_dump, or boardsight copy.")
	case days == 0 && latest.Path != "":
		r.add(warning, "backups", "BACKUP_DAYS is 0, so no copy is made or deleted. The latest is %s, made %s.", latest.Path, age)
	case days == 0:
		r.add(warning, "backups", "BACKUP_DAYS is 0, so the bot makes no copy. Use boardsight copy.")
	case latest.Path == "" && found.Empty:
		r.add(passed, "backups", "there is nothing to copy yet. The bot will keep a daily copy for %d days.", days)
	case latest.Path == "":
		r.add(warning, "backups", "there is no copy yet. A running bot makes one within ten minutes, or logs why it cannot.")
	case setup.Clock.Now().Sub(latest.Made) > overdueBackup:
		r.add(warning, "backups", "the latest is %s, made %s. A running bot makes one each day, or logs why it cannot.", latest.Path, age)
	default:
		r.add(passed, "backups", "the latest is %s, made %s. Each is kept for %d days.", latest.Path, age, days)
	}
}

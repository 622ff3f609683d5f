package cli

import (
	"cmp"
	"context"
	"errors"
	"fmt"

	"boardsight/internal/database"
	"boardsight/internal/settings"
)

func copyDatabase(ctx context.Context, config settings.Settings, args []string) error {
	if len(args) != 1 || args[0] == "" {
		return refuse("`copy` needs one destination, such as `boardsight copy backup.db`.")
	}
	from, to := database.New(cmp.Or(config.DatabaseURL, database.DefaultFile)), database.New(args[0])
	copied, err := from.CopyTo(ctx, to)
	err = errors.Join(err, from.Close(), to.Close())
	if unusable, ok := errors.AsType[*database.UnusableError](err); ok {
		return refuse("%v.", unusable)
	} else if err != nil && ctx.Err() != nil {
		return errors.New("stopped, so nothing was copied")
	} else if err != nil {
		return err
	}
	fmt.Printf("Copied %d rows from %s to %s.\n", copied.Rows, from.Name(), to.Name())
	if copied.Moved {
		fmt.Printf("%s is now marked as moved. Set DATABASE_URL to the new database. Once the bot works there, "+
			"delete the old file and the folder backups, which /forget no longer reaches.\n", from.Name())
	}
	return nil
}

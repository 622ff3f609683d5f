package doctor

import (
	"cmp"
	"context"

	"boardsight/internal/chat"
	"boardsight/internal/site"
)

// checkSites only warns, since the bot works without either site. It sends the same contact as the bot would.
func checkSites(ctx context.Context, r *report, setup Setup, contact string) {
	client := site.New(site.Config{
		LichessURL: setup.Settings.LichessURL, ChessComURL: setup.Settings.ChessComURL, Clock: setup.Clock,
		Contact: func() string { return contact },
	})
	checkSite(ctx, r, client, site.Lichess, "LICHESS_URL")
	checkSite(ctx, r, client, site.ChessCom, "CHESSCOM_URL")
}

func checkSite(ctx context.Context, r *report, client *site.Client, s site.Site, setting string) {
	if client.IsOff(s) {
		r.add(skipped, string(s), "it is turned off, so its links are refused. %s can turn it on.", setting)
		return
	}
	switch err := client.Check(ctx, s); {
	case err == nil:
		r.add(passed, string(s), "its routes for games answer.")
	case chat.Explain(err).Cause == chat.Busy:
		r.add(warning, string(s), "it has had too many requests from this machine. Try again in a minute.")
	default:
		cause := cmp.Or(chat.Explain(err).Err, err)
		r.add(warning, string(s), "its links will not work (%v). Check the network, any proxy and %s. If the site is turning the bot away, set CONTACT to an address of yours.", cause, setting)
	}
}

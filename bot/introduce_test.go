package bot

import (
	"strings"
	"testing"

	dt "boardsight/internal/testkit/discordtest"
)

func TestTheInviteLinkIsShownWithWhatStandsInItsWay(t *testing.T) {
	for want, options := range map[string]dt.Options{
		"Invite the bot to your server":         {},
		"switch off Requires OAuth2 Code Grant": {RequiresCodeGrant: true},
		"tick Guild Install":                    {NoGuildInstall: true},
		"switch on Public Bot":                  {PrivateBot: true},
	} {
		said := newRig(t, options).start().log.String()
		promised := strings.Contains(said, "Invite the bot to your server")
		if !strings.Contains(said, want) || !strings.Contains(said, "scope=bot") || promised != strings.HasPrefix(want, "Invite") {
			t.Errorf("want %q in:\n%s", want, said)
		}
	}
}

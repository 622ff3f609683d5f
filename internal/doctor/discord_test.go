package doctor

import (
	"regexp"
	"strings"
	"testing"

	"boardsight/internal/testkit/slow"

	dt "boardsight/internal/testkit/discordtest"
)

func TestAnInviteLinkThatDoesNotWorkForEverybodyIsNotPassed(t *testing.T) {
	slow.Test(t)
	const codeGrant, private = "FAIL  install settings: .*switch off Requires OAuth2 Code Grant", "warn  install settings: .*owner.*Public Bot"
	for want, options := range map[string]dt.Options{
		codeGrant:                     {RequiresCodeGrant: true},
		private:                       {PrivateBot: true},
		codeGrant + ".*\n" + private:  {RequiresCodeGrant: true, PrivateBot: true},
		codeGrant + ".*\n.*scope bot": {RequiresCodeGrant: true, AddAppWithoutBot: true},
		"FAIL  install settings: .*tick Guild Install": {NoGuildInstall: true},
	} {
		out, healthy := newPatient(t, options).examine(t)
		promised := strings.Contains(out, "ok    install settings") || strings.Contains(out, "does add it")
		if !regexp.MustCompile(want).MatchString(out) || promised || healthy != (want == private) {
			t.Errorf("want %q in:\n%s", want, out)
		}
	}
}

package site

import (
	"net/url"
	"strings"

	"boardsight/internal/chat"
	"boardsight/internal/lazy"
	"boardsight/internal/say/msg"
)

// An Account is a player on a site. Two links to one player give equal values.
type Account struct {
	site Site
	// name is in lower case, and is safe in a path.
	name string
}

// A profile's pages have the name after one of these beginnings, and anything behind it.
var profilePaths = map[Site]*lazy.Regexp{
	Lichess:  lazy.Compile(`^/@/?([^/]*)`),
	ChessCom: lazy.Compile(`^/(?:member|members/view|games/archive|stats/(?:overview|puzzles|(?:live|daily)/[^/]+))/([^/]+)`),
}

var accountName = lazy.Compile(`^[a-z0-9_-]{2,30}$`)

// ParseAccount reads a link to a profile, or to any of its pages.
func ParseAccount(text string) (Account, error) {
	if address, err := parseAddress(text); err == nil {
		if account, isProfile, err := accountAt(address); isProfile {
			return account, err
		}
	}
	return Account{}, chat.Refuse(msg.SiteNotAProfile())
}

// Namesakes returns the account that has a name on each site. It returns none if no player can have that name.
func Namesakes(name string) []Account {
	if name = strings.ToLower(strings.TrimPrefix(name, "@")); !accountName.MatchString(name) {
		return nil
	}
	return []Account{{Lichess, name}, {ChessCom, name}}
}

// accountAt fails for a profile's address whose name no player can have.
func accountAt(address *url.URL) (account Account, isProfile bool, err error) {
	site, known := siteAt(address)
	if !known {
		return Account{}, false, nil
	}
	match := profilePaths[site].FindStringSubmatch(pagePath(strings.ToLower(address.Path)))
	switch {
	case match == nil:
		return Account{}, false, nil
	case !accountName.MatchString(match[1]):
		return Account{}, true, chat.Refuse(msg.SiteUnreadableName())
	}
	return Account{site, match[1]}, true, nil
}

// Site returns where the account is.
func (a Account) Site() Site { return a.site }

// Name returns the player's name in lower case.
func (a Account) Name() string { return a.name }

// Link returns the address of the profile, which [ParseAccount] reads back.
func (a Account) Link() string {
	if a.site == ChessCom {
		return "https://www.chess.com/member/" + a.name
	}
	return lichessURL + "/@/" + a.name
}

// String leaves the name out, so that it cannot slip into a log.
func (a Account) String() string { return "an account on " + string(a.site) }

package report

import (
	"strings"

	"golang.org/x/text/unicode/norm"

	"boardsight/internal/lazy"
	"boardsight/internal/markup"
)

var (
	// A spreadsheet takes a cell that begins with one of these signs for a formula.
	formula = lazy.Compile(`^[\s"]*[-=+@−]`)
	// A spreadsheet takes a cell for a number, a date or a time if, besides digits, it holds only signs and these words.
	value = lazy.Compile(`(?i)^(?:\PL|e|t|[ap]m|(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)(?:uary|ruary|ch|il|e|y|ust|t|tember|ober|ember)?)+$`)
)

// asText keeps a user's text from becoming a formula, a number or a date, and otherwise
// leaves it alone. Some spreadsheets split cells at semicolons, so no formula may follow one.
func asText(text string) string {
	text = markup.OneLine(text)
	parts := strings.Split(text, ";")
	for i, part := range parts {
		// Some read the full-width forms of signs and digits as the usual ones.
		plain := norm.NFKC.String(part)
		if formula.MatchString(plain) || len(parts) == 1 && strings.ContainsAny(plain, "0123456789") && value.MatchString(plain) {
			parts[i] = "'" + part
		}
	}
	return strings.Join(parts, ";")
}

package say_test

import (
	"regexp"
	"testing"

	"boardsight/internal/testkit/saytest"
)

// jargon matches words that a child, or somebody who is learning English, would misread. "Take" is among them, since
// it has many meanings: a piece is captured.
var jargon = regexp.MustCompile(`(?i)\b(par|legs?|gives? ground|the chance go|holds?|however bad|would expose|stood better|takes?|taken|taking|took)\b`)

func TestTheCatalogueIsInPlainWords(t *testing.T) {
	placeholder := regexp.MustCompile(`\{\{.*?\}\}`)
	for _, entry := range saytest.Catalogue() {
		if word := jargon.FindString(placeholder.ReplaceAllString(entry.One+" "+entry.Other, "")); word != "" {
			t.Errorf("%s says %q: %s", entry.ID, word, entry.Other)
		}
	}
}

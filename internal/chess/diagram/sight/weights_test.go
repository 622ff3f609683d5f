package sight

import (
	"bytes"
	"testing"
)

func TestTheShippedWeightsFitTheNetworkAndAreSmall(t *testing.T) {
	if written := trained().Bytes(); !bytes.Equal(written, stored) || len(stored) > 500_000 {
		t.Errorf("the file has %d bytes, and is written again as %d", len(stored), len(written))
	}
}

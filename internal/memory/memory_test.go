package memory

import (
	"testing"
)

func TestThePlanFitsTheMemory(t *testing.T) {
	for _, c := range []struct {
		mebibytes       uint64
		setting, engine string
		limit           uint64
	}{
		{0, "", "", 200},
		{256, "", "builtin", 179},
		{256, "/opt/engine", "/opt/engine", 179},
		{480, "", "builtin", 200},
		{512, "", "", 176},
		{512, "builtin", "builtin", 200},
		{8192, "", "", 200},
	} {
		plan := choose(c.mebibytes*mebibyte, c.setting)
		if plan.Engine != c.engine || plan.Limit/mebibyte != c.limit || plan.TooLittleForStockfish != (c.engine != c.setting) {
			t.Errorf("%d MiB and ENGINE=%s give %+v", c.mebibytes, c.setting, plan)
		}
	}
}

func TestTheHostsOwnLimitStands(t *testing.T) {
	t.Setenv("GOMEMLIMIT", "1GiB")
	if plan := Choose(""); plan.Limit != 0 || plan.Available == 0 {
		t.Errorf("got %+v", plan)
	}
}

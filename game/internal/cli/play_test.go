//go:build !js

package cli

import (
	"testing"
)

func TestTheWarFlagPassesOnACodeAsItIsUsuallyWritten(t *testing.T) {
	if o := run("--war", "k7m 2qo-li"); len(o.played) != 1 || o.played[0].War != "K7M2Q0-IL" {
		t.Errorf("played %v: %s", o.played, o.err)
	}
	refused(t, 2, "is not a war's code", "--war", "K7M?QX")
	refused(t, 2, "is not a war's code", "--war=")
	refused(t, 2, "cannot be used together", "--war", "K7M2QX", "--mission", "first-haul")
}

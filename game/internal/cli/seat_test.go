//go:build !js

package cli

import (
	"testing"

	"scrapsiege/internal/testutil/fixture"
)

const weighed = `name = "Weighed"
type = "test"
environment = "desert-day"
extent = 60000
limit_tonnes = 75
player = { chassis = "lurcher" }
wingmate = [{ chassis = "lurcher" }]
objective = [{ text = "Win", when = { cleared = "enemy" } }]
group = [{ id = "enemy", steadfast = true, units = [{ chassis = "tick", at = [0, 30000] }] }]`

type simmed struct {
	Outcome     string
	PlayerShare int      `json:"player_share"`
	PlayerHurt  []string `json:"player_hurt"`
}

func TestSimSeatsThePlayerInWhatTheBayAndTheLimitAllow(t *testing.T) {
	sim := []string{"sim", "--data", folderOf(t, map[string]string{"missions/weighed.toml": weighed}), "--mission", "weighed"}
	with := func(flags ...string) []string { return append(sim[:len(sim):len(sim)], flags...) }
	share := func(flags ...string) int { return decoded[simmed](t, 0, with(flags...)...).PlayerShare }
	fixture.Equal(t, "a Samson leaves its wingmate behind", share("--chassis", "Samson"), 100)
	fixture.Equal(t, "a disarmed player's share", share("--weapons", "none"), 0)
	if shared := share("--weapons", "ATC-35@50,,laser-200", "--equipment", "greaves"); shared == 0 || shared == 100 {
		t.Errorf("a Lurcher with a wingmate has %d%%", shared)
	}
	refused(t, 1, "allows 75 t", with("--chassis", "bastion")...)
	refused(t, 1, "overweight by", with("--weapons", "atc-35,atc-35,atc-35")...)
	refused(t, 1, "will not take it", with("--weapons", "heavy-beam")...)
	refused(t, 1, `"spoon"`, with("--weapons", "spoon")...)
	refused(t, 1, "no playable chassis", with("--chassis", "tick")...)
}

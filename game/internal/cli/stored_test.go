//go:build !js

package cli

import (
	"strings"
	"testing"

	"scrapsiege/combat/replay"
	"scrapsiege/game/internal/campaign"
	"scrapsiege/internal/testutil/fixture"
)

func releasedCopy(t *testing.T, name string) string {
	return fileOf(t, string(fixture.Released(t, "release-1/"+name)))
}

func saveAt(t *testing.T, path string) *campaign.Save {
	save, err := readSave(path)
	must(t, err)
	return save
}

func TestLoadingAndSavingKeepsTheSuspendedMissionAndTheLabel(t *testing.T) {
	for _, name := range []string{"saves/suspended-chapter-1.json", "saves/named-after-bay-work.json"} {
		path := releasedCopy(t, name)
		before := saveAt(t, path)
		decoded[struct{}](t, 0, "campaign", "--load", path, "--missions", "0", "--save", path)
		after := saveAt(t, path)
		fixture.Equal(t, name, []string{after.Label, after.Suspended}, []string{before.Label, before.Suspended})
	}
}

func TestTheAutopilotFinishesASuspendedMissionFirst(t *testing.T) {
	path := releasedCopy(t, "saves/suspended-chapter-1.json")
	header, err := replay.ReadHeader([]byte(saveAt(t, path).Suspended))
	must(t, err)
	decoded[struct{}](t, 0, "campaign", "--load", path, "--missions", "1", "--save", path)
	after := saveAt(t, path)
	fixture.Equal(t, "missions flown", len(after.Campaign.Results), 4)
	fixture.Equal(t, "the last, and what is suspended", []string{after.Campaign.Results[3].Mission, after.Suspended}, []string{header.Mission, ""})
}

func TestVerifyGivesTheResultThatSimGave(t *testing.T) {
	type result struct {
		Outcome, Hash   string
		Updates, Wrecks int
		HullSalvage     int `json:"hull_salvage"`
	}
	path := fileOf(t, "")
	played := decoded[result](t, 0, "sim", "--mission", "training-3-legs", "--record", path)
	fixture.Equal(t, "the result", decoded[result](t, 0, "replay", path, "--verify"), played)
	fixture.Equal(t, "it was won, with salvage", played.Outcome == "won" && played.HullSalvage > 0, true)
}

func TestAReplayFromOtherRulesFailsVerifyAndIsOnlyAWarningToCheck(t *testing.T) {
	r, err := replay.Read(fixture.Released(t, "release-1/replays/mod-stray.replay"))
	must(t, err)
	recorder, err := r.Resume()
	must(t, err)
	recorder.Sortie.Player.Shield.Balance++ // as a change in the rules would
	file, err := recorder.Bytes()
	must(t, err)
	path := fileOf(t, string(file))
	refused(t, 1, "differs from the recording", "replay", path, "--verify")
	if o := run("check", path); o.code != 0 || !strings.Contains(o.out, "warning: the battle differs") {
		t.Errorf("check gave %d: %s%s", o.code, o.out, o.err)
	}
}

func TestSceneryThatAReplayCouldNotCarryIsRefusedByCheck(t *testing.T) {
	mod := folderOf(t, map[string]string{
		"scenery/big.toml": strings.Repeat("[[solid]]\nradius = 20000\nheight = 5000\n", 64),
		"models/big.toml":  textOf(t, "../../../assets/models/butte.toml"),
		"missions/x.toml": `name = "X"
type = "patrol"
environment = "desert-day"
extent = 400000
scenery = [` + strings.Repeat(`{ id = "big", percent = 400, at = [0, -250000] },`, 5) + `]
player = { chassis = "samson", at = [0, 0] }
extraction = { at = [0, 50000] }`,
	})
	refused(t, 1, "line 5: its scenery would cover", "check", mod)
}

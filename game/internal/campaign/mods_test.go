package campaign_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"scrapsiege/assets"
	"scrapsiege/game/internal/campaign"
	"scrapsiege/internal/testutil/fixture"
)

// releasedModAs loads the first release's mod from a folder with another name, and without some of its files.
func releasedModAs(t *testing.T, name string, leftOut ...string) *assets.Library {
	t.Helper()
	from := fixture.ReleasedFolder(t, "release-1/mod")
	to := filepath.Join(t.TempDir(), name)
	if err := os.Rename(from, to); err != nil {
		t.Fatal(err)
	}
	for _, file := range leftOut {
		if err := os.Remove(filepath.Join(to, file)); err != nil {
			t.Fatal(err)
		}
	}
	return loadMod(t, to)
}

func expectRefusal(t *testing.T, err error, want string) {
	t.Helper()
	if err == nil || !strings.Contains(err.Error(), want) {
		t.Errorf("the answer is %v; want one about %s", err, want)
	}
}

func TestASaveNeedsItsModsCampaignUnderAnyName(t *testing.T) {
	base, renamed, other := newWar(t), releasedModAs(t, "renamed"), releasedModAs(t, "other", "campaign.toml")
	old := fixture.Released(t, "release-1/saves/mod-campaign.json")
	_, err := base.resumed(base.lib, old)
	expectRefusal(t, err, `the chassis "stilt", from the mod "mod"`)
	for _, file := range [][]byte{old, base.released(releasedModAs(t, "mod"), "mod-campaign").file()} {
		_, err = base.resumed(other, file)
		expectRefusal(t, err, `its campaign, from the mod "mod"`)
		w, err := base.resumed(renamed, file)
		base.must(err)
		fixture.Equal(t, "offers", w.offered(), []string{"windfall"})
		fixture.Equal(t, "the mod's name", w.Mods[0].Name, "renamed")
	}
}

func TestAModIsNeededOnlyOnceTheWarHasUsedIt(t *testing.T) {
	base := newWar(t)
	w := base.released(releasedModAs(t, "mod"), "new")
	w.Company.Salvage = 1_000_000
	w.must(w.Build(w.lib.Chassis["stilt"]))
	fixture.Equal(t, "the mods", w.Mods, []campaign.Mod{{Name: "mod", Chassis: []string{"stilt"}, Weapons: []string{"rail"}}})
	w.Undo()
	plain, err := base.resumed(base.lib, w.file())
	base.must(err)
	fixture.Equal(t, "can redo without the mod", plain.CanRedo(), false)
	w.fly()
	_, err = base.resumed(base.lib, w.file())
	expectRefusal(t, err, `its campaign, from the mod "mod"`)
}

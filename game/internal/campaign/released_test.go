package campaign_test

import (
	"bytes"
	"encoding/json"
	"errors"
	"slices"
	"strings"
	"testing"

	"scrapsiege/assets"
	"scrapsiege/game/internal/campaign"
	"scrapsiege/internal/testutil/fixture"
	"scrapsiege/saves"
)

// resumed returns the war in a file, under some data.
func (w war) resumed(lib *assets.Library, file []byte) (*war, error) {
	save, err := campaign.Decode(file)
	if err != nil {
		return nil, err
	}
	w.lib = lib
	w.Campaign, err = campaign.Open(lib.Catalogue, *save.Campaign)
	return &w, err
}

// released returns the war in a save of the first release, under some data.
func (w *war) released(lib *assets.Library, name string) *war {
	w.t.Helper()
	opened, err := w.resumed(lib, fixture.Released(w.t, "release-1/saves/"+name+".json"))
	w.must(err)
	return opened
}

func (w *war) file() []byte {
	w.t.Helper()
	file, err := w.save().Encode()
	w.must(err)
	return file
}

func (w *war) missionsFlown() []string {
	ids := []string{}
	for _, r := range w.Results {
		ids = append(ids, r.Mission)
	}
	return ids
}

func (w *war) expectStanding(name string, want fixture.War) {
	w.t.Helper()
	// A step may have gained offers since, but must keep all that it had.
	offered := slices.DeleteFunc(append([]string{}, w.offered()...), func(id string) bool { return len(want.Offers) > 0 && !slices.Contains(want.Offers, id) })
	got := fixture.War{
		Chapter: w.Chapter + 1, Offers: offered, Flown: w.missionsFlown(), Salvage: w.Company.Salvage,
		Towns: w.Towns, Ending: w.Ending, Stock: len(w.Company.Stock), NeedsMod: len(w.Mods) > 0, Suspended: want.Suspended,
	}
	for bay, m := range w.Company.Bays {
		got.Bays, got.Conditions = append(got.Bays, m.Chassis), append(got.Conditions, w.Condition(bay))
	}
	fixture.Equal(w.t, name, got, want)
}

func loadMod(t testing.TB, folder string) *assets.Library {
	t.Helper()
	lib, err := assets.Load(folder)
	if err != nil {
		t.Fatal(err)
	}
	return lib
}

func TestEveryReleasedSaveStandsAsRecordedAndAgainOnceSaved(t *testing.T) {
	base := newWar(t)
	libraries := map[bool]*assets.Library{false: base.lib, true: loadMod(t, fixture.ReleasedFolder(t, "release-1/mod"))}
	for _, stored := range fixture.Saves(t) {
		save, err := campaign.Decode(stored.File)
		base.must(err)
		fixture.Equal(t, stored.Name+" holds", [2]bool{save.Campaign != nil, save.Suspended != ""}, [2]bool{stored.Want.Chapter > 0, stored.Want.Suspended != nil})
		if save.Campaign == nil {
			continue
		}
		w, err := base.resumed(libraries[stored.Want.NeedsMod], stored.File)
		base.must(err)
		w.expectStanding(stored.Name, stored.Want)
		listed, err := campaign.Decode(w.file())
		w.must(err)
		fixture.Equal(t, stored.Name+"'s chapter, unopened", [2]int{save.Campaign.Chapter + 1, listed.Campaign.Chapter + 1}, [2]int{stored.Want.Chapter, stored.Want.Chapter})
		w.must(w.reload())
		w.expectStanding(stored.Name+", saved again", stored.Want)
	}
}

// reformatted returns a file with its keys sorted, other escapes, trailing spaces, CRLF and a BOM.
func reformatted(t *testing.T, file []byte) []byte {
	t.Helper()
	var tree map[string]any
	var out bytes.Buffer
	encoder := json.NewEncoder(&out)
	encoder.SetEscapeHTML(false)
	encoder.SetIndent("", "\t")
	if err := errors.Join(json.Unmarshal(file, &tree), encoder.Encode(&tree)); err != nil {
		t.Fatal(err)
	}
	return []byte("\ufeff" + strings.NewReplacer("\n", "  \r\n", "ë", `\u00eb`, "/", `\/`).Replace(out.String()))
}

func TestAReformattedSaveOfEitherVersionOpensButAnAlteredOneDoesNot(t *testing.T) {
	w, files := newWar(t), [][]byte{version1(t)}
	for _, stored := range fixture.Saves(t) {
		files = append(files, stored.File)
	}
	for _, old := range files {
		want, err := campaign.Decode(old)
		w.must(err)
		current, err := want.Encode()
		w.must(err)
		for _, file := range [][]byte{reformatted(t, old), reformatted(t, current)} {
			got, err := campaign.Decode(file)
			w.must(err)
			fixture.Equal(t, "the save", got, want)
			for _, altered := range []string{`"label": "x`, `"more": 1, "label": "`} {
				if _, err := campaign.Decode(bytes.Replace(file, []byte(`"label": "`), []byte(altered), 1)); !errors.Is(err, saves.ErrAltered) {
					t.Errorf("with %s the answer is %v", altered, err)
				}
			}
		}
	}
}

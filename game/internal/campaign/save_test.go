package campaign_test

import (
	"bytes"
	"crypto/sha256"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"reflect"
	"slices"
	"strings"
	"testing"

	"scrapsiege/game/internal/campaign"
	"scrapsiege/herc"
	"scrapsiege/internal/testutil/fixture"
	"scrapsiege/saves"
)

// version1 returns a file that the first release wrote. It is never to be made again.
func version1(t testing.TB) []byte {
	t.Helper()
	file, err := os.ReadFile("testdata/version-1.json")
	if err != nil {
		t.Fatal(err)
	}
	return file
}

// noteFields records, for each field of the campaign's types, whether any value of it is other than zero.
func noteFields(v reflect.Value, used map[string]bool) {
	v = reflect.Indirect(v)
	switch {
	case v.Kind() == reflect.Slice || v.Kind() == reflect.Array:
		for i := range v.Len() {
			noteFields(v.Index(i), used)
		}
	case v.Kind() == reflect.Struct && strings.HasSuffix(v.Type().PkgPath(), "campaign"):
		for i := range v.NumField() {
			name := v.Type().Name() + "." + v.Type().Field(i).Name
			used[name] = used[name] || !v.Field(i).IsZero()
			noteFields(v.Field(i), used)
		}
	}
}

func TestAVersion1SaveIsReadInFullAndCanBePlayed(t *testing.T) {
	w := newWar(t)
	save, err := campaign.Decode(version1(t))
	w.must(err)
	used := map[string]bool{}
	noteFields(reflect.ValueOf(save), used)
	notInTheFile := []string{"Save.Behind", "Save.Groups", "Gun.Groups", "State.Step", "History.Redo", "Mod.Campaign", "Mod.Missions",
		"State.Met", "Result.Sniping", "Result.Missiles", "Result.Held", "Result.Upkeep", "Gun.Fill", "Machine.Equipment", "Company.Spares", "Mod.Equipment",
		"Save.Checkpoint", "Wingmate.Perks", "Wingmate.Spared", "Wingmate.Fell", "Fall.Mission", "Fall.By", "Fall.Friendly", "Fall.Mourner",
		"State.Front", "Result.Name", "Result.Type", "Result.Updates", "Result.Environment", "Result.RivalDown"}
	for field, set := range used {
		fixture.Equal(t, field+" was read", set, !slices.Contains(notInTheFile, field))
	}
	file, err := save.Encode()
	w.must(err)
	again, err := campaign.Decode(file)
	w.must(err)
	fixture.Equal(t, "written and read again", again, save)

	w.Campaign, err = campaign.Open(w.lib.Catalogue, *save.Campaign)
	w.must(err)
	fixture.Equal(t, "the pilot and the ending", []string{w.Pilot, w.Ending}, []string{"Zoë", "stalemate"})
	w.Ending = ""
	w.Manage()
	w.fly()
	fixture.Equal(t, "victorious", w.Victorious(), true)
}

func TestADamagedFileIsRefusedWithItsReason(t *testing.T) {
	good := version1(t)
	for reason, file := range map[error][]byte{
		saves.ErrCut:     good[:len(good)/2],
		saves.ErrAltered: bytes.Replace(good, []byte("Zoë"), []byte("Zed"), 1),
		saves.ErrNewer:   bytes.Replace(good, []byte(`"version": 1`), []byte(`"version": 3`), 1),
	} {
		if _, err := campaign.Decode(file); !errors.Is(err, reason) {
			t.Errorf("the answer is %v; want %v", err, reason)
		}
	}
}

func TestAnImpossibleWarIsRefusedWithItsReason(t *testing.T) {
	for reason, spoil := range map[string]func(*campaign.State){
		"pilot's name":       func(s *campaign.State) { s.Pilot = "" },
		"difficulty":         func(s *campaign.State) { s.Difficulty = 9 },
		"place in the war":   func(s *campaign.State) { s.Towns = 0 },
		"salvage":            func(s *campaign.State) { s.Company.Salvage = -1 },
		"lead":               func(s *campaign.State) { s.Company.Lead = 2 },
		"a condition":        func(s *campaign.State) { s.Company.Bays[0].Armour[0] = 101 },
		"impossible gun":     func(s *campaign.State) { s.Company.Bays[0].Guns[0].Condition = 0 },
		"impossible driver":  func(s *campaign.State) { s.Company.Bays[1].Driver = "Nobody" },
		"unfinished":         func(s *campaign.State) { s.Company.Bays[0].Building = 1 },
		"the bay's work":     func(s *campaign.State) { s.History.Undo = []campaign.Company{{}} },
		`the ending "nap"`:   func(s *campaign.State) { s.Ending = "nap" },
		`the chassis "tick"`: func(s *campaign.State) { s.Company.Bays[0].Chassis = "tick" },
		`the weapon "sling"`: func(s *campaign.State) { s.Company.Bays[0].Guns[0].Weapon = "sling" },
		`the chassis "yak", from the mod "herd"`: func(s *campaign.State) {
			s.Mods, s.Company.Bays[1].Chassis = []campaign.Mod{{Name: "paint"}, {Name: "herd", Chassis: []string{"yak"}}}, "yak"
		},
	} {
		w := newWar(t)
		spoil(&w.State)
		if err := w.reload(); err == nil || !strings.Contains(err.Error(), reason) {
			t.Errorf("the answer is %v; want one about %s", err, reason)
		}
	}
}

func TestAGunOnAMountThatTheChassisNoLongerHasGoesIntoStock(t *testing.T) {
	w, gun := newWar(t), campaign.Gun{Weapon: "elf", Condition: 80}
	w.Company.Bays[lurcher].Guns[herc.SlotCount-1] = gun
	w.must(w.reload())
	fixture.Equal(t, "the stock", w.Company.Stock, []campaign.Gun{gun})
}

// FuzzDecodeAndOpen seals what it is given, to get past the checksum. Whatever opens must play, and save again.
func FuzzDecodeAndOpen(f *testing.F) {
	start := newWar(f)
	start.must(start.Strip(samson, 0))
	start.must(start.Scrap(lurcher))
	start.Undo()
	fresh, err := json.Marshal(start.save())
	start.must(err)
	old, _, err := campaign.Format.Unseal(version1(f))
	start.must(err)
	f.Add(fresh, false)
	f.Add(bytes.Replace(old, []byte(`"stalemate"`), []byte(`""`), 1), true)
	f.Add(version1(f), true)
	f.Fuzz(func(t *testing.T, content []byte, asVersion1 bool) {
		_, _ = campaign.Decode(content)
		file, err := campaign.Format.Seal(content)
		if err != nil {
			return
		}
		if asVersion1 {
			file = fmt.Appendf(nil, `{"format":"scrapsiege-save","version":1,"checksum":"%x","content":%s}`, sha256.Sum256(content), content)
		}
		save, err := campaign.Decode(file)
		if err != nil || save.Campaign == nil {
			return
		}
		w := *start
		if w.Campaign, err = campaign.Open(w.lib.Catalogue, *save.Campaign); err != nil {
			return
		}
		w.t = t
		if !w.Over() {
			w.Redo()
			w.Undo()
			w.Manage()
			w.Undo()
			w.fly(byTheLegs, hurtingPilot(0, 1000))
		}
		w.must(w.reload())
	})
}

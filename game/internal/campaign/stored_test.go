package campaign_test

import (
	"encoding/json"
	"maps"
	"slices"
	"testing"

	"scrapsiege/combat/mission"
	"scrapsiege/game/internal/campaign"
	"scrapsiege/herc"
	"scrapsiege/internal/testutil/fixture"
)

func TestPartsAreSavedByIDAndOneThatIsNotListedIsWhole(t *testing.T) {
	var got campaign.Machine
	if err := json.Unmarshal([]byte(`{"chassis":"samson","armour":{"torso":0,"tail":5},"internals":{"engine":40}}`), &got); err != nil {
		t.Fatal(err)
	}
	want := herc.UniformRecord(herc.Perfect)
	want.Sections[herc.Torso], want.Internals[herc.Engine] = 0, 40
	fixture.Equal(t, "the machine", got, campaign.Machine{Chassis: "samson", Armour: want.Sections, Internals: want.Internals})
}

func TestAGunFollowsItsMountsIDEvenOutOfASuspendedMission(t *testing.T) {
	w := newWar(t)
	w.Company.Bays[lurcher].Guns[3].Condition = 50
	sortie, before := w.launch("first-haul"), w.Company.Bays[lurcher].Guns
	lib, chassis := fixture.Copy(w.lib), *w.Chassis(lurcher)
	chassis.Mounts = slices.Clone(chassis.Mounts)
	chassis.Mounts[2], chassis.Mounts[3] = chassis.Mounts[3], chassis.Mounts[2]
	chassis.Mounts[2].ID, chassis.Mounts[3].ID = w.Chassis(lurcher).MountID(3), w.Chassis(lurcher).MountID(2)
	lib.Chassis = maps.Clone(lib.Chassis)
	lib.Chassis[chassis.ID], w.lib = &chassis, lib
	w.must(w.reload())
	fixture.Equal(t, "the guns", w.Company.Bays[lurcher].Guns[2:4], []campaign.Gun{before[3], before[2]})
	sortie.Outcome = mission.Won
	w.Conclude(sortie)
	fixture.Equal(t, "the gun that went out whole", w.Company.Bays[lurcher].Guns[3], before[2])
}

func TestBehindIsKeptAndOtherwiseLeftOut(t *testing.T) {
	w := newWar(t)
	for _, behind := range []bool{false, true} {
		content, err := json.Marshal(&campaign.Save{Suspended: "so far", Behind: behind})
		w.must(err)
		var keys map[string]json.RawMessage
		w.must(json.Unmarshal(content, &keys))
		fixture.Equal(t, "the key is there", keys["behind"] != nil, behind)
	}
}

package replay_test

import (
	"bytes"
	"encoding/json"
	"fmt"
	"os"
	"reflect"
	"regexp"
	"strings"
	"testing"

	"scrapsiege/combat"
	"scrapsiege/combat/ai"
	"scrapsiege/combat/mission"
	"scrapsiege/combat/replay"
	"scrapsiege/internal/fixed"
	"scrapsiege/internal/testutil/fixture"
)

func TestAResumedSortieGoesOnAsIfItHadNeverStopped(t *testing.T) {
	for _, at := range []int32{0, 299, 300, 451} {
		original := replay.Record(skirmish(t, 4, 3))
		play(original, at)
		original.Sortie.Repeat(mission.Entry{Directive: mission.Directive{Order: ai.GoThere, Place: fixed.Vec{X: 9000, Y: 4000}}})
		resumed := must(reread(original).Resume())
		fixture.Equal(t, "hashes", play(resumed, 700), play(original, 700))
		if !bytes.Equal(must(resumed.Bytes()), must(original.Bytes())) {
			t.Errorf("resumed after update %d, the recordings differ", at)
		}
	}
}

// The twin is given the player's Commands and orders, and has its own pilots and script.
func TestASnapshotHoldsAllThatAMissionGoesOnFrom(t *testing.T) {
	const every = 211 // updates
	lib := fixture.Library(t)
	for i, m := range lib.MissionList() {
		if i%3 != 0 && len(m.Lessons) == 0 {
			continue // the training and a third of the rest, to be quick
		}
		options := mission.Options{Land: m.Land(), Seed: uint64(i), Difficulty: combat.Normal}
		s, twin := mission.Start(m, lib.Rules, options), (*mission.Sortie)(nil)
		pilot := s.Autopilot(mission.LegsPilot)
		for !s.Settled() && s.Updates < 10*every {
			if s.Updates%every == 0 {
				text := must(json.Marshal(s.Snapshot()))
				if twin != nil && !bytes.Equal(must(json.Marshal(twin.Snapshot())), text) {
					t.Fatalf("%s, restored at update %d, went another way", m.ID, s.Updates-every)
				}
				snapshot := new(mission.Snapshot)
				fixture.Equal(t, "the error in reading", json.Unmarshal(text, snapshot), nil)
				twin = mission.Start(m, lib.Rules, options)
				if twin.Restore(snapshot) != nil {
					t.Fatalf("%s at update %d: %v", m.ID, s.Updates, twin.Restore(snapshot))
				}
			}
			command := pilot.Decide()
			s.Update(command)
			twin.Update(command)
		}
	}
}

func TestEveryFieldOfTheSnapshotIsStoredUnderANameOfItsOwn(t *testing.T) {
	var visit func(reflect.Type, map[string]bool)
	visit = func(typ reflect.Type, taken map[string]bool) {
		if kind := typ.Kind(); kind == reflect.Slice || kind == reflect.Array {
			visit(typ.Elem(), map[string]bool{})
		}
		if typ.Kind() != reflect.Struct {
			return
		}
		for field := range typ.Fields() {
			name, _, _ := strings.Cut(field.Tag.Get("json"), ",")
			switch {
			case field.Anonymous && name == "":
				visit(field.Type, taken)
			case name == "" || taken[name] || !field.IsExported():
				t.Errorf("%v.%s must be exported, and have a JSON name of its own", typ, field.Name)
			default:
				taken[name] = true
				visit(field.Type, map[string]bool{})
			}
		}
	}
	visit(reflect.TypeFor[mission.Snapshot](), map[string]bool{})
}

// idle starts a battle with so many idle enemies that nothing happens in.
func idle(t *testing.T, enemies int) *mission.Sortie {
	var units []string
	for i := range enemies {
		units = append(units, fmt.Sprintf(`{ chassis = "sentry", at = [%d, %d] }`, i%20*9000-90_000, i/20*9000))
	}
	lib := fixture.Modded(t, map[string]string{"missions/idle.toml": `name = "Idle"
type = "raid"
environment = "desert-day"
extent = 200000
player = { chassis = "samson", at = [0, -190000] }
objective = [{ text = "Wait", when = { cleared = "all" } }]
group = [{ id = "all", dormant = true, units = [` + strings.Join(units, ",") + `] }]
trigger = [{ when = { near = [0, 190000] }, wake = ["all"] }]`})
	return mission.Start(lib.Missions["idle"], lib.Rules, mission.Options{})
}

func TestABattleOfAnyLengthOrSizeResumesAndItsReplayHoldsTheLatestPart(t *testing.T) {
	const hour = 60 * 60 * fixed.UpdatesPerSecond
	for enemies, longest := range map[int]int32{1: 2 * hour, 400: 19_950} {
		s := idle(t, enemies)
		s.Updates = 100 * hour
		recorder := replay.Record(s)
		fixture.Equal(t, "the most updates kept", *recorder.Longest(), longest)
		*recorder.Longest() = 700
		for range 1000 {
			s.Update()
			recorder.Note()
		}
		r := reread(recorder)
		fixture.Equal(t, "the first update", r.First, 100*hour+600)
		fixture.Equal(t, "the hash when resumed", must(r.Resume()).Sortie.Hash(), s.Hash())
		fixture.Equal(t, "the hash when played", verified(t, r), s.Hash())
	}
}

func TestAFileWithNoRoomForHistoryResumesAndPlaysItsLastSegment(t *testing.T) {
	recorder := replay.Record(skirmish(t, 2, 3))
	play(recorder, 700)
	r := must(replay.Read(must(must(recorder.Draft()).Encode(0, func() {}))))
	fixture.Equal(t, "its first update", r.First, 600)
	fixture.Equal(t, "the hash when played", verified(t, r), recorder.Sortie.Hash())
	resumed := must(r.Resume())
	fixture.Equal(t, "hashes", play(resumed, 1000), play(recorder, 1000))
	fixture.Equal(t, "the hash when played on", verified(t, reread(resumed)), recorder.Sortie.Hash())
}

func TestADraftIsNotChangedByWhatIsRecordedAfterIt(t *testing.T) {
	recorder := replay.Record(skirmish(t, 2, 3))
	play(recorder, 250)
	draft, hash := must(recorder.Draft()), recorder.Sortie.Hash()
	play(recorder, 700)
	fixture.Equal(t, "the hash", verified(t, must(replay.Read(must(draft.Encode(replay.MaxHistory, func() {}))))), hash)
}

func TestTheDeepestAndLargestDataThatAModMayHoldIsCarried(t *testing.T) {
	files := map[string]string{}
	var units []string
	for i := range 3 { // more than a megabyte, of what JSON could spell at six bytes a letter
		id := fmt.Sprint("wordy-", i)
		files["chassis/"+id+".toml"] = regexp.MustCompile(`(?m)^remark = .*$`).ReplaceAllString(string(must(os.ReadFile("../../assets/chassis/tick.toml"))), `remark = "`+strings.Repeat("<", 900_000)+`"`)
		files["models/"+id+".toml"] = string(must(os.ReadFile("../../assets/models/tick.toml")))
		units = append(units, fmt.Sprintf(`{ chassis = %q, at = [%d, 50000] }`, id, i*9000))
	}
	files["missions/deep.toml"] = `name = "Deep"
type = "raid"
environment = "desert-day"
extent = 100000
player = { chassis = "samson", at = [0, 0] }
group = [{ id = "all", units = [` + strings.Join(units, ",") + `] }]
objective = [{ text = "Win", when = { cleared = "all" } }]
[[trigger]]
when.` + strings.Repeat("not.", 94) + "after = 5"
	lib := fixture.Modded(t, files)
	recorder := replay.Record(mission.Start(lib.Missions["deep"], lib.Rules, mission.Options{}))
	play(recorder, 5)
	fixture.Equal(t, "the hash", verified(t, reread(recorder)), recorder.Sortie.Hash())
}

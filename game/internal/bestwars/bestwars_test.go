package bestwars

import (
	"bytes"
	"errors"
	"fmt"
	"testing"
	"time"

	"scrapsiege/combat"
	"scrapsiege/game/internal/campaign"
	"scrapsiege/internal/front"
	"scrapsiege/internal/testutil/fixture"
	"scrapsiege/saves"
)

const fileName = stem + ".json"

func scoring(score front.Score, options front.Options) Result {
	return Result{
		War: fmt.Sprint(score, options), Name: "Zoë", Code: front.Code{Seed: 77, Options: options}, Difficulty: combat.Normal,
		Missions: 20, Score: score, Date: time.Date(2026, time.May, 4, 12, 0, 0, 0, time.UTC),
	}
}

func enter(t *testing.T, store saves.Store, r Result) int {
	t.Helper()
	place, err := Enter(store, r)
	if err != nil {
		t.Fatal(err)
	}
	return place
}

func TestTheBestTenAreKeptOfOrdinaryAndOfEndlessWars(t *testing.T) {
	store := saves.Memory{}
	for score := range front.Score(Kept + 2) {
		fixture.Equal(t, "a new best's place", enter(t, store, scoring(100+score, 0)), 1)
	}
	fixture.Equal(t, "a poor war's place", enter(t, store, scoring(5, 0)), 0)
	fixture.Equal(t, "a poor endless war's place", enter(t, store, scoring(5, front.Endless)), 1)
	table, err := Load(store)
	fixture.Equal(t, "the fault", err, nil)
	fixture.Equal(t, "the results", len(table.Results), Kept+1)
	fixture.Equal(t, "the tenth", table.Best(false)[Kept-1].Score, 102)
}

func TestAWarIsEnteredOnceWhateverIsDoneToItsCompanyAfterwards(t *testing.T) {
	store, c := saves.Memory{}, campaign.NewOpenWar(fixture.Library(t).Catalogue, "Ada", front.Code{Seed: 1}, combat.Normal)
	c.Results = []campaign.Result{{Mission: "a", Hash: 1}}
	enter(t, store, ResultOf(&c.State, time.Unix(0, 0)))
	c.Company.Salvage++
	fixture.Equal(t, "its place", enter(t, store, ResultOf(&c.State, time.Unix(1e9, 0))), 1)
	c.Results[0].Hash++
	fixture.Equal(t, "the place of an equal that was fought differently", enter(t, store, ResultOf(&c.State, time.Unix(1e9, 0))), 2)
}

func TestADamagedTableIsKeptAndItsBackupGoesOn(t *testing.T) {
	store := saves.Memory{}
	enter(t, store, scoring(10, 0))
	enter(t, store, scoring(20, 0))
	impossible, _ := Format.Seal([]byte(`{"results": [{"name": "Ada", "code": "1", "difficulty": 99}]}`))
	for i, damage := range [][]byte{store[fileName][:40], impossible, {}} {
		store[fileName] = damage
		if table, err := Load(store); err == nil || len(table.Results) != 1 {
			t.Fatalf("damage %d gave %d results, and the fault %v", i, len(table.Results), err)
		}
		fixture.Equal(t, "the place", enter(t, store, scoring(5, 0)), 2)
		if kept, there := store[fmt.Sprintf("%s.damaged-%d.json", stem, i+1)]; !there || !bytes.Equal(kept, damage) {
			t.Errorf("damage %d has been lost", i)
		}
	}
}

func TestATableFromANewerVersionIsLeftAlone(t *testing.T) {
	newer, _ := saves.Format{Name: Format.Name, Version: Format.Version + 1}.Seal([]byte(`{}`))
	store := saves.Memory{fileName: newer}
	if _, err := Enter(store, scoring(10, 0)); !errors.Is(err, saves.ErrNewer) || len(store) != 1 || !bytes.Equal(store[fileName], newer) {
		t.Errorf("the fault is %v, and there are %d files", err, len(store))
	}
}

func TestReleasedTablesOpen(t *testing.T) {
	table, err := Load(saves.Memory{fileName: fixture.Released(t, "best-wars-1/"+fileName)})
	fixture.Equal(t, "the fault", err, nil)
	won, endless := scoring(9000, front.Ironman), scoring(4000, front.Endless)
	won.Won, endless.Cores = true, 2
	fixture.Equal(t, "the ordinary", table.Best(false), []Result{won, scoring(700, 0)})
	fixture.Equal(t, "the endless", table.Best(true), []Result{endless})
}

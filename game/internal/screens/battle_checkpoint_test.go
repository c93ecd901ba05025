package screens

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"scrapsiege/assets"
	"scrapsiege/combat"
	"scrapsiege/combat/replay"
	"scrapsiege/game/internal/campaign"
	"scrapsiege/internal/testutil/fixture"
	"scrapsiege/saves"
)

// checkpointed returns the first mission with a checkpoint two seconds in, from a mod.
func checkpointed(t *testing.T) *assets.Library {
	t.Helper()
	name, mod := filepath.Join("missions", fixture.Library(t).FirstMission().ID+".toml"), t.TempDir()
	text, err := os.ReadFile(filepath.Join("../../../assets", name))
	fixture.Equal(t, "reading the mission", err, nil)
	fixture.Equal(t, "making the mod", os.Mkdir(filepath.Join(mod, "missions"), 0o700), nil)
	text = append(text, "\n[[trigger]]\nwhen = { after = 2 }\ncheckpoint = true\n"...)
	fixture.Equal(t, "writing the mission", os.WriteFile(filepath.Join(mod, name), text, 0o600), nil)
	lib, err := assets.Load(mod)
	if err != nil {
		t.Fatal(err)
	}
	return lib
}

// atCheckpoint returns a player who has just passed one, in a war.
func atCheckpoint(t *testing.T, ironman bool) *player {
	p := newPlayer(t)
	w := p.app.routes.startWar("Ada", combat.Normal, ironman)
	w.MarkTold()
	p.app.launcher.launch(plan{mission: checkpointed(t).FirstMission(), war: w})
	p.wait(3 * time.Second)
	return p
}

// passed returns the update and the hash at the sortie's checkpoint.
func (p *player) passed() (int32, combat.Hash) {
	p.Helper()
	p.app.saver.finishBackground()
	if p.sortie().checkpoint == nil {
		p.Fatal("there is no checkpoint")
	}
	recorder, err := p.sortie().checkpoint.resume()
	if err != nil {
		p.Fatal(err)
	}
	return recorder.Sortie.Updates, recorder.Sortie.Hash()
}

func (p *player) expectAt(updates int32, hash combat.Hash) {
	p.Helper()
	p.expect("flight")
	sortie := p.sortie().session.Sortie
	fixture.Equal(p.T, "the update", sortie.Updates, updates)
	fixture.Equal(p.T, "the hash", sortie.Hash(), hash)
}

func TestALossOffersTheCheckpointFirstAndGivesTheTownBack(t *testing.T) {
	p := atCheckpoint(t, false)
	updates, hash := p.passed()
	w := p.app.nav.war()
	towns := w.Towns
	for range 2 {
		p.withdraw()
		p.look()
		fixture.Equal(t, "the marked item", p.app.Place().Item, checkpointLabel)
		p.tap("key:Enter")
		p.expectAt(updates, hash)
		fixture.Equal(t, "towns and results", [2]int{w.Towns, len(w.Results)}, [2]int{towns, 0})
		p.wait(time.Second)
	}
	file, err := p.sortie().recorder.Bytes()
	fixture.Equal(t, "writing the replay", err, nil)
	recorded, err := replay.Read(file)
	fixture.Equal(t, "reading it", err, nil)
	fixture.Equal(t, "its first update", recorded.First, 0)
	_, _, err = recorded.Verify()
	fixture.Equal(t, "verifying it", err, nil)
}

func TestACheckpointSurvivesQuittingAndThePauseRestartsFromIt(t *testing.T) {
	p := atCheckpoint(t, false)
	updates, hash := p.passed()
	p.tap("key:Escape")
	p.choose("Save and quit")
	p = newPlayerWith(t, p.store)
	p.choose("Continue", "Restart", checkpointLabel)
	p.expectAt(updates, hash)
}

func TestACheckpointIsSavedAsSoonAsItIsPassed(t *testing.T) {
	p := atCheckpoint(t, false)
	p.app.saver.finishBackground()
	fixture.Equal(t, "the save has one", p.app.saver.list()[0].Checkpoint != "", true)
}

func TestTheCockpitShowsACheckpointBriefly(t *testing.T) {
	p := atCheckpoint(t, false)
	flagged := func() bool {
		seen := p.look()
		with := *seen
		drawCheckpointFlag(p.app.kit, &with)
		return with.Pix == seen.Pix
	}
	fixture.Equal(t, "just after it", flagged(), true)
	p.wait(4 * time.Second)
	fixture.Equal(t, "later", flagged(), false)
}

func TestAnIronmanHasNoCheckpoint(t *testing.T) {
	fixture.Equal(t, "there is one", atCheckpoint(t, true).sortie().checkpoint != nil, false)
}

func TestASingleMissionGoesBackToItsCheckpointAndIsSavedAgain(t *testing.T) {
	p := newPlayer(t)
	p.app.launcher.launch(plan{mission: checkpointed(t).FirstMission()})
	p.wait(3 * time.Second)
	updates, hash := p.passed()
	p.withdraw()
	p.choose(checkpointLabel)
	p.expectAt(updates, hash)
	fixture.Equal(t, "the slots", len(p.app.saver.list()), 1)
}

func TestADamagedCheckpointIsReportedAndTheAttemptGoesOn(t *testing.T) {
	p := atCheckpoint(t, false)
	p.tap("key:Escape")
	p.sortie().checkpoint = savedCheckpoint("nonsense")
	p.choose("Restart", checkpointLabel, "Go on")
	p.expect("pause")
}

// crampedStore has no room for a save with a checkpoint.
type crampedStore struct{ saves.Store }

func (s crampedStore) Write(name string, content []byte) error {
	if strings.Contains(string(content), `"checkpoint"`) {
		return os.ErrInvalid
	}
	return s.Store.Write(name, content)
}

func TestAMissionIsSavedWithoutItsCheckpointIfOnlyThatFits(t *testing.T) {
	p := newPlayerWith(t, crampedStore{saves.Memory{}})
	p.app.launcher.launch(plan{mission: checkpointed(t).FirstMission()})
	p.wait(3 * time.Second)
	fixture.Equal(t, "saving", p.sortie().suspend(), nil)
	entries, _ := campaign.List(p.store)
	fixture.Equal(t, "the update saved", entries[0].Mission().Updates, p.sortie().session.Sortie.Updates)
}

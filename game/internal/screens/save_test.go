package screens

import (
	"bytes"
	"errors"
	"maps"
	"strings"
	"testing"
	"time"

	"scrapsiege/combat/mission"
	"scrapsiege/game/internal/campaign"
	"scrapsiege/internal/missiongen"
	"scrapsiege/internal/testutil/fixture"
	"scrapsiege/saves"
)

func (p *player) files() saves.Memory { return maps.Clone(p.store.(saves.Memory)) }

// newest returns what Continue would open if the game were killed now.
func (p *player) newest() *campaign.Entry {
	p.Helper()
	p.app.saver.finishBackground()
	entries, err := campaign.List(p.store)
	if err != nil || len(entries) == 0 {
		p.Fatalf("there is no save: %v", err)
	}
	return entries[0]
}

// fastForward lets time pass at five frames a second.
func (p *player) fastForward(d time.Duration) {
	p.devices.Elapsed = 200 * time.Millisecond
	p.wait(d)
	p.devices.Elapsed = frameTime
}

func (p *player) withdraw() {
	p.tap("key:Escape")
	p.choose("Withdraw", "Withdraw")
}

func TestAMissionIsSavedAtLaunchAndEveryThirtySeconds(t *testing.T) {
	p := newPlayer(t)
	p.signOn()
	p.launchNext()
	fixture.Equal(t, "the mission saved at launch", p.newest().Mission().Mission, p.sortie().plan.mission.ID)
	p.fastForward(29 * time.Second)
	fixture.Equal(t, "updates saved after 29 s", p.newest().Mission().Updates, 0)
	p.fastForward(11 * time.Second)
	if saved := p.newest().Mission().Updates; saved < saveEvery || saved > saveEvery+2 {
		t.Errorf("after 40 s, update %d is saved", saved)
	}
}

// slowStore is a disk that does not finish a write until it is let.
type slowStore struct {
	saves.Memory
	gate chan struct{}
}

func (s *slowStore) Write(name string, content []byte) error {
	if s.gate != nil {
		<-s.gate
	}
	return s.Memory.Write(name, content)
}

func TestTheBattleGoesOnWhileASaveWaitsForTheDisk(t *testing.T) {
	disk := &slowStore{Memory: saves.Memory{}}
	p := newPlayerWith(t, disk)
	p.choose("Instant action", "Launch")
	disk.gate = make(chan struct{})
	p.fastForward(35 * time.Second)
	fixture.Equal(t, "a save is under way", p.app.saver.background != nil, true)
	close(disk.gate)
	p.app.Hide()
	fixture.Equal(t, "updates saved", p.newest().Mission().Updates, p.sortie().session.Sortie.Updates)
}

func TestAnIronmansLossIsSavedBeforeTheDebrief(t *testing.T) {
	p := newPlayer(t)
	p.signOn("Ironman")
	p.launchNext()
	p.sortie().session.Sortie.Player.Dead = true
	p.wait(time.Second)
	fixture.Equal(t, "the outcome saved", p.newest().Mission().Outcome, mission.Lost)
	q := p.restart()
	q.choose("Continue")
	q.expect("debrief")
	fixture.Equal(t, "the missions flown", len(q.newest().Campaign.Results), 1)
}

func TestClosingTheGameOnALostDebriefKeepsTheChoice(t *testing.T) {
	for choice, townsLost := range map[string]int{"Continue": 1, "Go again,Go again": 0} {
		p := newPlayer(t)
		p.signOn()
		towns := p.war().Towns
		p.launchNext()
		p.withdraw()
		_, _ = p.app.Close()

		p = p.restart()
		p.choose("Continue")
		p.expect("debrief")
		p.look()
		p.choose(strings.Split(choice, ",")...)
		fixture.Equal(t, "towns after "+choice, p.newest().Campaign.Towns, towns-townsLost)
		fixture.Equal(t, "still suspended", p.newest().Suspended, "")
	}
}

func TestEachSingleMissionIsSuspendedInASlotOfItsOwn(t *testing.T) {
	p := newPlayer(t)
	p.choose("Instant action", "Launch")
	p.wait(3 * time.Second)
	p.tap("key:Escape")
	hash := p.sortie().session.Sortie.Hash()
	p.choose("Save and quit", "Training")
	p.accept()
	p.choose("Launch")
	p.wait(3 * time.Second)
	p.withdraw()

	p = p.restart()
	p.look()
	p.choose("Continue")
	fixture.Equal(t, "the battle", p.sortie().session.Sortie.Hash(), hash)
}

func TestFollowingALinkAgainOffersToResume(t *testing.T) {
	p := inCockpit(t)
	p.wait(time.Second)
	p.app.Hide()
	left := p.sortie().session.Sortie
	for _, answer := range []string{"Resume", "Start again"} {
		q := p.restart()
		fixture.Equal(t, "the error", q.app.FollowLink(left.Mission.ID), nil)
		q.expectNotice("left at 0:0")
		q.choose(answer)
		fixture.Equal(t, answer+" goes on from where it was", q.sortie().session.Sortie.Updates == left.Updates, answer == "Resume")
		fixture.Equal(t, "slots", len(q.app.saver.list()), 1)
	}
}

// spoilSuspended leaves a save whose checksum is good, and whose mission cannot be resumed.
func (p *player) spoilSuspended(spoil func(string) string) {
	entry := p.newest()
	save := *entry.Save
	save.Suspended = spoil(save.Suspended)
	fixture.Equal(p, "the error", entry.Write(&save), nil)
}

func TestAResumeThatFailsDropsNothingAndGivesAnIronmanNoSecondTry(t *testing.T) {
	for answer, flown := range map[string]int{"Go on without it": 0, "Count it as lost": 1} {
		p := newPlayer(t)
		p.signOn([]string{"Ironman"}[:flown]...)
		p.launchNext()
		p.spoilSuspended(func(text string) string { return text[:len(text)/2] })
		before, suspended := p.files(), p.newest().Suspended

		p = p.restart()
		p.choose("Continue")
		p.expectNotice("cannot be resumed: it is cut short")
		p.tap("key:Enter")
		p.expect("title")
		fixture.Equal(t, "the files", p.files(), before)

		p.choose("Continue", answer)
		p.look()
		entries := p.app.saver.list()
		fixture.Equal(t, "missions flown", len(entries[0].Campaign.Results), flown)
		fixture.Equal(t, "the mission is kept", entries[1].Suspended == suspended, true)
	}
}

func TestWhatANewerReleaseWroteIsCalledNewerAndLeftAlone(t *testing.T) {
	for name, raise := range map[string]func(*player){
		"a save": func(p *player) {
			store := p.store.(saves.Memory)
			store["save-1.json"] = bytes.Replace(store["save-1.json"], []byte(`"version": 2`), []byte(`"version": 99`), 1)
		},
		"its mission": func(p *player) {
			p.spoilSuspended(func(text string) string { return strings.Replace(text, "replay 2", "replay 99", 1) })
		},
	} {
		p := newPlayer(t)
		p.signOn()
		p.launchNext()
		raise(p)
		before := p.files()
		p = p.restart()
		p.choose("Continue")
		p.expectNotice("newer version")
		d := p.app.nav.top().(*dialog)
		if said := d.heading + describeSlot(p.app.kit, p.app.saver.list()[0]); strings.Contains(strings.ToLower(said), "damaged") || len(d.answers) != 1 {
			t.Errorf("of %s it says %q, with %d answers", name, said, len(d.answers))
		}
		p.choose("Back")
		fixture.Equal(t, "the files", p.files(), before)
	}
}

func TestChangingANamedSaveLeavesALaterAutosaveAlone(t *testing.T) {
	p := newPlayer(t)
	p.signOn()
	p.choose("Save as...")
	p.accept()
	p.choose("Go on")
	fixture.Equal(t, "the error", p.war().Strip(0, 0), nil)
	p.war().save(p.app.saver)
	later := p.files()["save-1.json"]

	p = p.restart()
	p.app.loader.open(p.app.saver.list()[1])
	fixture.Equal(t, "the error", p.war().Strip(0, 1), nil)
	p.war().save(p.app.saver)
	fixture.Equal(t, "the later autosave is as it was", bytes.Equal(p.files()["save-1.json"], later), true)
	fixture.Equal(t, "the new autosave", p.newest().File(), "save-3.json")
}

// staleAndLater returns a game that was left paused, and another that has since played the same mission on.
func staleAndLater(t *testing.T, options ...string) (stale, later *player) {
	stale = newPlayer(t)
	stale.signOn(options...)
	stale.launchNext()
	stale.wait(time.Second)
	stale.tap("key:Escape")
	later = stale.restart()
	later.choose("Continue", "Resume")
	later.fastForward(10 * time.Second)
	later.tap("key:Escape")
	return stale, later
}

func TestAStaleCopyDoesNotTakeOverContinueUntilItHasGotFurther(t *testing.T) {
	stale, later := staleAndLater(t)
	before := stale.files()
	stale.app.Hide()
	fixture.Equal(t, "the files after it is closed", stale.files(), before)

	stale.choose("Resume")
	stale.wait(time.Second)
	stale.tap("key:Escape")
	stale.expectNotice("saved beside it")
	fixture.Equal(t, "the update to continue from", stale.newest().Mission().Updates, later.sortie().session.Sortie.Updates)

	stale.choose("Go on", "Resume")
	stale.fastForward(15 * time.Second)
	stale.tap("key:Escape")
	fixture.Equal(t, "the update to continue from", stale.newest().Mission().Updates, stale.sortie().session.Sortie.Updates)
}

func TestAStaleCopyDoesNotForkAnIronmanWar(t *testing.T) {
	stale, later := staleAndLater(t, "Ironman")
	before := stale.files()
	stale.choose("Resume")
	stale.wait(time.Second)
	stale.tap("key:Escape")
	stale.expectNotice("gone on in another copy")
	fixture.Equal(t, "the files", stale.files(), before)
	stale.choose("Pick it up there")
	fixture.Equal(t, "the battle", stale.sortie().session.Sortie.Hash(), later.sortie().session.Sortie.Hash())
}

// cramped is a store that refuses files over a size, in bytes.
type cramped struct {
	saves.Memory
	most int
}

func (c *cramped) Write(name string, content []byte) error {
	if len(content) > c.most {
		return errors.New("there is no room")
	}
	return c.Memory.Write(name, content)
}

func TestWithNoRoomForItsReplayAMissionIsStillSuspended(t *testing.T) {
	store := &cramped{saves.Memory{}, saves.MaxSize}
	p := newPlayerWith(t, store)
	// Nothing here can end the mission, and the patrol gives the replay something to record.
	p.app.launcher.launch(plan{mission: fixture.Mission(t, `objective = [{ text = "Go", when = { near = [90000, 90000] } }]
		[[group]]
		id = "foe"
		order = "patrol"
		route = [[9000, 30000], [-9000, 30000]]
		units = [{ chassis = "clerk", at = [0, 30000], weapons = [] }]`)})
	p.fastForward(65 * time.Second)
	p.app.Hide()
	store.most = len(store.Memory["save-1.json"])
	p.fastForward(30 * time.Second)
	p.app.Hide()
	saved := p.newest().Mission()
	if saved.Updates != p.sortie().session.Sortie.Updates || saved.First == 0 {
		t.Errorf("updates %d to %d are saved", saved.First, saved.Updates)
	}
}

func TestClosingTheWindowQuitsOnlyOnceTheGameIsSavedOrThePlayerInsists(t *testing.T) {
	store := &cramped{saves.Memory{}, saves.MaxSize}
	p := newPlayerWith(t, store)
	p.signOn()
	p.launchNext()
	p.wait(time.Second)
	store.most = 0
	if _, err := p.app.Close(); err == nil {
		t.Error("a failed save is not reported")
	}
	p.app.AskToQuit()
	p.expectNotice("could not be saved: there is no room")
	p.choose("Export it", "Go on")
	fixture.Equal(t, "it has quit", p.app.Wants().Quit, false)
	for _, file := range p.exported {
		save, err := campaign.Decode(file)
		fixture.Equal(t, "the export holds the war and the mission", err == nil && save.Campaign != nil && save.Suspended != "", true)
	}
	fixture.Equal(t, "exports", len(p.exported), 1)

	p.app.AskToQuit()
	store.most = saves.MaxSize
	p.choose("Try again")
	fixture.Equal(t, "it has quit", p.app.Wants().Quit, true)
	fixture.Equal(t, "updates saved", p.newest().Mission().Updates, p.sortie().session.Sortie.Updates)
}

func TestAnImportThatCannotBeStoredIsNotCalledImported(t *testing.T) {
	for _, name := range []string{"saves/new.json", "replays/mod-stray.replay"} {
		p := newPlayerWith(t, &cramped{saves.Memory{}, 0})
		p.app.Receive(File{Name: "gift", Content: fixture.Released(t, "release-1/"+name)})
		p.expectNotice("there is no room")
		if heading := p.app.nav.top().(*dialog).heading; heading == "Imported" {
			t.Errorf("%s is said to be imported", name)
		}
	}
}

func TestABrowserThatWillNotKeepItsStorageAdvisesAnExport(t *testing.T) {
	for _, atRisk := range []bool{false, true} {
		p := newPlayer(t)
		p.app.host.StorageAtRisk = func() bool { return atRisk }
		p.signOn()
		p.launchNext()
		p.withdraw()
		p.choose("Continue")
		news := p.app.nav.top().(*aftermath).report.News
		fixture.Equal(t, "the yard advises it", news[len(news)-1].Text == exportAdvice, atRisk)
		p.look()
		p.choose("War room")
		room := p.app.nav.top().(*warRoom)
		fixture.Equal(t, "the war room advises it", room.exportItem().Value != "", atRisk)
		p.mark("Export")
		p.look()
		p.choose("Export")
		fixture.Equal(t, "the advice after an export", room.exportItem().Value, "")
	}
}

func TestEveryReleasedSuspendedMissionIsContinuedAndFlownToItsDebrief(t *testing.T) {
	for _, stored := range fixture.Saves(t) {
		if want := stored.Want.Suspended; want != nil && !stored.Want.NeedsMod {
			p := newPlayerWith(t, saves.Memory{"save-1.json": stored.File})
			p.choose("Continue")
			p.expect("pause")
			fixture.Equal(t, stored.Name+": updates", p.sortie().session.Sortie.Updates, want.Updates)
			p.choose("Resume")
			p.autopilot()
			p.expect("debrief")
			p.choose("Watch the replay")
			p.await("viewer")
			fixture.Equal(t, stored.Name+": how its replay differs", p.app.nav.top().(*viewer).reel.Differs, nil)
		}
	}
}

// BenchmarkSaveInPlay times the save after ten minutes among 26 machines: all of it, and the longest step, which is what a frame may wait for.
func BenchmarkSaveInPlay(b *testing.B) {
	a := New(fixture.Library(b), Host{Store: saves.Memory{}, Seed: func() uint64 { return 1 }})
	a.routes.openInstantAction()
	setup := a.routes.instant
	setup.encounter.Count = missiongen.MaxOpposition
	setup.buildMission()
	setup.launch()
	sc := a.nav.sortie()
	pilot := sc.session.Sortie.Autopilot(mission.LegsPilot)
	play := func() {
		for range saveEvery {
			sc.session.Sortie.Update(pilot.Decide())
			sc.recorder.Note()
		}
	}
	for range 20 {
		play()
		_ = sc.suspend()
	}
	var longest time.Duration
	for b.Loop() {
		b.StopTimer()
		play()
		b.StartTimer()
		last, worst := time.Now(), time.Duration(0)
		pause := func() { worst, last = max(worst, time.Since(last)), time.Now() }
		save := sc.suspension(historyInPlay)
		pause()
		fixture.Equal(b, "the error", save(pause), nil)
		pause()
		longest += worst
	}
	b.ReportMetric(longest.Seconds()*1000/float64(b.N), "ms/longest-step")
}

package screens

import (
	"bytes"
	"errors"
	"maps"
	"slices"
	"strings"
	"testing"
	"time"

	"scrapsiege/combat/mission"
	"scrapsiege/game/internal/campaign"
	"scrapsiege/internal/data/campaignfile"
	"scrapsiege/saves"
)

func (p *player) war() *war {
	p.Helper()
	if p.app.nav.war() == nil {
		p.Fatalf("no campaign is open, at %s", p.app.Place().Screen)
	}
	return p.app.nav.war()
}

// hearOut reads every line of whatever scenes are playing.
func (p *player) hearOut() {
	for p.wait(50 * time.Millisecond); p.app.Place().Screen == "story"; p.wait(50 * time.Millisecond) {
		p.accept()
		p.look()
		p.accept()
	}
}

func (p *player) accept() {
	if len(p.devices.Devices) > 0 {
		p.tap("pad:A")
	} else {
		p.tap("key:Enter")
	}
}

// signOn starts a campaign, and skips the opening scenes, which are slow to build.
func (p *player) signOn(options ...string) {
	p.choose("New campaign")
	p.choose(append(options, "Sign on")...)
	p.expect("story")
	if len(p.devices.Devices) > 0 {
		p.tap("pad:B")
	} else {
		p.tap("key:Escape")
	}
	p.wait(50 * time.Millisecond)
	p.expect("warRoom")
}

// launchNext goes from the war room to the cockpit.
func (p *player) launchNext() {
	p.Helper()
	p.choose(p.app.lib.Missions[p.war().Offers()[0].Mission].Name)
	p.wait(9 * time.Second)
	p.look()
	p.choose("Launch")
	if p.app.Place().Screen == "dialog" {
		p.choose("Launch anyway")
	}
	p.expect("flight")
}

// autopilot hands over the controls until the debrief.
func (p *player) autopilot() {
	sc := p.sortie()
	sc.session.Pilot, p.devices.Elapsed = sc.session.Sortie.Autopilot(mission.LegsPilot).Decide, 200*time.Millisecond
	for p.sortie() != nil {
		p.step()
	}
	p.devices.Elapsed = frameTime
}

func (p *player) restart() *player { return newPlayerWith(p.T, p.store) }

func (p *player) expectNotice(words string) {
	p.Helper()
	p.wait(50 * time.Millisecond)
	p.expect("dialog")
	if !strings.Contains(p.app.nav.top().(*dialog).text, words) {
		p.Fatalf("the notice is %q, want one with %q", p.app.nav.top().(*dialog).text, words)
	}
	p.look()
}

func TestAPadPlaysAWholeCampaignWithEveryScreenLegible(t *testing.T) {
	p := newPlayer(t)
	p.plugInPad()
	p.choose("New campaign", "Sign on")
	p.hearOut()
	p.expect("warRoom")
	for !p.war().Over() {
		p.look()
		p.war().Manage()
		p.launchNext()
		p.autopilot()
		for range 16 {
			p.tap("pad:Down")
			p.look()
		}
		p.choose("Continue")
		p.wait(3 * time.Second)
		p.look()
		p.accept()
		if !p.war().Over() {
			p.expect("serviceBay")
			p.look()
			p.choose("Repair squad", "Done")
		}
		p.hearOut()
	}
	p.expectNotice("Missions won")
	if len(p.war().Results) < 20 {
		t.Errorf("the war ended after %d missions", len(p.war().Results))
	}
}

func TestEveryBriefingSceneAndRemarkFits(t *testing.T) {
	p := newPlayer(t)
	w, story := visitWar(p.app), p.app.lib.Plot
	for _, m := range p.app.lib.MissionList() {
		p.app.routes.openOrders(w, m)
		p.app.nav.top().(*orders).speech.elapsed = time.Hour
		p.look()
		p.app.nav.pop()
	}
	for _, ending := range story.Endings {
		p.app.routes.playScenes([]string{ending.Title}, []campaignfile.Scene{ending.Scene}, "", func() {})
		p.hearOut()
	}
}

func TestEveryPageOfTheBayFitsForEveryChassis(t *testing.T) {
	p := newPlayer(t)
	w := visitWar(p.app)
	w.Reached, w.Company.Salvage = len(p.app.lib.Plot.Chapters), 99_999_999
	for _, weapon := range p.app.lib.WeaponList() {
		w.Company.Stock = append(w.Company.Stock, campaign.Gun{Weapon: weapon.ID, Condition: 100})
	}
	p.app.routes.openBay(w)
	b := p.app.nav.top().(*serviceBay)
	leaf := func(open func()) {
		open()
		for i := range b.page().items() {
			b.page().menu.Marked = i
			p.look()
		}
		b.closePage()
	}
	leaf(func() { b.open("Build", b.designs) })
	leaf(func() { b.openGuns("Gun rack", b.rack) })
	for _, chassis := range playableChassis(p.app.lib) {
		w.Company.Bays = w.Company.Bays[:w.Company.Lead+1]
		if w.Build(chassis) != nil {
			t.Fatalf("the %s cannot be built", chassis.Name)
		}
		b.bay = len(w.Company.Bays) - 1
		m := &w.Company.Bays[b.bay]
		clear(m.Armour[:])
		m.Building = 0
		for _, items := range []func() []bayItem{b.overview, b.machine, b.repairs, b.drivers} {
			leaf(func() { b.open(chassis.Name, items) })
		}
	}
}

func TestBayWorkIsSavedAtOnceAndCanBeUndoneAfterARestart(t *testing.T) {
	p := newPlayer(t)
	p.signOn()
	before := p.war().Hash()
	p.choose("Service bay", "1 "+p.war().Chassis(0).Name, "Fitting...")
	p.accept()
	p.choose("Strip " + p.war().Member(0).Loadout[0].Weapon.Name)
	stripped := p.war().Hash()

	p = p.restart()
	p.choose("Continue")
	if p.war().Hash() != stripped || stripped == before {
		t.Fatal("the change was not made, or not saved")
	}
	p.choose("Service bay", "Undo")
	if p.war().Hash() != before {
		t.Error("the change was not undone")
	}
}

func TestQuittingMidMissionResumesThatExactState(t *testing.T) {
	for name, launch := range map[string]func(p *player){
		"campaign":       func(p *player) { p.signOn(); p.launchNext() },
		"instant action": func(p *player) { p.choose("Instant action", "Launch") },
	} {
		t.Run(name, func(t *testing.T) {
			p := newPlayer(t)
			launch(p)
			p.set("key:W", true)
			p.set("key:Space", true)
			p.devices.Motion.X = 40
			p.wait(20 * time.Second)
			p.tap("key:B")
			p.tap("key:Digit8")
			p.wait(time.Second)
			p.app.Hide()
			left := p.sortie().session

			q := p.restart()
			q.choose("Continue")
			q.look()
			q.wait(time.Second)
			q.expect("pause")
			resumed := q.sortie().session
			if resumed.Sortie.Hash() != left.Sortie.Hash() || resumed.View().Twist != left.Sortie.Player.Twist.Angle {
				t.Fatal("the resumed battle is not the one that was left")
			}
			for range 200 {
				left.Sortie.Update(mission.Input{Command: left.Sortie.Player.Controls})
				resumed.Sortie.Update(mission.Input{Command: resumed.Sortie.Player.Controls})
			}
			if resumed.Sortie.Hash() != left.Sortie.Hash() {
				t.Error("the resumed battle goes on differently")
			}
		})
	}
}

func TestAFinishedMissionIsNoLongerOfferedToContinue(t *testing.T) {
	p := inCockpit(t)
	p.tap("key:Escape")
	p.choose("Withdraw", "Withdraw")
	if saved := p.restart().app.saver.list(); len(saved) > 0 {
		t.Errorf("%s is left behind", saved[0].File())
	}
}

func TestALostMissionCostsATownAndCanBeRetriedUnlessIronman(t *testing.T) {
	for _, ironman := range []bool{false, true} {
		p := newPlayer(t)
		if ironman {
			p.signOn("Ironman")
		} else {
			p.signOn()
		}
		towns := p.war().Towns
		p.launchNext()
		p.tap("key:Escape")
		p.choose("Withdraw", "Withdraw")
		if got := p.war().Towns; got != towns-1 {
			t.Errorf("the war has %d towns, want %d", got, towns-1)
		}
		p.choose("Go again")
		if !ironman {
			p.choose("Go again")
			p.expect("orders")
		}
		if restored := p.restart().app.saver.list()[0].Campaign.Towns == towns; restored == ironman {
			t.Errorf("with ironman %v, the town's return is %v", ironman, restored)
		}
	}
}

func TestADamagedOnlySaveIsExplainedKeptAndItsBackupOffered(t *testing.T) {
	p := newPlayer(t)
	p.signOn()
	store := p.store.(saves.Memory)
	cut := store["save-1.json"][:200]
	store["save-1.json"] = cut

	p = p.restart()
	p.look()
	p.choose("Continue")
	p.expectNotice("save-1.json cannot be opened: it is cut short")
	p.choose("Open the backup")
	p.hearOut()
	p.expect("warRoom")
	if !bytes.Equal(store["save-1.json"], cut) || store["save-2.json"] == nil {
		t.Errorf("the damaged file was touched, or play was not saved beside it: %v", slices.Sorted(maps.Keys(store)))
	}
}

// blocked is a browser's storage that refuses everything.
type blocked struct{}

var errBlocked = errors.New("the storage is blocked")

func (blocked) Read(string) ([]byte, error) { return nil, errBlocked }
func (blocked) Write(string, []byte) error  { return errBlocked }
func (blocked) Remove(string) error         { return errBlocked }
func (blocked) Names() ([]string, error)    { return nil, errBlocked }
func (blocked) Lock() (func(), error)       { return nil, errBlocked }

func TestWithStorageBlockedTheGameWarnsAndAnExportCarriesTheCampaign(t *testing.T) {
	p := newPlayerWith(t, blocked{})
	p.expectNotice("blocked")
	p.choose("Go on", "New campaign", "Name...")
	p.devices.Typed = []rune("Zoë/../Ångström")
	p.step()
	p.look()
	p.tap("key:Enter")
	p.choose("Sign on")
	p.expectNotice("cannot be saved")
	p.choose("Go on")
	p.hearOut()
	p.choose("Export")
	p.expectNotice("tray")

	q := newPlayer(t)
	for name, content := range p.exported {
		q.app.Receive(File{Name: name, Content: content})
	}
	q.expectNotice("Zoë/../Ångström")
	q.choose("Open it")
	if q.war().Pilot != "Zoë/../Ångström" || q.war().Hash() != p.war().Hash() {
		t.Errorf("the import is of %q, and differs", q.war().Pilot)
	}
	q.app.Receive(File{Name: "holiday.png", Content: []byte("\x89PNG")})
	q.expectNotice("holiday.png cannot be imported")
}

func TestANamedSaveIsNeverWrittenAgain(t *testing.T) {
	p := newPlayer(t)
	p.plugInPad()
	p.signOn()
	p.choose("Save as...")
	p.tap("pad:Right")
	p.tap("pad:Down")
	p.tap("pad:A")
	p.expectNotice("Mission 1B")
	named := p.store.(saves.Memory)["save-2.json"]

	p = p.restart()
	p.choose("Continue")
	p.launchNext()
	p.tap("key:Escape")
	p.choose("Withdraw", "Withdraw")
	if !bytes.Equal(p.store.(saves.Memory)["save-2.json"], named) || len(p.app.saver.list()) != 2 {
		t.Errorf("the named save changed, or there are %d saves", len(p.app.saver.list()))
	}
}

func TestASecondCopyOfTheGameSavesBesideTheFirst(t *testing.T) {
	p := newPlayer(t)
	p.signOn()
	q := p.restart()
	q.choose("Continue")
	p.war().save(p.app.saver)
	first := p.store.(saves.Memory)["save-1.json"]
	q.war().save(q.app.saver)
	q.expectNotice("another copy")
	if !bytes.Equal(p.store.(saves.Memory)["save-1.json"], first) {
		t.Error("the first copy's save was overwritten")
	}
}

func TestACrashExportsAReportAndTheReplayAndLeavesSavesAlone(t *testing.T) {
	p := newPlayer(t)
	p.signOn()
	p.launchNext()
	p.wait(2 * time.Second)
	before := maps.Clone(p.store.(saves.Memory))
	p.app.Crashed("index out of range", []byte("goroutine 1"))
	p.expectNotice("tray")
	var kinds []string
	for name := range p.exported {
		kinds = append(kinds, name[strings.LastIndex(name, "."):])
	}
	slices.Sort(kinds)
	if !slices.Equal(kinds, []string{".replay", ".txt"}) || !maps.EqualFunc(before, p.store.(saves.Memory), bytes.Equal) {
		t.Errorf("it exported %v, or changed the saves", kinds)
	}
	p.choose("Go on", "Continue")
	p.expect("pause")
}

func TestTheWarRoomGivesAwayNoHiddenObjective(t *testing.T) {
	m := &mission.Mission{Objectives: []mission.Objective{{Text: "Survive the ambush", Hidden: true}, {Text: "Deliver the water"}}}
	if got := aimOf(m); got != "Deliver the water." {
		t.Errorf("the mission is summed up as %q", got)
	}
}

package screens

import (
	"image"
	"slices"
	"strings"
	"testing"
	"time"

	"scrapsiege/game/internal/campaign"
	"scrapsiege/game/internal/input"
	"scrapsiege/game/internal/settings"
	"scrapsiege/game/internal/ui"
	"scrapsiege/herc"
	"scrapsiege/internal/testutil/fixture"
	"scrapsiege/saves"
)

func (p *player) fitting() *fitting {
	p.Helper()
	p.expect("fitting")
	return p.app.nav.top().(*fitting)
}

func (p *player) fitted() herc.Build { return p.fitting().shop.machine().Build }

// pointAt marks a line of the fitting screen, and returns it.
func (p *player) pointAt(label string) fitItem {
	p.Helper()
	p.mark(label)
	p.look()
	_, _, item := p.fitting().marked()
	return item
}

// clickLine clicks a line of a menu, some pixels in from its right.
func (p *player) clickLine(menu *ui.Menu, items []ui.Item, label string, inset int) {
	p.Helper()
	i := slices.IndexFunc(items, func(item ui.Item) bool { return item.Label == label })
	if i < 0 || !menu.Line(i).In(menu.Area) {
		p.Fatalf("%q is not in view", label)
	}
	p.wait(time.Second)
	p.click(menu.Line(i).Max.Sub(image.Pt(inset, 3)))
}

func (p *player) expectWords(text string, words ...string) {
	p.Helper()
	for _, word := range words {
		if !strings.Contains(text, word) {
			p.Errorf("%q does not say %q", text, word)
		}
	}
}

// inWarFitting returns a player who is fitting a Samson in a new war, whatever that starts with, and has salvage to spare.
func inWarFitting(t *testing.T) *player {
	p := newPlayer(t)
	p.signOn()
	w, reached := p.war(), p.war().Reached
	w.Company.Salvage, w.Reached = 9_000_000, len(p.app.lib.Plot.Chapters)
	fixture.Equal(t, "the refusal to build", w.Build(fixture.Library(t).Chassis["samson"]), nil)
	last := len(w.Company.Bays) - 1
	w.Company.Bays[last].Building = 0
	w.Company.Bays[0], w.Company.Bays = w.Company.Bays[last], w.Company.Bays[:last]
	w.Company.Salvage, w.Reached, w.History = 500_000, reached, campaign.History{}
	p.choose("Service bay", "1 "+w.Chassis(0).Name, "Fitting...")
	return p
}

// fitInstantSamson opens the fitting screen on a Samson in instant action, whatever that starts with.
func (p *player) fitInstantSamson() {
	p.Helper()
	p.choose("Instant action")
	p.app.nav.top().(*instantAction).chassis = fixture.Samson(p)
	p.choose("Fitting...")
}

func (p *player) expectRefitted() {
	p.Helper()
	weapons, equipment := p.sortie().session.Sortie.Player.Lists()
	fixture.Equal(p, "the guns", []string{weapons[0], weapons[5]}, []string{"laser-200", "atc-20@50"})
	fixture.Equal(p, "the equipment", equipment, []string{"long-radar"})
}

func TestAMachineIsRefittedAndItsFitSavedByPadAlone(t *testing.T) {
	p := newPlayer(t)
	p.plugInPad()
	p.fitInstantSamson()
	p.choose("1 Laser 100", "Laser 200")
	p.mark("6 ATC 20")
	p.tap("pad:Left")
	p.tap("pad:Left")
	p.choose("A Empty", "Long radar", "Saved fits...", "Save this fit...")
	p.tap("pad:A")
	fixture.Equal(t, "the fits after a restart", p.restart().app.settings.Fits, settings.Fits{settings.FitOf("Samson 1", p.fitted())})
	p.tap("pad:B")
	p.tap("pad:B")
	p.choose("Launch")
	p.expectRefitted()
}

func TestAMachineIsRefittedForASingleMissionByMouseAlone(t *testing.T) {
	const label, leftArrow = 90, 26 // pixels from the right
	p := newPlayer(t)
	p.app.Visit("briefing")
	b := p.app.nav.top().(*briefing)
	b.chassis = fixture.Samson(t)
	p.look()
	p.clickLine(&b.menu, b.items(), "Fitting", label)
	click := func(line string, inset int) {
		_, lines, _ := p.fitting().marked()
		p.clickLine(&p.fitting().page().menu, lines, line, inset)
	}
	click("1 Laser 100", label)
	click("Laser 200", label)
	click("6 ATC 20", leftArrow)
	click("6 ATC 20", leftArrow)
	click("A Empty", label)
	click("Long radar", label)
	click("Done", label)
	p.clickLine(&b.menu, b.items(), "Launch", label)
	p.expectRefitted()
}

func TestPointingAtAPartComparesItAndChangesNothing(t *testing.T) {
	p := inWarFitting(t)
	s, hash := p.fitting(), p.war().Hash()
	p.choose("1 Laser 100")
	before, after := s.figures.of(s.lib, s.shop.machine()), s.figures.of(s.lib, *p.pointAt("Strip Laser 100").after)
	if after.Draws >= before.Draws || after.At(0).Shield >= before.At(0).Shield || after.speed < before.speed {
		t.Errorf("stripping a laser turns %+v into %+v", before, after)
	}
	fixture.Equal(t, "the war", p.war().Hash(), hash)
}

func TestAPartThatIsTooHeavySaysByHowMuchAndIsRefused(t *testing.T) {
	p := inWarFitting(t)
	before := p.fitted()
	p.choose("A Empty")
	over := before.Load() + p.app.lib.Piece("hull-plate").Weight - before.Chassis.Payload
	fixture.Equal(t, "its value", p.pointAt("Hull plate").Value, over.String()+" over")
	p.choose("Hull plate")
	p.expectWords(p.fitting().refusal, "overweight")
	fixture.Equal(t, "the build", p.fitted(), before)
}

func TestAGunThatIsTooHeavyWhenFullComesPartLoaded(t *testing.T) {
	p := newPlayer(t)
	p.fitInstantSamson()
	p.choose("6 ATC 20", "ATC 50")
	if gun := p.fitted().Loadout[5]; gun.Weapon.ID != "atc-50" || gun.Fill.Percent() >= 100 || p.fitted().Excess() > 0 {
		t.Errorf("the mount has %v, and the machine is %v over", gun, p.fitted().Excess())
	}
}

func TestEquipmentIsPaidForUndoneAndScrappedFromTheRack(t *testing.T) {
	p := inWarFitting(t)
	company, piece := &p.war().Company, p.app.lib.Piece("greaves")
	start := company.Salvage
	p.choose("6 ATC 20", "Strip ATC 20", "A Empty")
	p.expectWords(p.pointAt("Tally core").Hint, "cannot be made", p.app.lib.Chassis["auditor"].Name)
	p.choose(piece.Name)
	fixture.Equal(t, "salvage", company.Salvage, start-piece.Supply.Price)
	p.choose("Undo")
	fixture.Equal(t, "salvage after Undo", company.Salvage, start)
	p.choose("Redo", "A Greaves", "Strip Greaves", "Done", "Back", "Gun rack...", piece.Name)
	fixture.Equal(t, "salvage after scrapping", company.Salvage, start-piece.Supply.Price+p.war().EquipmentScrap(piece))
}

func TestAFreeFitIsUndoneAndOutlastsALookAtAnotherMachine(t *testing.T) {
	p := newPlayer(t)
	p.fitInstantSamson()
	p.choose("1 Laser 100", "Strip Laser 100", "Done")
	p.mark("Machine")
	p.tap("key:ArrowRight")
	p.tap("key:ArrowLeft")
	p.choose("Fitting...")
	fixture.Equal(t, "the mount", p.fitted().Loadout[0], herc.Fitting{})
	p.choose("Undo")
	fixture.Equal(t, "the build", p.fitted(), p.fitted().Chassis.Stock())
}

func TestUndoingTheBuildingOfAMachineLeavesItsFittingScreen(t *testing.T) {
	p := inWarFitting(t)
	p.choose("Done", "Back", "3 Empty", "Lurcher", "3 Lurcher", "Fitting...", "Undo")
	p.expect("serviceBay")
	p.look()
	p.mark("3 Empty")
}

func TestASavedFitIsPricedSaysWhatIsLeftOffAndIsOneJob(t *testing.T) {
	p := inWarFitting(t)
	fit := settings.Fit{Name: "Odd", Chassis: "gone", Weapons: []string{"rail@50", "heavy-beam", "particle-beam", "atc-35"}, Equipment: []string{"winch", "greaves"}}
	p.app.settings.Fits = settings.Fits{fit}
	start, hash := p.war().Company.Salvage, p.war().Hash()
	price := p.app.lib.Weapon("atc-35").Supply.Price + p.app.lib.Piece("greaves").Supply.Price
	p.choose("Saved fits...")
	item := p.pointAt("Odd")
	p.expectWords(item.Hint, "rail (its mod is missing)", "Heavy beam (no room", "Particle beam", "Salvage winch (none to be had)")
	fixture.Equal(t, "the quote", item.Value, ui.FormatInt(price))
	p.choose("Odd", "Put it on")
	fixture.Equal(t, "the build", p.fitted(), item.after.Build)
	fixture.Equal(t, "salvage", p.war().Company.Salvage, start-price)
	p.choose("Undo")
	fixture.Equal(t, "the war", p.war().Hash(), hash)
	fixture.Equal(t, "the fits", p.app.settings.Fits, settings.Fits{fit})
	p.choose("Saved fits...", "Odd", "Delete it", "Delete")
	fixture.Equal(t, "fits after a restart", len(p.restart().app.settings.Fits), 0)
}

func TestTheRangeTakesTheFitUndamagedAndLeavesNoTrace(t *testing.T) {
	for _, c := range []struct{ there, back input.Control }{{"key:B", "key:B"}, {"key:B", "key:Escape"}, {"pad:Y", "pad:Y"}, {"pad:Y", "pad:Start"}} {
		p := inWarFitting(t)
		p.war().Company.Bays[0].Armour[herc.FrontCockpit] = 40
		p.choose("6 ATC 20")
		want := p.pointAt("ATC 35").after.Build
		files, hash := p.files(), p.war().Hash()
		p.plugInPad()
		p.tap(c.there)
		p.expect("flight")
		sortie := p.sortie().session.Sortie
		fixture.Equal(t, "the build", sortie.Player.Build, want)
		fixture.Equal(t, "its cockpit", sortie.Player.Record().Sections[herc.FrontCockpit], herc.Perfect)
		p.set("key:Space", true)
		p.fastForward(40 * time.Second)
		p.set("key:Space", false)
		fixture.Equal(t, "harm to a player who stays put", sortie.Player.Shield.Total() > 0 && !sortie.Player.Down(), true)
		p.app.Hide()
		p.tap(c.back)
		_, _, marked := p.fitting().marked()
		fixture.Equal(t, "the marked line", marked.Label, "ATC 35")
		fixture.Equal(t, "the files", p.files(), files)
		fixture.Equal(t, "the war", p.war().Hash(), hash)
	}
}

func TestTheRangesKeyIsLeftToAnActionThatThePlayerHasPutOnIt(t *testing.T) {
	p := newPlayer(t)
	p.app.settings.Bindings.Buttons[input.Fire1] = []input.Control{"key:B"}
	p.fitInstantSamson()
	p.choose("Firing range")
	p.tap("key:B")
	p.expect("flight")
}

func TestTheRangeIsNotOfferedAsAMission(t *testing.T) {
	p := newPlayer(t)
	for _, training := range []bool{false, true} {
		list := newMissionList(p.app.lib, p.app.nav, nil, nil, training)
		list.items()
		fixture.Equal(t, "offered", slices.Contains(list.missions, firingRange(p.app.lib)), false)
	}
}

func TestAnOverweightMachineFromAReleasedSaveLaunchesSlowlyAndCanBeTrimmed(t *testing.T) {
	p := newPlayerWith(t, saves.Memory{"save-1.json": fixture.Released(t, "release-1/saves/chapter-5-mission-18.json")})
	p.choose("Continue")
	p.hearOut()
	w := p.war()
	lead := w.Member(w.Company.Lead)
	if lead.Excess() == 0 {
		t.Fatal("the save's machine is not overweight")
	}
	p.app.routes.openOrders(w, w.Mission(w.Offers()[0].Mission))
	o := p.app.nav.top().(*orders)
	p.look()
	p.expectWords(o.notice(), lead.Excess().String(), "Trim")
	p.choose("Service bay")
	p.expectWords(p.app.nav.top().(*serviceBay).status(w.Company.Lead), lead.Excess().String(), "Trim")
	p.choose("Done", "Fitting", "Trim to weight")
	fixture.Equal(t, "the excess once trimmed", p.fitted().Excess(), 0)
	trim := w.Standing(w.Company.Lead).TopSpeed()
	p.choose("Undo", "Done", "Launch", "Launch anyway") // it is damaged too
	p.expect("flight")
	if speed := p.sortie().session.Sortie.Player.TopSpeed(); speed >= trim {
		t.Errorf("it runs at %d, and trimmed at %d", speed, trim)
	}
}

func TestTrimmingLowersFillsBeforeItStripsGuns(t *testing.T) {
	b := fixture.Samson(t).Stock()
	b.Loadout[5].Fill, b.Loadout[6].Fill = 200, 200
	if got := trimmed(b); b.Excess() == 0 || got.Excess() > 0 || !slices.Equal(partsOf(got), partsOf(b)) {
		t.Errorf("%v becomes %v", b.Loadout, got.Loadout)
	}
	b.Loadout = fixture.Loadout(t, slices.Repeat([]string{"particle-beam"}, len(b.Chassis.Mounts))...)
	fixture.Equal(t, "guns kept", len(partsOf(trimmed(b))), int(b.Chassis.Payload/b.Loadout[0].Mass()))
}

func TestEveryPageOfTheFittingScreenFitsForEveryChassis(t *testing.T) {
	p := inWarFitting(t)
	w := p.war()
	w.Reached, w.Company.Salvage = len(p.app.lib.Plot.Chapters), 99_999_999
	for _, weapon := range p.app.lib.WeaponList() {
		w.Company.Stock = append(w.Company.Stock, slices.Repeat([]campaign.Gun{{Weapon: weapon.ID, Condition: 88}}, 10)...)
	}
	p.app.settings.Fits = settings.Fits{settings.FitOf(strings.Repeat("W", settings.MaxFitName), p.fitted())}
	for _, chassis := range playableChassis(p.app.lib) {
		w.Company.Bays = w.Company.Bays[:1]
		if w.Build(chassis) != nil {
			continue
		}
		w.Company.Bays[1].Building = 0
		p.app.routes.openBayFitting(w, 1, limited(p, 200))
		s := p.fitting()
		for _, open := range []func(){func() { s.openMount(0) }, func() { s.openPlace(0) }, s.openFits, func() {}} {
			open()
			for i := range s.page().items() {
				s.page().menu.Marked = i
				p.look()
			}
			s.closePage()
		}
	}
}

package screens

import (
	"fmt"
	"image"
	"slices"
	"strings"
	"testing"
	"time"

	"scrapsiege/combat"
	"scrapsiege/game/internal/sound"
	"scrapsiege/herc"
	"scrapsiege/internal/front"
	"scrapsiege/internal/testutil/fixture"
	"scrapsiege/saves"
)

// atTheFront returns a player in a new open war, who has read the rules.
func atTheFront(t *testing.T, options front.Options) *player {
	p := newPlayer(t)
	p.app.SetUpWar(front.Code{Seed: tourCode.Seed, Options: options}.String())
	p.startOpenWar()
	return p
}

func (p *player) startOpenWar() {
	p.Helper()
	p.choose("Start the war")
	p.expect("warRules")
	p.look()
	p.accept()
	p.expect("frontRoom")
}

func (p *player) frontRoom() *frontRoom {
	p.Helper()
	p.expect("frontRoom")
	return p.app.nav.top().(*frontRoom)
}

func (p *player) warSetup() *warSetup {
	p.Helper()
	p.expect("warSetup")
	return p.app.nav.top().(*warSetup)
}

func (p *player) enterText(text string) {
	p.devices.Typed = []rune(text)
	p.step()
	p.look()
	p.tap("key:Enter")
}

func (p *player) launchFirstOffer() {
	p.Helper()
	w := p.war()
	p.choose(w.Front.Regions[w.Front.Offers[0].Region].Name)
	p.look()
	p.choose("Launch")
	p.expect("flight")
}

func TestACodeIsTypedLooselyAndABadOneCanBeCorrected(t *testing.T) {
	p := newPlayer(t)
	p.choose("Open war", "Type a code...")
	p.enterText("k7m 2qo-s!")
	p.expectNotice("is not a war's code")
	p.choose("Try again")
	p.tap("key:Backspace")
	p.tap("key:Enter")
	fixture.Equal(t, "the code", p.warSetup().preview.Code.String(), "K7M2Q0-S")
	p.choose("Ironman", "Scarce shells", "Name...")
	p.enterText("Ada")
	p.startOpenWar()
	saved := p.newest().Campaign
	fixture.Equal(t, "the war", fmt.Sprint(saved.Front.Code, " ", saved.Pilot, " ", saved.Ironman), "K7M2Q0-I Ada true")
	fixture.Equal(t, "the slot", describeSlot(p.app.kit, p.newest()), "Ada: war K7M2Q0-I, turn 1")

	p = p.restart()
	p.look() // the title is at its longest
	p.choose("Continue")
	p.wait(50 * time.Millisecond)
	p.expect("frontRoom") // and not the rules again
}

func TestTheWarOfTheDayIsEveryonesWithNoOptions(t *testing.T) {
	p := newPlayer(t)
	p.choose("Open war", "Endless", "War of the day")
	fixture.Equal(t, "the code", p.warSetup().preview.Code, front.OfTheDay(p.warSetup().today))
}

type clipboard struct{ text string }

func (*clipboard) To(code front.Code) string { return "?war=" + code.String() }

func (c *clipboard) Copy(link string, done func(bool)) {
	c.text = link
	done(true)
}

func TestALinkSetsUpItsWarAndStartsNothing(t *testing.T) {
	p, copied := newPlayer(t), new(clipboard)
	p.app.host.Links = copied
	p.app.SetUpWar("nonsense\x00\n")
	p.expectNotice("is not a war's code")
	p.accept()
	p.expect("title")
	const longest = "FZZZZZZZZZZZZ-ISLE"
	p.app.SetUpWar(longest)
	p.look()
	p.choose("Share this war", "Copy the link")
	p.look()
	fixture.Equal(t, "the link", copied.text, "?war="+longest)
	fixture.Equal(t, "the files", len(p.files()), 0)
}

func TestAPadFliesATurnThatIsSuspendedRetriedAndThenShown(t *testing.T) {
	p := newPlayer(t)
	p.plugInPad()
	p.choose("Open war")
	p.startOpenWar()
	p.launchFirstOffer()
	p.wait(time.Second)
	id, updates := p.sortie().session.Sortie.Mission.ID, p.updates()
	p.app.Hide()

	p = p.restart()
	p.choose("Continue")
	p.expect("pause")
	fixture.Equal(t, "the mission", fmt.Sprint(p.sortie().session.Sortie.Mission.ID, p.updates()), fmt.Sprint(id, updates))
	p.plugInPad()
	p.choose("Withdraw", "Withdraw", "Go again", "Go again")
	p.expect("orders")
	fixture.Equal(t, "the turn after going back", p.war().Front.Turn, 0)
	p.choose("Launch")
	p.app.routes.openPause(p.sortie(), "")
	p.choose("Withdraw", "Withdraw")
	p.look()
	p.choose("Continue")
	p.look()
	p.choose("The front")
	p.expect("frontTurn")
	for p.app.Place().Screen == "frontTurn" {
		p.look()
		p.accept()
	}
	fixture.Equal(t, "the turn", p.frontRoom().seen.Turn, 1)
	if p.war().MissionName(id) == "" {
		t.Error("a memorial could not name the mission")
	}
	p.app.routes.openReplays()
	p.look()
}

func TestTheMovesArePlayedInTurnAndEndWithTheMapAsItIs(t *testing.T) {
	p := atTheFront(t, 0)
	w := p.war()
	before := w.Front.Clone()
	w.Forfeit("")
	p.step()
	p.expect("frontTurn")
	turn := p.app.nav.top().(*frontTurn)
	fixture.Equal(t, "the map at first", turn.after(0).Regions, before.Regions)
	fixture.Equal(t, "the map at last", turn.after(len(w.Front.Moves)).Regions, w.Front.Regions)
	for _, cue := range []sound.Cue{blowSetsOut, blowRepulsed, blowBreaches, regionLost, regionWon} {
		if _, there := p.app.lib.Sounds.Patches[string(cue)]; !there {
			t.Errorf("there is no sound %q", cue)
		}
	}

	turn.elapsed = strikeTime
	flashing := p.look().Pix
	p.app.settings.ReduceFlash = true
	calm := p.look().Pix
	if turn.elapsed += flashTime; calm == flashing || calm != p.look().Pix {
		t.Error("the flash does not follow the setting")
	}
	p.wait(time.Duration(len(w.Front.Moves)) * moveTime)
	p.expect("frontRoom")
	w.Forfeit("")
	p.step()
	p.expect("frontTurn")
	p.tap("key:Escape")
	p.expect("frontRoom")
}

func TestTheMouseAndTheKeysPointAtRegionsAndOpenTheirOffers(t *testing.T) {
	p := atTheFront(t, 0)
	room := p.frontRoom()
	land, last := room.table.land, room.Front.Offers[len(room.Front.Offers)-1]
	for id := range front.RegionID(len(room.Front.Regions)) {
		p.devices.Pointer = land.Site(id)
		p.step()
		fixture.Equal(t, "the region", *room.pointed, id)
		p.look()
	}
	p.click(land.Site(last.Region))
	p.expect("orders")
	fixture.Equal(t, "the mission", p.app.nav.top().(*orders).mission.ID, last.Request.ID)
	p.tap("key:Escape")

	p.choose("Look at the map")
	first := *room.pointed
	p.tap("key:ArrowRight")
	fixture.Equal(t, "the region to the east", *room.pointed, land.Toward(first, image.Pt(1, 0)))
	p.tap("key:Escape")
	p.choose("Look at the map")
	p.accept()
	p.expect("orders")
}

func TestEveryOfferFitsThroughAWarAndNoneListsASurprise(t *testing.T) {
	p := atTheFront(t, front.Endless)
	room, g := p.frontRoom(), p.app.lib.Generator
	for !room.Front.Over() && room.Front.Turn < 12 {
		for range room.Front.Offers {
			p.step()
			p.look()
			p.tap("key:ArrowDown")
		}
		playOnPaper(room.war)
		room.takeStock()
	}

	room = atTheFront(t, 0).frontRoom()
	offer := &room.Front.Offers[0]
	offer.Request.Complications = nil
	usual := room.Sketch(offer).Opposition()
	for _, c := range g.Complications {
		if !c.Surprise || !g.Suits(c, &offer.Request) {
			continue
		}
		offer.Request.Complications = []string{c.ID}
		fixture.Equal(t, c.ID+": the enemy expected", room.AsBriefed(room.Sketch(offer)).Opposition(), usual)
		fixture.Equal(t, c.ID+": the complications named", len(complicationsOf(g, &offer.Request)), 0)
	}
}

func TestTheStakesOfAnOfferAreWhatAWinBringsAbout(t *testing.T) {
	w := front.New(fixture.Library(t).OpenWar, tourCode, combat.Normal)
	for ; !w.Over() && w.Turn < 8; w.Conclude(front.Outcome{Mission: w.Offers[int(w.Turn)%len(w.Offers)].Request.ID, Won: true}) {
		for _, o := range w.Offers {
			said, after := fmt.Sprint(stakesOfOffer(w, &o)), front.War{State: w.Clone(), Rules: w.Rules, Difficulty: w.Difficulty}
			after.Conclude(front.Outcome{Mission: o.Request.ID, Won: true})
			if o.Defence {
				fixture.Equal(t, said, strings.Contains(said, fmt.Sprintf("up to %d walls", after.Regions[o.Region].Walls)), after.Regions[o.Region].Walls > w.Regions[o.Region].Walls)
				continue
			}
			for id, r := range w.Regions {
				if falls := r.Ours && !after.Regions[id].Ours; falls != strings.Contains(said, r.Name+" falls") {
					t.Errorf("turn %d: that %s falls is %v, but it says %s", w.Turn+1, r.Name, falls, said)
				}
			}
		}
	}
}

func TestTheLongestBriefingFitsAndCanBeSavedAsAMod(t *testing.T) {
	p := atTheFront(t, 0)
	p.accept()
	o := p.app.nav.top().(*orders)
	p.choose(saveMissionLabel)
	p.expectNotice("tray")
	p.accept()
	lib := fixture.Modded(t, map[string]string{"missions/" + o.mission.ID + ".toml": string(p.exported[o.mission.ID+".toml"])})
	fixture.Equal(t, "the mod's briefing", lib.Missions[o.mission.ID].Briefing, o.mission.Briefing)

	o.speech.elapsed = time.Hour
	o.briefed.Briefing = strings.Repeat("Carriers are on the way. ", 19) + "Stop."
	whole := p.look().Pix
	if o.briefed.Briefing += "!"; p.look().Pix == whole {
		t.Error("the end of the briefing is not shown")
	}
}

func TestAFinishedWarIsEnteredOnceAndItsRowSetsItUpAgain(t *testing.T) {
	p := atTheFront(t, front.LightCompany)
	w := p.war()
	for w.Pilot = "%s\n\x1b[1mWWWWWWWWW"; !w.Over(); {
		w.Forfeit("")
	}
	w.save(p.app.saver)
	for range 2 {
		p = p.restart()
		p.choose("Continue")
		p.expect("story")
		p.tap("key:Escape")
		p.expectNotice("number 1 among the best")
	}
	p.choose(bestWarsLabel)
	p.look()
	list := p.app.nav.top().(*bestWarList)
	fixture.Equal(t, "the results", len(list.table.Results), 1)
	p.click(list.menu.Line(firstResult).Min)
	fixture.Equal(t, "the code", p.warSetup().preview.Code, w.Front.Code)
	fixture.Equal(t, "the screens open", len(p.app.nav.stack), 2)
}

func TestADamagedTableOfResultsSaysSo(t *testing.T) {
	p := newPlayerWith(t, saves.Memory{"best-wars.json": []byte(`{"form`)})
	p.choose("Open war", bestWarsLabel)
	p.look()
	if p.app.nav.top().(*bestWarList).fault == nil {
		t.Error("it has no fault to tell")
	}
}

func TestTheWorkshopShowsAnOpenWarsTerms(t *testing.T) {
	p := atTheFront(t, front.ScarceShells|front.LightCompany)
	w, rules := p.war(), p.app.lib.OpenWar
	p.choose("Service bay")
	for _, item := range p.app.nav.top().(*serviceBay).designs() {
		if item.preview.Chassis == nil {
			continue
		}
		switch chassis := item.preview.Chassis; {
		case w.Bars(chassis):
			fixture.Equal(t, chassis.Name, item.Value, "Barred")
		case !w.Knows(chassis.Supply):
			fixture.Equal(t, chassis.Name, item.Value, fmt.Sprintf("In %d turns", (chassis.Supply.Chapter-1)*rules.ChapterLength))
		}
	}

	shop := &bayShop{lib: p.app.lib, saver: p.app.saver, war: w, bay: w.Company.Lead}
	slot := herc.Slot(slices.IndexFunc(new(shop.machine().Loadout)[:], hasMagazine))
	fixture.Equal(t, "the fill", shop.machine().Loadout[slot].Fill, rules.Scarce.Load)
	fixture.Equal(t, "the price", shop.shellPrice(100), herc.Salvage(rules.Scarce.Price))
	fixture.Equal(t, "the stock fit's fill", planRefit(shop, shop.machine().Chassis.Stock()).build.Loadout[slot].Fill, rules.Scarce.Load)
	if shop.setFill(slot, refilled(shop.machine().Loadout[slot], 1).Fill) == nil {
		t.Error("a magazine can be filled beyond the ration")
	}
}

func TestInstantActionBriefsSavesAndFliesATemplate(t *testing.T) {
	p := newPlayer(t)
	p.choose("Instant action")
	s := p.app.routes.instant
	for _, template := range p.app.lib.Generator.Templates {
		p.choose("Mission")
		fixture.Equal(t, "the template", s.request.Template, template.ID)
		s.brief()
		p.look()
		p.tap("key:Escape")
	}
	s.request.Complications = nil
	p.choose("Force", "Strength", "Place", "Seed", "Briefing...", saveMissionLabel, "Go on")
	fixture.Equal(t, "the files exported", len(p.exported), 1)
	read := s.ground
	p.choose("Launch")
	p.expect("flight")
	flown := p.sortie().session.Sortie.Mission
	fixture.Equal(t, "the mission", flown.Name+flown.Environment, read.Name+s.encounter.Environment)
	fixture.Equal(t, "the enemy", flown.Opposition(), read.Opposition())
}

func TestAnOpenWarIsExportedAndOpensElsewhere(t *testing.T) {
	p, other := atTheFront(t, front.ScarceShells), newPlayer(t)
	p.choose("More...", "Export")
	for name, content := range p.exported {
		other.app.Receive(File{Name: name, Content: content})
	}
	other.look()
	other.app.Continue()
	fixture.Equal(t, "the war", other.frontRoom().Hash(), p.war().Hash())
	other.app.routes.openSavedGames()
	other.look()
}

package screens

import (
	"fmt"
	"image"
	"strings"
	"testing"
	"time"

	"scrapsiege/combat"
	"scrapsiege/combat/mission"
	"scrapsiege/herc"
	"scrapsiege/internal/fixed"
	"scrapsiege/internal/testutil/fixture"
)

func (p *player) expectTip(want string) {
	p.Helper()
	p.look()
	fixture.Equal(p, "the tip", p.sortie().session.Cockpit.Tip(), want)
}

// pastTheLessons returns a player in the first mission, with its prompts taken out.
func pastTheLessons(t *testing.T) *player {
	p := newPlayer(t)
	m := *p.app.lib.FirstMission()
	m.Lessons, p.app.routes.tipsGiven[tipCruise] = nil, true
	p.app.launcher.launch(plan{mission: &m})
	p.wait(2 * time.Second)
	return p
}

func TestALongWalkIsOfferedToTheMachineUntilThePlayerHasTriedIt(t *testing.T) {
	p := newPlayer(t)
	p.app.routes.tipsGiven[tipKeys] = true
	p.app.launcher.launch(plan{mission: p.app.lib.Missions["stocktaking"]})
	p.wait(5 * time.Second)
	p.expectTip(tipCruise)
	p.wait(9 * time.Second)
	p.expectTip(tipCruise)
	p.tap("key:Semicolon")
	p.wait(time.Second)
	p.tap("key:X")
	p.wait(4500 * time.Millisecond)
	p.expectTip("")
}

func TestTheKeysAndTheSquadAreMentionedOnceInASitting(t *testing.T) {
	p := pastTheLessons(t)
	p.wait(time.Second)
	p.expectTip(tipKeys)
	p.wait(18 * time.Second)
	p.expectTip(tipSquad)
	p.app.launcher.launch(p.sortie().plan)
	p.wait(3 * time.Second)
	fixture.Equal(t, "the second sortie's tip", p.app.nav.top().(*sortieScreen).session.Cockpit.Tip(), "")
}

func TestFiringOutOfRangeSaysHowFarTheGunsReach(t *testing.T) {
	p, sortie := inTheYard(t, "samson")
	p.set("key:G", true)
	p.wait(3 * time.Second)
	p.expectTip("")
	reach := firedReach(sortie.Player)
	nearestFoe(sortie).Position.Y = sortie.Player.Position.Y + reach*5/4
	p.wait(2 * time.Second)
	p.expectTip(fmt.Sprintf(tipRange, reach.Metres()))
}

func TestNightSightsAreMentionedOnlyInTheDarkAndWhileOff(t *testing.T) {
	for _, c := range []struct {
		mission  string
		sightsOn bool
		want     string
	}{{"night-deposit", false, tipNight}, {"night-deposit", true, ""}, {"water-run", false, ""}} {
		p := newPlayer(t)
		p.app.routes.tipsGiven[tipKeys] = true
		p.app.launcher.launch(plan{mission: p.app.lib.Missions[c.mission]})
		p.step()
		if c.sightsOn {
			p.tap("key:N")
		}
		p.look()
		p.wait(3 * time.Second)
		p.expectTip(c.want)
	}
}

func TestWalkingAwayFromWhereYouLookIsMentionedAfterAFewSeconds(t *testing.T) {
	p := newPlayer(t)
	p.app.routes.tipsGiven[tipKeys], p.app.routes.tipsGiven[tipCruise] = true, true
	p.app.launcher.launch(plan{mission: p.app.lib.Missions["stocktaking"]}) // where the only contact is far off
	p.set("key:ArrowRight", true)
	p.wait(6 * time.Second)
	p.expectTip("") // standing still
	p.set("key:W", true)
	p.wait(3 * time.Second)
	p.expectTip("")
	p.wait(2 * time.Second)
	p.expectTip(tipAskew)
}

func TestTheOrderToGoForLegsIsMentionedWhenAWingmateBurstsACockpit(t *testing.T) {
	p := pastTheLessons(t)
	sc := p.sortie()
	sortie, given := sc.session.Sortie, map[string]bool{tipKeys: true, tipSquad: true}
	foe := nearestFoe(sortie)
	foe.Hit(herc.FrontCockpit, 1_000_000, new(fixed.Stream))
	for _, c := range []struct {
		killer combat.ActorID
		want   string
	}{{sortie.Player.ID, ""}, {sortie.Wingmates()[0].ID, tipSpoiled}} {
		sc.session.Cockpit.Advise("")
		sortie.Events = []combat.Event{{Kind: combat.Killed, Actor: foe.ID, Source: c.killer}}
		sc.coach.observe(sc.session, given)
		p.expectTip(c.want)
	}
}

func TestAMouseThatIsNotCapturedIsAskedToClick(t *testing.T) {
	p, _ := inTheYard(t, "samson")
	p.refuseCapture, p.sortie().locked = true, false
	p.wait(2 * time.Second)
	p.expectTip("")
	p.devices.Pointer.X += 10
	p.step()
	p.expectTip(tipMouse)
}

func TestAdviceNamesWhatMostOfTheBlowsHadInCommon(t *testing.T) {
	p := inCockpit(t)
	sc := p.sortie()
	self := sc.session.Sortie.Player
	self.HitInternal(herc.LeftLeg, self.Capacity(herc.LeftLeg))
	p.wait(15 * time.Second)
	p.expect("debrief")
	fixture.Equal(t, "the marked item", p.app.Place().Item, "Go again")
	for word, c := range map[string]coach{
		"behind": {hits: 9, fromBehind: 5}, "reserve": {hits: 9, starved: 5}, "still": {hits: 9, standing: 5}, "cover": {hits: 9, standing: 4},
	} {
		advice := c.advice(sc.session.Sortie)
		p.app.nav.top().(*debrief).advice = advice
		if !strings.Contains(advice, word) {
			t.Errorf("%+v is advised %q, want a word of %s", c, advice, word)
		}
		p.look()
	}
}

func TestTheLastLessonLeadsToTheCampaign(t *testing.T) {
	p := newPlayer(t)
	p.choose("Training", "Cover", "Launch")
	p.sortie().session.Sortie.Outcome = mission.Won
	p.wait(timeAfterOutcome + time.Second)
	p.choose("Continue")
	p.look()
	fixture.Equal(t, "the marked item", p.app.Place().Item, "Start the campaign")
	p.tap("key:Enter")
	p.expect("enlistment")
}

func TestAListCanBeScrolledByItsBar(t *testing.T) {
	p := newPlayer(t)
	p.choose("Missions")
	menu := &p.app.nav.top().(*missionList).menu
	p.click(menu.Area.Max.Sub(image.Pt(1, 1)))
	p.expect("missionList")
	last := len(p.app.nav.top().(*missionList).missions) - 1
	p.click(menu.Line(last).Min.Add(image.Pt(9, 3)))
	p.expect("title")
}

// inTheYard puts a player in the first lesson, facing north, with the scenery cleared away.
func inTheYard(t *testing.T, chassis string) (*player, *mission.Sortie) {
	p := newPlayer(t)
	p.devices.Elapsed = 50 * time.Millisecond
	p.app.launcher.launch(plan{mission: p.app.lib.Missions["training-1-walk"], options: mission.Options{Chassis: p.app.lib.Chassis[chassis]}})
	sortie := p.sortie().session.Sortie
	*sortie.Ground = *combat.NewGround(sortie.Ground.Extent())
	p.step()
	return p, sortie
}

// nearestFoe returns the enemy that stands dead ahead in the yard.
func nearestFoe(sortie *mission.Sortie) *combat.Actor {
	for _, a := range sortie.Actors {
		if a.Side != sortie.Player.Side {
			return a
		}
	}
	return nil
}

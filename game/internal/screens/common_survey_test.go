package screens

import (
	"strconv"
	"strings"
	"testing"
	"time"

	"scrapsiege/combat/mission"
	"scrapsiege/herc"
	"scrapsiege/internal/testutil/fixture"
)

// limited returns the first mission with a weight limit.
func limited(p *player, tonnes int32) *mission.Mission {
	m := *p.app.lib.FirstMission()
	m.LimitTonnes, m.Solo = tonnes, false
	return &m
}

// atOrders returns a player at the briefing of a new war, under a limit that is found from its two machines' tonnage.
func atOrders(t *testing.T, limit func(heavy, light int32) int32) (*player, *orders) {
	p := newPlayer(t)
	p.signOn()
	w := p.war()
	p.app.routes.openOrders(w, limited(p, limit(w.Chassis(0).Tonnes(), w.Chassis(1).Tonnes())))
	o := p.app.nav.top().(*orders)
	o.speech.elapsed = time.Hour
	p.look()
	return p, o
}

func TestTheBriefingAndItsBaySayWhoStaysBehind(t *testing.T) {
	p, o := atOrders(t, func(heavy, _ int32) int32 { return heavy })
	p.expectWords(o.notice(), "Left behind", o.driverOf(1))
	p.choose("Service bay")
	p.look()
	p.expectWords(p.app.nav.top().(*serviceBay).status(1), "limit", "stay behind")
	p.choose("Done", "Launch")
	fixture.Equal(t, "wingmates", len(p.sortie().session.Sortie.Wingmates()), 0)
}

func TestAMachineOverTheLimitIsRefusedAndALighterOffered(t *testing.T) {
	p, o := atOrders(t, func(_, light int32) int32 { return light })
	p.choose("Launch")
	p.expect("dialog")
	p.expectWords(p.app.nav.top().(*dialog).text, o.Member(0).Mass().String(), "allows")
	p.look()
	p.choose("Take the "+o.Chassis(1).Name, "Launch")
	fixture.Equal(t, "the machine", p.sortie().session.Sortie.Player.Build, o.Member(1).Build)
}

func TestACompanyWithNothingLightEnoughIsToldThatItHires(t *testing.T) {
	p, o := atOrders(t, func(_, light int32) int32 { return light / 2 })
	p.expectWords(o.notice(), "hired")
	p.choose("Launch")
	p.expect("flight")
}

func TestASingleMissionDoesNotLaunchAMachineOverItsLimit(t *testing.T) {
	p := newPlayer(t)
	own := p.app.lib.FirstMission().Squad()[0]
	p.app.routes.openBriefing(limited(p, own.Chassis.Tonnes()))
	b := p.app.nav.top().(*briefing)
	for p.mark("Machine"); b.chassis.Tonnes() <= own.Chassis.Tonnes()+5; {
		p.tap("key:ArrowRight")
	}
	p.look()
	p.choose("Launch")
	p.expect("dialog")
	p.choose("Take the usual "+own.Chassis.Name, "Launch")
	fixture.Equal(t, "the machine", p.sortie().session.Sortie.Player.Build, own.Build)
}

func TestTheSurveyTellsGroundsAndWeathersApart(t *testing.T) {
	p := newPlayer(t)
	lib := p.app.lib
	of := func(id string) *survey { return newSurvey(lib, lib.Start(lib.Missions[id], mission.Options{})) }
	fixture.Equal(t, "the range's ground", of("firing-range").ground, "flat, open")
	p.expectWords(of("the-mill").ground, "hilly", "water")
	streets := of("paper-trail")
	p.expectWords(streets.ground, "close")
	fixture.Equal(t, "fights in streets are nearer than sight", streets.likely < streets.sight, true)
	fixture.Equal(t, "sight in snow", of("white-noise").sight, lib.Rules.Senses.PoorSight)
	one := streets.mission.Squad()[:1]
	if alone, paired := streets.fireNeeded(one), streets.fireNeeded(append(one, one[0])); paired == 0 || paired >= alone {
		t.Errorf("one machine fires for %d s, and two for %d s", alone, paired)
	}
}

func TestTheDebriefsRowsAddUpWithAWinchAndAnAmmunitionBill(t *testing.T) {
	p := newPlayer(t)
	p.signOn()
	w := p.war()
	w.Company.Bays[0].Equipment[0] = "winch"
	before := w.Company.Salvage
	p.launchNext()
	p.autopilot()
	d := p.app.nav.top().(*debrief)
	d.haul.Equipment = []string{"winch"}
	var sum herc.Salvage
	var labels []string
	for _, item := range d.items() {
		n, _ := strconv.Atoi(strings.ReplaceAll(item.Value, ",", ""))
		sum, labels = sum+herc.Salvage(n), append(labels, item.Label)
	}
	p.look()
	p.expectWords(strings.Join(labels, ";"), "Winched in", "Ammunition", p.app.lib.Piece("winch").Name)
	fixture.Equal(t, "the total", d.pay(), sum)
	fixture.Equal(t, "what the company gained", w.Company.Salvage-before, sum)
}

func TestTheFieldGuideSaysWhatAnEnemyYields(t *testing.T) {
	p := newPlayer(t)
	p.app.Visit("field-guide")
	g, _ := p.guide()
	p.mark(p.app.lib.Chassis["auditor"].Name)
	with := p.look().Pix
	fixture.Equal(t, "its yield", g.entries[g.shown].yields, p.app.lib.Piece("tally-core"))
	g.entries[g.shown].yields = nil
	fixture.Equal(t, "shown", p.look().Pix != with, true)
}

func TestEveryBriefingFitsWithALimitThatLeavesWingmatesBehind(t *testing.T) {
	p := newPlayer(t)
	w := visitWar(p.app)
	for _, m := range p.app.lib.MissionList() {
		tight := *m
		tight.LimitTonnes = w.Chassis(w.Company.Lead).Tonnes()
		p.app.routes.openOrders(w, &tight)
		p.app.nav.top().(*orders).speech.elapsed = time.Hour
		p.look()
		p.app.nav.pop()
	}
}

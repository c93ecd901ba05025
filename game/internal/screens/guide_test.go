package screens

import (
	"slices"
	"testing"

	"scrapsiege/combat/mission"
	"scrapsiege/game/internal/ui"
	"scrapsiege/herc"
	"scrapsiege/internal/testutil/fixture"
	"scrapsiege/render"
)

// guide returns the field guide that is open, and the chassis that it lists.
func (p *player) guide() (g *fieldGuide, ids []string) {
	p.Helper()
	p.expect("fieldGuide")
	g = p.app.nav.top().(*fieldGuide)
	for _, e := range g.entries {
		ids = append(ids, e.chassis.ID)
	}
	return g, ids
}

func TestTheGuideOpensFromBothBriefingsAndThePause(t *testing.T) {
	for _, from := range []string{"briefing", "orders", "pause"} {
		p := newPlayer(t)
		p.app.Visit(from)
		if from == "orders" {
			p.plugInPad()
		}
		p.choose(guideLabel)
		p.guide()
		p.look()
		p.choose("Back")
		p.expect(from)
	}
	p := newPlayer(t)
	p.app.Visit("briefing")
	p.click(p.app.nav.top().(*briefing).menu.Line(1).Inset(2).Min)
	p.guide()
}

func TestTheGuideHasEveryEnemyWithAdviceAndNoneOfTheCompanysOwn(t *testing.T) {
	p := newPlayer(t)
	p.app.Visit("field-guide")
	g, ids := p.guide()
	for _, c := range p.app.lib.ChassisList() {
		fixture.Equal(t, c.ID+" is listed", slices.Contains(ids, c.ID), c.Advice != "")
	}
	for i := range ids {
		p.look()
		fixture.Equal(t, "the entry shown", g.shown, i)
		p.tap("key:ArrowDown")
	}
}

func TestTheGuideListsAModsArmedEnemyThatHasNoAdvice(t *testing.T) {
	p := newPlayer(t)
	m := *p.app.lib.FirstMission()
	m.Introduces, m.Groups = nil, []mission.Group{{Units: []mission.Unit{{Chassis: "depot"}, {Chassis: "picket"}}}}
	p.app.nav.push(newFieldGuide(p.app.lib, p.app.nav, p.app.backdrop, &m, nil))
	_, ids := p.guide()
	fixture.Equal(t, "the entries", ids, []string{"picket"})
	p.look()
}

func TestInAWarTheGuideHasWhatIsNewThenTheMissionsOthersThenOnlyWhatWasMet(t *testing.T) {
	p := newPlayer(t)
	w := p.app.routes.startWar("Driver", p.app.settings.Difficulty, false)
	w.Met = []string{"clerk", "lien"}
	p.app.routes.openGuide(w.Mission(p.app.lib.FirstMission().ID), w)
	g, ids := p.guide()
	fixture.Equal(t, "the last entries", ids[g.here-1:], []string{"clerk", "lien"})
	for _, item := range g.items(p.app.kit) {
		known := item.Heading || slices.Contains([]string{"Clerk", "Lien", "Back"}, item.Label)
		fixture.Equal(t, item.Label+" is new", item.Value == newMark, !known)
	}
}

func TestTheGuideOfAMissionWithNoEnemyIsEmpty(t *testing.T) {
	p := newPlayer(t)
	p.app.nav.push(newFieldGuide(p.app.lib, p.app.nav, p.app.backdrop, new(mission.Mission), nil))
	p.look()
	p.choose("Back")
	p.expect("title")
}

func TestTheGuideCountsTwoShinsForAQuadrupedAndSaysWhatGoesSooner(t *testing.T) {
	c := fixture.Library(t).Chassis["tick"]
	fixture.Equal(t, "what one shin fells", damageToFell(c, herc.LeftShin), 0)
	if legs := guideFiguresOf(c).legs; legs < 2*int(c.Sections[slices.IndexFunc(c.Sections, func(s herc.SectionSpec) bool { return s.ID == herc.RightShin })].Armour) {
		t.Errorf("its legs take only %d", legs)
	}
	for want, figures := range map[string]guideFigures{"Legs go sooner": {legs: 1, cockpit: 2}, "Cockpit goes sooner": {legs: 2, cockpit: 1}} {
		fixture.Equal(t, "the weakness", (&guideEntry{figures: figures}).weakness(), want)
	}
}

func TestABriefingMarksANewKindOfEnemy(t *testing.T) {
	p := newPlayer(t)
	marked := func(introduces ...string) bool {
		m, f := *p.app.lib.FirstMission(), new(render.Frame)
		m.Introduces = introduces
		writeGoals(p.app.kit, f, ui.Tube, &m, nil, 0)
		return slices.Contains(f.Pix[ui.Tube.Min.Y+expectGap][:], ui.Money)
	}
	fixture.Equal(t, "marks without and with a new kind", []bool{marked(), marked("clerk")}, []bool{false, true})
}

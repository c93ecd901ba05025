package screens

import (
	"image"
	"slices"
	"testing"
	"time"

	"scrapsiege/combat"
	"scrapsiege/combat/mission"
	"scrapsiege/game/internal/campaign"
	"scrapsiege/game/internal/ui"
	"scrapsiege/herc"
	"scrapsiege/internal/testutil/fixture"
	"scrapsiege/render"
)

func TestAWrecksGunsAreListedByKind(t *testing.T) {
	laser, cannon := &herc.Weapon{Name: "Laser"}, &herc.Weapon{Name: "Cannon"}
	var rows [][2]string
	for _, lot := range lotsFrom(2, []combat.RecoveredWeapon{
		{Weapon: laser, Condition: 100, From: 2}, {Weapon: cannon, Condition: 80, From: 2},
		{Weapon: cannon, Condition: 10, From: 3}, {Weapon: laser, Condition: 60, From: 2},
	}) {
		name, condition := lot.row()
		rows = append(rows, [2]string{name, condition})
	}
	if want := [][2]string{{"Laser, 2 of them", "60-100%"}, {"Cannon", "80%"}}; !slices.Equal(rows, want) {
		t.Errorf("got %q, want %q", rows, want)
	}
}

func TestTheDebriefFitsEveryKindOfGunAndEveryLastWord(t *testing.T) {
	p := newPlayer(t)
	p.app.Visit("debrief")
	d := p.app.nav.top().(*debrief)
	for _, w := range p.app.lib.WeaponList() {
		d.appraisals[0].guns = slices.Insert(d.appraisals[0].guns, 0, gunLot{w, 2, 60, 100})
		p.look()
	}
	room := ui.Tube
	room.Max.Y = d.menu.Area.Min.Y - totalsRows - 2
	for _, m := range p.app.lib.MissionList() {
		for _, line := range []mission.Line{m.Won, m.Lost} {
			f := &render.Frame{Palette: &p.app.lib.Palette}
			drawLastWord(p.app.lib, p.app.kit, f, room, line, 0)
			fixture.Equal(t, "text that does not fit", f.Misfit, "")
		}
	}
}

func TestTheAftermathFitsEveryRemarkAndAFloodOfNews(t *testing.T) {
	p := newPlayer(t)
	p.app.Visit("aftermath")
	m, remarks := p.app.nav.top().(*aftermath), p.app.lib.Plot.Remarks
	m.speech.elapsed = time.Hour
	for _, m.report.Remark.Text = range slices.Concat(remarks.Whole, remarks.Burst, remarks.Mixed, remarks.Lost) {
		m.report.News = append(m.report.News, campaign.News{Text: m.report.Remark.Text})
		p.look()
	}
}

func TestTheYardTakesDrivenMachinesFirstAndNoneUnfinished(t *testing.T) {
	w := &war{Campaign: &campaign.Campaign{}}
	w.Company = campaign.Company{Lead: 3, Bays: []campaign.Machine{{}, {Driver: "A", Building: 1}, {}, {}, {Driver: "B"}, {}}}
	if got, want := w.parked(), []int{3, 4, 0, 2}; !slices.Equal(got, want) {
		t.Errorf("bays %v are parked, want %v", got, want)
	}
}

func TestKeysAndMouseMarkTheCardsOfAFullCrew(t *testing.T) {
	p := newPlayer(t)
	p.app.Visit("crew")
	l := p.app.nav.top().(*crewList)
	for i, pilot := range p.app.lib.Plot.Pilots[len(l.Company.Crew):] {
		l.Company.Crew = append(l.Company.Crew, campaign.Wingmate{Name: pilot.Name, Skill: pilot.Skill, Dead: i == 0, Scarred: i < 2, Wounded: int32(i % 3)})
	}
	p.step()
	p.tap("key:ArrowDown")
	fixture.Equal(t, "the card below the first", l.marked, cardColumns)
	for range l.carded() {
		p.look()
		p.tap("key:ArrowRight")
	}
	fixture.Equal(t, "the card at the end", l.marked, len(l.carded())-1)
	p.devices.Pointer = crewCard(1).Min.Add(image.Pt(5, 5))
	p.step()
	fixture.Equal(t, "the card under the pointer", l.marked, 1)
}

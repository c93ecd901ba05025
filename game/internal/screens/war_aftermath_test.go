package screens

import (
	"cmp"
	"slices"
	"strings"
	"testing"
	"time"

	"scrapsiege/combat"
	"scrapsiege/combat/mission"
	"scrapsiege/game/internal/campaign"
	"scrapsiege/game/internal/ui"
	"scrapsiege/herc"
	"scrapsiege/internal/data/campaignfile"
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

func TestEveryWingmatesLineFitsWhenThreeSpeak(t *testing.T) {
	p := newPlayer(t)
	p.app.Visit("aftermath")
	m := p.app.nav.top().(*aftermath)
	m.speech.elapsed = time.Hour
	for _, pilot := range p.app.lib.Plot.Pilots {
		for occasion, lines := range p.app.lib.AfterwordsOf(pilot.Name) {
			subject := map[campaignfile.Occasion]string{campaignfile.TownLost: "Tanner's Cross", campaignfile.Kills: "12"}[campaignfile.Occasion(occasion)]
			for _, text := range lines {
				line := mission.Line{Who: pilot.Name, Text: strings.ReplaceAll(text, campaignfile.Subject, cmp.Or(subject, "Comptroller"))}
				m.report.Said = []mission.Line{line, line, line}
				f := &render.Frame{Palette: &p.app.lib.Palette}
				m.drawSaid(p.app.ctx, f)
				fixture.Equal(t, "what does not fit of "+line.Text, f.Misfit, "")
			}
		}
	}
}

func TestLongNewsIsPagedAndNoneIsDropped(t *testing.T) {
	p := newPlayer(t)
	p.app.Visit("aftermath")
	m, shown := p.app.nav.top().(*aftermath), 0
	m.report.News = slices.Repeat([]campaign.News{{Text: "Something has happened."}}, 2*newsLines)
	for _, page := range pagesOf(p.app.lib.Small, m.news()) {
		shown += len(page.items)
	}
	fixture.Equal(t, "the items on all the pages", shown, len(m.news()))
	p.choose("News")
	p.look()
	fixture.Equal(t, "the page", m.page, 1)
}

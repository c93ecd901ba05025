package screens

import (
	"testing"
	"time"

	"scrapsiege/herc"
	"scrapsiege/internal/testutil/fixture"
)

func (p *player) groups() herc.Groups { return p.sortie().session.Cockpit.Groups }

// regroup takes the selected gun out of the first group, and returns the groups as they then are.
func (p *player) regroup() herc.Groups {
	before := p.groups()
	p.wait(time.Second)
	p.tap("key:U")
	if p.groups() == before {
		p.Fatal("the groups did not change")
	}
	return p.groups()
}

func TestFireGroupsLastThroughARestartAndASuspendedMission(t *testing.T) {
	p := inCockpit(t)
	want := p.regroup()
	p.tap("key:Escape")
	p.choose("Restart", "Restart")
	fixture.Equal(t, "after a restart", p.groups(), want)

	p.tap("key:Digit2")
	want = p.regroup()
	p.tap("key:Escape")
	p.choose("Save and quit")
	p = newPlayerWith(t, p.store)
	p.choose("Continue")
	fixture.Equal(t, "in a new run of the game", p.groups(), want)
}

func TestFireGroupsGoFromTheBayToTheCockpitAndBack(t *testing.T) {
	p := newPlayer(t)
	p.app.Visit("bay-groups")
	w := p.app.nav.war()
	usual := w.Groups(w.Company.Lead)
	p.tap("key:ArrowRight") // to group 2
	p.tap("key:ArrowDown")
	p.tap("key:Enter")
	want := usual
	want.Toggle(1, 0)
	fixture.Equal(t, "in the bay", w.Groups(w.Company.Lead), want)

	p.app.nav.pop()
	p.app.launcher.launch(plan{mission: p.app.lib.Missions[w.Offers()[0].Mission], war: w})
	fixture.Equal(t, "in the cockpit", p.groups(), want)
	want = p.regroup()
	p.tap("key:Escape")
	p.choose("Withdraw", "Withdraw", "Continue")

	p = newPlayerWith(t, p.store)
	p.choose("Continue")
	w = p.app.nav.war()
	fixture.Equal(t, "in the save", w.Groups(w.Company.Lead), want)
}

func TestAfterSaveAndQuitTheTitleMarksContinue(t *testing.T) {
	p := newPlayer(t)
	p.choose("Missions", "First Haul", "Launch")
	p.tap("key:Escape")
	p.choose("Save and quit")
	fixture.Equal(t, "the marked item", p.app.Place().Item, "Continue")
}

package play_test

import (
	"slices"
	"testing"
	"time"

	"scrapsiege/combat"
	"scrapsiege/combat/mission"
	"scrapsiege/game/internal/input"
	"scrapsiege/game/internal/settings"
	"scrapsiege/game/internal/sortie/play"
	"scrapsiege/herc"
	"scrapsiege/internal/geom"
	"scrapsiege/internal/testutil/fixture"
	"scrapsiege/render"
	"scrapsiege/saves"
)

const frameTime = time.Second / 60

// pilot plays a session through its devices.
type pilot struct {
	*testing.T
	session  *play.Session
	settings *settings.File
	input    *input.State
	devices  input.Snapshot
}

// newPilot starts a mission. A nil chassis is the mission's own.
func newPilot(t *testing.T, m *mission.Mission, chassis *herc.Chassis) *pilot {
	choices, err := settings.Load(saves.Memory{})
	if err != nil {
		t.Fatal(err)
	}
	p := &pilot{T: t, settings: choices, input: input.NewState(&choices.Bindings), devices: input.Snapshot{Elapsed: frameTime, Focused: true, Captured: true}}
	lib := fixture.Library(t)
	lib.World.KeepBaked()
	sortie := lib.Start(m, mission.Options{Seed: 1, Difficulty: choices.Difficulty, Chassis: chassis})
	p.session, err = play.New(&lib.Art, sortie, choices.Settings, p.input.Phrase)
	if err != nil {
		t.Fatal(err)
	}
	return p
}

// inCockpit returns a pilot in the first mission, with the cockpit powered up.
func inCockpit(t *testing.T) *pilot {
	p := newPilot(t, fixture.Library(t).FirstMission(), nil)
	p.wait(2 * time.Second)
	return p
}

// inTheYard returns a pilot in the first lesson, facing north, with the scenery cleared away.
func inTheYard(t *testing.T, chassis string) (*pilot, *mission.Sortie) {
	lib := fixture.Library(t)
	p := newPilot(t, lib.Missions["training-1-walk"], lib.Chassis[chassis])
	p.devices.Elapsed = 50 * time.Millisecond
	sortie := p.session.Sortie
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

func (p *pilot) step() {
	snapshot := p.devices
	snapshot.Down = slices.Clone(snapshot.Down)
	p.input.Feed(snapshot)
	p.session.Advance(p.input)
	p.devices.Motion = geom.Vec{}
}

func (p *pilot) wait(d time.Duration) {
	for ; d > 0; d -= p.devices.Elapsed {
		p.step()
	}
}

func (p *pilot) set(c input.Control, down bool) {
	p.devices.Down = slices.DeleteFunc(p.devices.Down, func(d input.Control) bool { return d == c })
	if down {
		p.devices.Down = append(p.devices.Down, c)
	}
}

func (p *pilot) tap(c input.Control) {
	p.set(c, true)
	p.step()
	p.set(c, false)
	p.step()
}

func (p *pilot) look() *render.Frame {
	f := new(render.Frame)
	p.session.Draw(f)
	return f
}

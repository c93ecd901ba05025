package cockpit_test

import (
	"image"
	"testing"

	"scrapsiege/cockpit"
	"scrapsiege/combat"
	"scrapsiege/combat/ai"
	"scrapsiege/herc"
	"scrapsiege/internal/fixed"
	"scrapsiege/internal/testutil/fixture"
	"scrapsiege/render"
)

// blind damages the sensors to the severity at which every display stays failed.
func (r *harness) blind() {
	self := r.sortie.Player
	self.HitInternal(herc.Sensors, self.Capacity(herc.Sensors)*3/4)
	r.tick(1)
}

func (r *harness) lookAtMap() *render.Frame {
	f := new(render.Frame)
	r.DrawMap(f, image.Point{}, "")
	return f
}

// inSight returns the first mission once its enemies are known.
func inSight(t *testing.T) (r *harness, enemies []*combat.Actor) {
	r = firstHarness(t, nil)
	for _, a := range r.sortie.Actors {
		if a.Side == combat.Tally && len(enemies) < 2 {
			self, nth := r.sortie.Player, len(enemies)
			at := self.Position.Add(fixed.Direction(self.Heading+fixed.Angle(nth*3000), 0).Times(fixed.Length(20_000 + nth*15_000)))
			a.Shift(at.Sub(a.Position))
			r.sortie.Wake(a.ID)
			enemies = append(enemies, a)
		}
	}
	r.wait(1)
	return r, enemies
}

func TestNoDisplayShowsAnythingOfAnEnemyWhileTheSensorsAreOut(t *testing.T) {
	// Two battles differ only in where an enemy is known to be.
	pictures := func(blind bool, aside fixed.Length) (frames [][render.Height][render.Width]render.Ink) {
		r, enemies := inSight(t)
		enemies[1].Shift(fixed.Vec{X: aside}) // the nearer is the waypoint, which does not come from the sensors
		r.update(combat.Command{})
		if blind {
			r.blind()
		}
		r.Forget() // as when a mission is resumed, with no tick yet
		r.Target = enemies[1].ID
		for page := range cockpit.PageCount {
			r.Pages[0], r.Pages[1] = page, page
			frames = append(frames, r.look().Pix)
		}
		r.Pages[1] = cockpit.RadarPage
		r.Operate(cockpit.Control{Kind: cockpit.Orders})
		return append(frames, r.look().Pix, r.lookAtMap().Pix)
	}
	for _, blind := range []bool{false, true} {
		here, there := pictures(blind, 0), pictures(blind, -4000)
		for i := range here {
			if same := here[i] == there[i]; same != blind {
				t.Errorf("with blind %v, picture %d is the same for both: %v", blind, i, same)
			}
		}
	}
}

func TestTheMapGivesNoAttackOrderOnAContactThatItCannotShow(t *testing.T) {
	for blind, want := range map[bool]ai.SquadOrder{false: ai.AttackTarget, true: ai.GoThere} {
		r, enemies := inSight(t)
		if blind {
			r.blind()
		}
		r.ClickMap(r.OnMap(enemies[1].Position))
		r.wait(1)
		fixture.Equal(t, "the order", r.sortie.Wingmates()[0].Order, want)
	}
}

func TestFiringNeverTakesAwayATargetThatThePilotChose(t *testing.T) {
	for name, choose := range map[string]func(*harness){
		"with the target key": func(r *harness) { r.Operate(cockpit.Control{Kind: cockpit.NextTarget}) },
		"by tracking it":      func(r *harness) { r.Operate(cockpit.Control{Kind: cockpit.ToggleTrack}) },
		"on the map":          func(r *harness) { r.ClickMap(r.OnMap(r.sortie.Actor(r.Target).Position)) },
		"not at all":          nil,
	} {
		r, enemies := inSight(t)
		if choose != nil {
			choose(r)
		}
		held, other := r.sortie.Actor(r.Target), enemies[0]
		if other == held {
			other = enemies[1]
		}
		r.Engage(other.ID)
		fixture.Equal(t, name+": it is kept", r.Target == held.ID, choose != nil)
		held.HitInternal(herc.Pilot, 100_000)
		r.Engage(other.ID)
		fixture.Equal(t, name+": the target once it has fallen", r.Target, other.ID)
	}
}

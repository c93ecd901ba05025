package screens

import (
	"slices"
	"testing"
	"time"

	"scrapsiege/combat"
	"scrapsiege/combat/mission"
	"scrapsiege/game/internal/sortie/play"
	"scrapsiege/game/internal/ui"
	"scrapsiege/herc"
	"scrapsiege/internal/fixed"
	"scrapsiege/internal/testutil/fixture"
	"scrapsiege/render"
)

func firstEnemy(s *play.Session) *combat.Actor {
	return s.Sortie.Actors[slices.IndexFunc(s.Sortie.Actors, (*combat.Actor).Salvageable)]
}

func TestTheDebriefSaysWhatGotAwayAndWhatItWasWorth(t *testing.T) {
	p := inCockpit(t)
	sc := p.sortie()
	runner := firstEnemy(sc.session)
	runner.Gone, runner.Dormant = true, true
	sc.session.Sortie.Abort()
	sc.finish()
	d := p.app.nav.top().(*debrief)
	item := d.items()[3]
	fixture.Equal(t, "the line", []string{item.Label, item.Value}, []string{"Got away: " + runner.Chassis.Name, ui.FormatInt(combat.Payout(runner.HullValue())) + " lost"})
	p.mark(item.Label)
	p.look()
}

func TestWhateverGotAwayFitsItsLineOfTheDebrief(t *testing.T) {
	p := inCockpit(t)
	sc := p.sortie()
	sc.session.Sortie.Abort()
	sc.finish()
	d, all := p.app.nav.top().(*debrief), p.app.lib.ChassisList()
	for _, first := range all {
		for _, second := range all {
			for _, worth := range []herc.Salvage{900, 188_888, 2_888_888} {
				item := getaway{[]mission.Force{{Chassis: first, Count: 1}, {Chassis: second, Count: 1}}, worth}.item(p.app.lib.Small)
				f, menu := new(render.Frame), ui.Menu{Area: d.menu.Area}
				menu.Draw(f, p.app.kit, append([]ui.Item{item}, make([]ui.Item, 20)...)) // so many that it scrolls
				if f.Misfit != "" {
					t.Fatalf("%q does not fit beside %q", item.Label, item.Value)
				}
			}
		}
	}
}

func TestAShellThatFellsThePlayerIsNotTakenForARam(t *testing.T) {
	p := inCockpit(t)
	s := p.sortie().session
	caller := firstEnemy(s)
	for i := 0; i < 3000 && s.Downfall == nil; i++ {
		s.Sortie.Shells = append(s.Sortie.Shells[:0], slices.Repeat([]combat.Shell{{Source: caller.ID, At: s.Sortie.Player.Position, Due: 1}}, 20)...)
		s.Step()
	}
	fixture.Equal(t, "the downfall", describeDownfall(s.Downfall), caller.Chassis.Name+" called a shell on you.")
	fixture.Equal(t, "the shots that the coach has counted", p.sortie().coach.hits, 0)
	p.wait(15 * time.Second)
	p.expect("debrief")
	advised := p.look()
	s.Downfall = nil
	if plain := p.look(); plain.Pix[ui.Tube.Max.Y-50] == advised.Pix[ui.Tube.Max.Y-50] && plain.Pix[ui.Tube.Max.Y-48] == advised.Pix[ui.Tube.Max.Y-48] {
		t.Error("the advice does not depend on the downfall")
	}
}

func TestADownfallNamesTheChassisTheWeaponAndTheSide(t *testing.T) {
	s := inCockpit(t).sortie().session
	by := firstEnemy(s)
	gun := by.Loadout[0].Weapon
	for degrees, side := range map[int32]string{-30: "ahead", 80: "the right", -170: "behind", -100: "the left"} {
		fall := play.Downfall{By: by, Weapon: gun, Bearing: fixed.Degrees(degrees)}
		fixture.Equal(t, "a shot", describeDownfall(&fall), by.Chassis.Name+"'s "+gun.Name+", from "+side+".")
	}
	fixture.Equal(t, "a ram", describeDownfall(&play.Downfall{By: by}), "Collision with "+by.Chassis.Name+", from ahead.")
}

package cockpit_test

import (
	"slices"
	"strings"
	"testing"

	"scrapsiege/cockpit"
	"scrapsiege/combat"
	"scrapsiege/combat/mission"
	"scrapsiege/herc"
	"scrapsiege/internal/fixed"
	"scrapsiege/internal/testutil/fixture"
	"scrapsiege/render"
)

func TestEachGunShowsWhetherTheTargetIsInItsRange(t *testing.T) {
	r, target := trainingHarness(t, nil)
	loadout := &r.sortie.Player.Loadout
	guns := fixture.Loadout(t, "laser-100", "atc-20")
	copy(loadout[:2], guns[:])
	numbers := func(distance fixed.Length) (inks [2]render.Ink) {
		r.place(target, fixed.Vec{Y: distance})
		f := r.look()
		for slot := range inks {
			inks[slot] = f.Pix[r.Layout.Weapons[1]+slot*6+4][r.Layout.Weapons[0]+1] // the foot of its number
		}
		return inks
	}
	in, out, unknown := render.Green.At(1), render.Red.At(.7), render.Yellow.At(.8)
	fixture.Equal(t, "near", numbers(30_000), [2]render.Ink{in, in})
	fixture.Equal(t, "beyond the laser", numbers(60_000), [2]render.Ink{out, in})
	r.blind()
	fixture.Equal(t, "with the sensors out", numbers(60_000), [2]render.Ink{unknown, unknown})
}

func TestASectionThatTurnsCriticalIsAnnouncedOnceAndStaysOnTheDashboard(t *testing.T) {
	r := firstHarness(t, nil)
	self, random := r.sortie.Player, fixed.NewStream(1)
	gauge := render.Box(r.Layout.Shield[0]+10, r.Layout.Shield[1]+8, 12, 12)
	whole := r.look()
	r.Notify("OLD", "NEWS")
	for herc.ConditionOf(self.Grade(herc.LeftShin)).Band() < 3 {
		self.Hit(herc.LeftShin, 20, &random)
	}
	r.Observe()
	fixture.Equal(t, "the strip", strings.HasSuffix(r.Strip(), " CRITICAL"), true)
	r.tick(20 * cockpit.TicksPerSecond)
	r.Observe()
	fixture.Equal(t, "the strip later", r.Strip(), "")
	fixture.Equal(t, "pixels of the figure that changed", differences(whole, r.look(), gauge), 6)
}

func TestWhatIsProtectedCallsWhenItIsHitButNotAtEveryShot(t *testing.T) {
	r := firstHarness(t, nil)
	goals := r.sortie.Goals()
	ward := goals[slices.IndexFunc(goals, func(g mission.Goal) bool { return len(g.Wards) > 0 })].Wards[0]
	foe := r.sortie.Actors[slices.IndexFunc(r.sortie.Actors, (*combat.Actor).Salvageable)]
	foe.Position = ward.Position.Add(fixed.Vec{X: -9000})
	hit := func(a *combat.Actor) mission.Line {
		r.tick(6 * cockpit.TicksPerSecond)
		r.sortie.Events = []combat.Event{{Kind: combat.ArmourHit, Actor: a.ID, Source: foe.ID}}
		r.Observe()
		r.Tick()
		line, _ := r.Caption()
		return line
	}
	fixture.Equal(t, "a wingmate's call", hit(r.sortie.Wingmates()[0].Actor), mission.Line{})
	fixture.Equal(t, "the call", hit(ward), mission.Line{Who: ward.Name, Text: "Under fire from the west."})
	fixture.Equal(t, "a second call", hit(ward), mission.Line{})
}

func TestTheStripShowsAnObjectivesCount(t *testing.T) {
	r := newHarness(t, fixture.Mission(t, `objective = [{ text = "Stop them", when = { cleared = "foe" }, fail = { after = 90 } }]
	group = [{ id = "foe", order = "idle", units = [{ chassis = "clerk", at = [0, 90000] }, { chassis = "clerk", at = [9000, 90000] }] }]`), nil)
	r.wait(2)
	r.tick(5 * cockpit.TicksPerSecond)
	fixture.Equal(t, "the count", r.Strip(), "0/2 1:28")
}

func TestTheOutsideViewHasInstrumentsAndItsRadarFails(t *testing.T) {
	r := firstHarness(t, nil)
	r.view.Outside = true
	self, before := r.sortie.Player, r.look()
	self.Reserve, self.Shield.Charge[herc.Front] = herc.ReserveFloor, 0
	if drained := r.look(); differences(before, drained, render.Box(236, 163, 38, 34)) == 0 || differences(before, drained, render.Box(276, 186, 40, 8)) == 0 {
		t.Error("the shield or the reserve is not shown")
	}
	r.blind()
	if differences(before, r.look(), render.Box(6, 149, 66, 46)) < 2000 {
		t.Error("the radar still works")
	}
}

package cockpit_test

import (
	"image"
	"slices"
	"testing"

	"scrapsiege/cockpit"
	"scrapsiege/combat"
	"scrapsiege/combat/mission"
	"scrapsiege/internal/fixed"
	"scrapsiege/internal/testutil/fixture"
	"scrapsiege/render"
)

// place stands an actor at an offset from the player, who faces north.
func (r *harness) place(a *combat.Actor, offset fixed.Vec) {
	by := r.sortie.Player.Position.Add(offset).Sub(a.Position)
	a.Position = a.Position.Add(by)
	for leg := range a.Feet {
		a.Feet[leg].At = a.Feet[leg].At.Add(by)
	}
	a.Repose()
	a.Repose()
}

func differences(a, b *render.Frame, area image.Rectangle) (pixels int) {
	area = area.Intersect(render.Bounds())
	for y := area.Min.Y; y < area.Max.Y; y++ {
		for x := area.Min.X; x < area.Max.X; x++ {
			if a.Pix[y][x] != b.Pix[y][x] {
				pixels++
			}
		}
	}
	return pixels
}

func TestRadioAndTipsAreShownAndNeverCoverTheTarget(t *testing.T) {
	const tip = "Stay on that one leg until it falls. It takes longer. Watch how little the figure moves."
	for _, chassis := range oneOfEachCockpit(t) {
		r, target := trainingHarness(t, chassis)
		screen := render.Box(r.Layout.Screens[0][0]-6, r.Layout.Screens[0][1]-4, 78, 54) // which hides the target anyway
		for _, distance := range []fixed.Length{40_000, 12_000, 7000, 4000} {
			for _, r.zoom = range []float32{0, 1.6} {
				r.sortie.Radio, r.sortie.Prompt = nil, ""
				r.Forget()
				r.Target = target.ID
				r.place(target, fixed.Vec{Y: distance})
				r.tick(1)
				r.sortie.Radio = []mission.Line{{Who: "Okoro", Text: "Its belly takes all day. The eye is quick; one shin pays three times as much."}}
				r.Advise(tip)
				r.tick(1)
				worded := r.look()
				_, body := r.Labels()
				blank := *worded
				r.DrawCaptionsAlone(&blank)
				if body.Empty() || differences(&blank, new(render.Frame), render.Bounds()) < 500 {
					t.Fatalf("%s at %d, zoom %v: there is no target, or no caption", chassis.ID, distance, r.zoom)
				}
				blank.Fill(screen, 0)
				if covered := differences(&blank, new(render.Frame), body); covered > 0 {
					t.Errorf("%s at %d, zoom %v: %d pixels of the target are covered", chassis.ID, distance, r.zoom, covered)
				}
			}
		}
	}
}

func TestNoLabelCoversAnotherOrTheTargetThroughoutAFight(t *testing.T) {
	for _, chassis := range oneOfEachCockpit(t) {
		r, most := firstHarness(t, chassis), 0
		pilot := r.sortie.Autopilot(mission.LegsPilot)
		for r.sortie.Updates < 700 {
			r.play(pilot.Decide())
			if r.sortie.Updates%7 != 0 {
				continue
			}
			r.Advise("A tip that is long enough to need a second line, wherever it is put on the glass.")
			r.view.Zoomed = r.sortie.Updates%2 == 0
			r.look()
			places, target := r.Labels()
			most = max(most, len(places))
			for i, place := range places {
				if place.Overlaps(target) || slices.ContainsFunc(places[:i], place.Overlaps) {
					t.Fatalf("%s, update %d: %v covers one of %v, or the target at %v", chassis.ID, r.sortie.Updates, place, places[:i], target)
				}
			}
		}
		if most < 6 {
			t.Errorf("%s: no frame had more than %d labels", chassis.ID, most)
		}
	}
}

func TestTheLegsMarkerIsOnTheTapesScale(t *testing.T) {
	r := firstHarness(t, nil)
	r.view.Twist = fixed.Degrees(40)
	row, want := r.look().Pix[r.Layout.Tape+14], render.Width/2-32 // 0.8 of a pixel to a degree
	if ink := render.Green.At(.86); row[want-2] != ink || row[want+2] != ink {
		t.Errorf("the legs are not at column %d", want)
	}
	x, beyond := cockpit.OnTape(-100)
	fixture.Equal(t, "a bearing off the end", []int{x, beyond}, []int{render.Width/2 - 48, -1})
}

func TestAFriendUnderTheReticleIsMarkedUnlessTheSensorsAreOut(t *testing.T) {
	for _, chassis := range oneOfEachCockpit(t) {
		r := firstHarness(t, chassis)
		marked := func() bool {
			r.view.Sighting.Mark.On = combat.Nobody
			plain := r.look()
			r.view.Sighting.Mark.On = r.sortie.Wingmates()[0].ID
			// The name goes under the reticle, or over it if a caption is there.
			named, y := r.look(), r.view.Reticle.Y
			return differences(plain, named, render.Box(120, y+11, 80, 9))+differences(plain, named, render.Box(120, y-18, 80, 9)) > 100
		}
		fixture.Equal(t, chassis.Cockpit+": it is named", marked(), true)
		r.blind()
		fixture.Equal(t, chassis.Cockpit+": it is named with the sensors out", marked(), false)
	}
}

package hangar

import (
	"image"
	"testing"

	"scrapsiege/herc"
	"scrapsiege/internal/geom"
	"scrapsiege/internal/testutil/fixture"
	"scrapsiege/render"
)

func newHangar(t testing.TB) *Hangar {
	t.Helper()
	h, err := New(fixture.Library(t).World.Models, &fixture.Library(t).Palette, fixture.Library(t).Story.Sprites)
	if err != nil {
		t.Fatal(err)
	}
	return h
}

func stock(chassis *herc.Chassis, condition herc.Condition) Exhibit {
	return Exhibit{Build: chassis.Stock(), Record: new(herc.UniformRecord(condition)), Built: 1}
}

func picture(t testing.TB, h *Hangar, e Exhibit, look Look) *render.Frame {
	t.Helper()
	if err := h.Show(e); err != nil {
		t.Fatal(err)
	}
	f := new(render.Frame)
	h.Draw(f, look)
	return f
}

// difference returns the bounds and the number of the pixels in which two pictures differ.
func difference(a, b *render.Frame) (bounds image.Rectangle, pixels int) {
	for y := range render.Height {
		for x := range render.Width {
			if a.Pix[y][x] != b.Pix[y][x] {
				bounds, pixels = bounds.Union(render.Box(x, y, 1, 1)), pixels+1
			}
		}
	}
	return bounds, pixels
}

func TestEveryPlayableChassisFitsWhicheverWayItTurns(t *testing.T) {
	const captionRows = 18
	h, room := newHangar(t), image.Rect(1, 1, width, render.Height-captionRows)
	for turn := float32(0); turn < 6.3; turn += .4 {
		empty := picture(t, h, Exhibit{}, Look{Turn: turn})
		for _, chassis := range fixture.Library(t).ChassisList() {
			if !chassis.Playable {
				continue
			}
			bounds, pixels := difference(empty, picture(t, h, stock(chassis, herc.Perfect), Look{Turn: turn}))
			if !bounds.In(room) || pixels < 1500 {
				t.Errorf("%s, turned %.1f, covers %d pixels in %v", chassis.ID, turn, pixels, bounds)
			}
		}
	}
}

func TestAMachineThatCannotStandIsUprightOnJacks(t *testing.T) {
	h, e := newHangar(t), stock(fixture.Samson(t), herc.Perfect)
	picture(t, h, e, Look{})
	upright := h.machine.bones[herc.TorsoBone]
	fixture.Equal(t, "a sound machine is on jacks", h.machine.onJacks(), false)
	for name, harm := range map[string]func(*herc.Record){
		"leg":     func(r *herc.Record) { r.Sections[herc.LeftThigh], r.Internals[herc.LeftLeg] = 0, 0 },
		"cockpit": func(r *herc.Record) { r.Sections[herc.FrontCockpit] = 0 },
		"all":     func(r *herc.Record) { *r = herc.Record{} },
	} {
		e.Record = new(herc.UniformRecord(herc.Perfect))
		harm(e.Record)
		picture(t, h, e, Look{})
		fixture.Equal(t, name+": on jacks", h.machine.onJacks(), true)
		fixture.Equal(t, name+": torso", h.machine.bones[herc.TorsoBone], upright)
	}
}

func TestTheWelderWorksOnTheWorstDamage(t *testing.T) {
	h, e := newHangar(t), stock(fixture.Samson(t), herc.Perfect)
	picture(t, h, e, Look{})
	fixture.Equal(t, "the job on a sound machine", h.machine.job, (*geom.Vec)(nil))
	e.Record.Sections[herc.RightShoulder], e.Record.Sections[herc.LeftShin] = 80, 40
	picture(t, h, e, Look{})
	if job := h.machine.job; job == nil || job.X > 0 || job.Z > float32(e.Chassis.Gait.Height) {
		t.Errorf("the job is at %v, not on the left leg", job)
	}
}

func TestGunsMarksAndTimeAllShow(t *testing.T) {
	h, e := newHangar(t), stock(fixture.Samson(t), herc.Perfect)
	plain, unarmed, marked := picture(t, h, e, Look{}), e, Look{}
	unarmed.Loadout, marked.Marked[herc.LeftShin] = herc.Loadout{}, true
	for name, f := range map[string]*render.Frame{
		"unarmed": picture(t, h, unarmed, Look{}),
		"marked":  picture(t, h, e, marked),
		"later":   picture(t, h, e, Look{Seconds: 2}),
	} {
		if _, pixels := difference(plain, f); pixels < 100 {
			t.Errorf("%s: only %d pixels changed", name, pixels)
		}
	}
}

func TestBuildingAddsPartsUntilNoneIsMissing(t *testing.T) {
	h, e, before := newHangar(t), stock(fixture.Samson(t), herc.Perfect), -1
	for _, e.Built = range []float32{0, .3, .6, .99} {
		picture(t, h, e, Look{})
		if there := len(h.machine.there); there <= before || len(h.machine.missing) == 0 {
			t.Errorf("at %v, %d parts are there and %d missing", e.Built, there, len(h.machine.missing))
		}
		before = len(h.machine.there)
	}
	e.Built = 1
	picture(t, h, e, Look{})
	fixture.Equal(t, "parts missing when built", len(h.machine.missing), 0)
}

func TestDrawingAllocatesNothing(t *testing.T) {
	h := newHangar(t)
	f := picture(t, h, stock(fixture.Samson(t), 30), Look{})
	fixture.Equal(t, "allocations", testing.AllocsPerRun(3, func() { h.Draw(f, Look{Seconds: 1}) }), 0)
}

func BenchmarkNew(b *testing.B) {
	for b.Loop() {
		newHangar(b)
	}
}

func BenchmarkDraw(b *testing.B) {
	h, damaged := newHangar(b), stock(fixture.Samson(b), 30)
	building := damaged
	building.Built = .5
	for name, e := range map[string]Exhibit{"damaged": damaged, "building": building} {
		b.Run(name, func(b *testing.B) {
			f := picture(b, h, e, Look{})
			for b.Loop() {
				h.Draw(f, Look{Seconds: 1})
			}
		})
	}
}

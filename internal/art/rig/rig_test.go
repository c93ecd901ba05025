package rig

import (
	"slices"
	"strings"
	"testing"

	"scrapsiege/herc"
	"scrapsiege/internal/art/model"
	"scrapsiege/internal/fixed"
	"scrapsiege/internal/geom"
)

const testArmour = 100

// testMachine is a cockpit that carries two shoulders and a gun, on legs if it is a walker.
func testMachine(tb testing.TB, kind herc.Kind) *herc.Machine {
	tb.Helper()
	section := func(id herc.Section, parent *herc.Section, guard herc.Internal) herc.SectionSpec {
		return herc.SectionSpec{
			ID: id, Parent: parent, Armour: testArmour, Removable: true, Guards: []herc.Guard{{ID: guard, Weight: 1}},
			Volumes: []herc.Volume{{Spheres: []herc.Sphere{{0, 0, 0, 100}}}},
		}
	}
	c := &herc.Chassis{
		Name: "Test", Kind: kind, Weight: 1, Radius: 1, Shield: herc.ShieldSpec{Radius: 1},
		Collapse:  herc.Collapse{Rate: 256, Keyframes: []herc.Slump{{}}},
		Internals: []herc.InternalSpec{{ID: herc.Engine, Capacity: 100}, {ID: herc.RightArm, Capacity: 100}, {ID: herc.RightLeg, Capacity: 100}},
		Sections:  []herc.SectionSpec{section(herc.FrontCockpit, nil, herc.Engine), section(herc.RightShoulder, new(herc.FrontCockpit), herc.RightArm)},
		Mounts:    []herc.MountSpec{{Weapon: "gun"}},
	}
	if kind == herc.Walker {
		step := herc.Sequence{Steps: []fixed.Length{0}, Feet: "-"}
		c.Legs = []herc.LegSpec{{Thigh: 500, Shin: 500, Bend: fixed.Vec{Y: 1}}}
		c.Gait = herc.Gait{
			TopRate: 10, RunAbove: 10, Acceleration: 10, LaunchRate: 10, ExitRate: 10, ShuffleRate: 10, Height: 800,
			Start: step, Walk: step, Run: step, Stop: step, Reverse: step, Turn: step,
		}
		c.Sections = append(c.Sections, section(herc.Torso, nil, herc.Engine), section(herc.RightShin, nil, herc.RightLeg))
	}
	if err := c.Prepare(func(string) *herc.Weapon { return &herc.Weapon{Armour: 1, Capacity: 1} }); err != nil {
		tb.Fatal(err)
	}
	return herc.New(c.Stock(), fixed.Vec{}, 0, 0)
}

func hit(m *herc.Machine, s herc.Section, amount herc.Damage) {
	m.Hit(s, amount, new(fixed.NewStream(1)))
}

func TestAPieceTakesTheSectionOfItsBone(t *testing.T) {
	_, leftShin, _ := herc.Leg(0).Bones()
	for _, c := range []struct {
		kind  herc.Kind
		piece model.Piece
		bone  herc.Bone
		want  herc.Section
	}{
		{herc.Walker, model.Piece{}, herc.PelvisBone, herc.Torso},
		{herc.Turret, model.Piece{Bone: "torso"}, herc.TorsoBone, herc.FrontCockpit},
		{herc.Walker, model.Piece{Bone: "torso", Section: "left-shoulder"}, herc.TorsoBone, herc.LeftShoulder},
		{herc.Walker, model.Piece{Bone: "left-shin"}, leftShin, herc.LeftShin},
	} {
		f, err := Body(testMachine(t, c.kind).Chassis, model.Model{&c.piece})
		if err != nil || f[0].Bone != c.bone || f[0].Section != c.want {
			t.Errorf("%+v on a %v: got %+v, %v; want %v on %v", c.piece, c.kind, f, err, c.want, c.bone)
		}
	}
}

func TestNamesThatTheChassisLacksAreRefused(t *testing.T) {
	chassis := testMachine(t, herc.Turret).Chassis
	for want, piece := range map[string]*model.Piece{
		`no bone is called "tail"`:    {Bone: "tail"},
		`no section is called "tail"`: {Section: "tail"},
		`no show is called "never"`:   {Show: "never"},
		"lacks the bone left-shin":    {Bone: "left-shin", Section: "front-cockpit"},
		"or the section rear-cockpit": {Section: "rear-cockpit"},
	} {
		if _, err := Body(chassis, model.Model{piece}); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

func TestWhatShows(t *testing.T) {
	stripped := func(m *herc.Machine) { hit(m, herc.RightShoulder, testArmour) }
	for _, c := range []struct {
		name string
		kind herc.Kind
		harm func(*herc.Machine)
		want string // of a shoulder's pieces, and the gun
	}{
		{"unhurt", herc.Walker, func(*herc.Machine) {}, "always intact standing gun"},
		{"armour gone", herc.Walker, stripped, "always damaged standing gun"},
		{"shot off", herc.Walker, func(m *herc.Machine) { hit(m, herc.RightShoulder, 999) }, "stump gun"},
		{"gone with its parent", herc.Walker, func(m *herc.Machine) { hit(m, herc.FrontCockpit, 999) }, ""},
		{"a fallen walker", herc.Walker, (*herc.Machine).LayDown, "always intact wrecked gun"},
		{"a fallen turret", herc.Turret, (*herc.Machine).LayDown, "always wrecked"},
	} {
		m := testMachine(t, c.kind)
		var built model.Model
		for _, show := range showNames {
			built = append(built, &model.Piece{Section: "right-shoulder", Show: show})
		}
		f, err := Body(m.Chassis, built)
		if err != nil {
			t.Fatal(err)
		}
		c.harm(m)
		var shown []string
		for i, piece := range f.Armed(0, model.Model{{}}) {
			if piece.Shows(m) {
				shown = append(shown, slices.Concat(showNames, []string{"gun"})[i])
			}
		}
		if got := strings.Join(shown, " "); got != c.want {
			t.Errorf("%s: got %q, want %q", c.name, got, c.want)
		}
	}
}

func TestScorchSpreadsWithDamageAndCoversTheDead(t *testing.T) {
	m := testMachine(t, herc.Walker)
	last := scorch(m, herc.RightShoulder)
	if last != 0 {
		t.Errorf("an unhurt section is %v scorched", last)
	}
	for range 4 {
		hit(m, herc.RightShoulder, testArmour/4)
		now := scorch(m, herc.RightShoulder)
		if now <= last {
			t.Errorf("a hit took the scorch from %v to %v", last, now)
		}
		last = now
	}
	m.LayDown()
	crippled := scorch(m, herc.Torso)
	m.Dead = true
	if dead := scorch(m, herc.Torso); crippled != 0 || dead < .5 {
		t.Errorf("an unhurt section is %v scorched on a crippled machine, and %v on a dead one", crippled, dead)
	}
}

func TestASkeletonBlendsTheLastTwoPoses(t *testing.T) {
	m := testMachine(t, herc.Turret)
	m.Position.X = 1000
	m.Repose()
	var bones Skeleton
	bones.Pose(Figure{{Bone: herc.TorsoBone}}, m, fixed.One/4)
	if got := bones[herc.TorsoBone].Origin; got != (geom.Vec{X: 250}) {
		t.Errorf("a quarter of the way, the torso is at %v", got)
	}
}

func TestDrawingTurnsTheSameWayAsTheBattle(t *testing.T) {
	heading, point := fixed.Degrees(50), fixed.Vec{X: 300, Y: 2000, Z: 100}
	frame := fixed.Upright(fixed.Vec{}, heading)
	for _, place := range []geom.Transform{Transform(frame), geom.Identity().Yawed(Radians(heading))} {
		if got, want := place.Point(Vec(point)), Vec(frame.Point(point)); got.Sub(want).Len() > 4 {
			t.Errorf("got %v, want %v", got, want)
		}
	}
}

func TestFittedSpheresFollowALongPart(t *testing.T) {
	k := model.Kit{Paints: map[string]*model.Paint{"": {}}}
	model, err := k.Outline(&model.Recipe{Scale: 1, Parts: []model.Node{
		{Box: &[3]float32{400, 3000, 400}},
		{Box: &[3]float32{400, 400, 400}, At: [3]float32{5000, 0, 0}, Show: "wrecked"},
	}})
	if err != nil {
		t.Fatal(err)
	}
	f, err := Body(testMachine(t, herc.Turret).Chassis, model)
	if err != nil {
		t.Fatal(err)
	}
	spheres := f.FitVolumes(herc.FrontCockpit)[0].Spheres
	for y := float32(-1400); y <= 1400; y += 100 {
		if !slices.ContainsFunc(spheres, func(s herc.Sphere) bool { return Vec(s.Centre()).Sub(geom.Vec{Y: y}).Len() <= float32(s.Radius()) }) {
			t.Errorf("none of %v holds y = %v", spheres, y)
		}
	}
	for _, s := range spheres {
		if s.Radius() > 600 || fixed.Abs(s.Centre().X) > 200 || s.Centre().Length() < spheres[0].Centre().Length()-100 {
			t.Errorf("%v is loose, off the bar, or more central than the first, %v", s, spheres[0])
		}
	}
}

// FuzzBody holds that any piece that binds can be posed and asked whether it shows.
func FuzzBody(f *testing.F) {
	f.Add("", "", "")
	f.Add("right-shin", "left-shoulder", "stump")
	f.Add("rear-left-foot", "weapon", "wrecked")
	m := testMachine(f, herc.Walker)
	f.Fuzz(func(t *testing.T, bone, section, show string) {
		body, err := Body(m.Chassis, model.Model{{Bone: bone, Section: section, Show: show}})
		if err != nil {
			return
		}
		var bones Skeleton
		bones.Pose(body, m, fixed.One)
		if size := bones[body[0].Bone].Determinant(); geom.Abs(size-1) > .01 {
			t.Errorf("its bone is posed at %v times its volume", size)
		}
		if want := slices.Contains([]Show{Always, Intact, Standing}, body[0].Show); body[0].Shows(m) != want {
			t.Errorf("on an unhurt machine it should show: %v", want)
		}
	})
}

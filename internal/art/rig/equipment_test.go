package rig

import (
	"testing"

	"scrapsiege/herc"
	"scrapsiege/internal/art/model"
	"scrapsiege/internal/fixed"
	"scrapsiege/internal/geom"
	"scrapsiege/render"
)

// block is a piece that is a cube of side 200 about a point.
func block(bone, section string, centre geom.Vec) *model.Piece {
	var solid render.Solid
	for _, normal := range []geom.Vec{{X: 1}, {X: -1}, {Y: 1}, {Y: -1}, {Z: 1}, {Z: -1}} {
		middle := centre.Add(normal.Mul(100))
		solid.Points = append(solid.Points, middle)
		solid.Faces = append(solid.Faces, render.Face{Normal: normal, Offset: normal.Dot(middle), Skin: &render.Skin{Origin: middle, Texel: 32}})
	}
	return &model.Piece{Bone: bone, Section: section, Mesh: render.Mesh{Centre: centre, Parts: []render.Part{{Fine: solid}}}}
}

// equip returns the piece that some equipment adds to a cockpit, a shoulder and a shin.
func equip(t *testing.T, c *herc.Chassis, place int, equipment *model.Piece) Piece {
	t.Helper()
	body, err := Body(c, model.Model{
		block("torso", "front-cockpit", geom.Vec{}), block("torso", "right-shoulder", geom.Vec{X: 800}), block("right-shin", "", geom.Vec{Z: -250}),
	})
	if err != nil {
		t.Fatal(err)
	}
	return body.Equipped(body, c, place, model.Model{equipment})[len(body)]
}

func TestEquipmentStandsOnItsPlaceAndGoesWithTheSectionUnderIt(t *testing.T) {
	c, source := testMachine(t, herc.Walker).Chassis, block("", "", geom.Vec{})
	c.Radius, c.Stowage = 2000, []fixed.Vec{{Z: 100}, {X: 800, Z: 100}}
	for place, want := range []herc.Section{herc.FrontCockpit, herc.RightShoulder} {
		p := equip(t, c, place, source)
		if p.Section != want || p.Bone != herc.TorsoBone || p.Mesh.Centre != Vec(c.Stowage[place]) {
			t.Errorf("place %d: it is at %v on %v, with %v", place, p.Mesh.Centre, p.Bone, p.Section)
		}
		solid := p.Mesh.Parts[0].Fine
		for i, face := range solid.Faces {
			if point := solid.Points[i]; geom.Abs(face.Normal.Dot(point)-face.Offset) > .01 || face.Skin.Origin != point {
				t.Errorf("place %d: face %d has parted from its point or its skin", place, i)
			}
		}
	}
	if solid := source.Mesh.Parts[0].Fine; solid.Points[0] != (geom.Vec{X: 100}) || solid.Faces[0].Skin.Origin != solid.Points[0] {
		t.Error("the shared model has been moved")
	}
}

func TestAChassisWithNoStowageCarriesEquipmentAlongItsTop(t *testing.T) {
	c, source := testMachine(t, herc.Walker).Chassis, block("", "", geom.Vec{})
	if a, b := equip(t, c, 0, source).Mesh.Centre, equip(t, c, 1, source).Mesh.Centre; a.Z != 100 || b.Z != 100 || a.X >= b.X {
		t.Errorf("the pieces are at %v and %v", a, b)
	}
}

func TestALegPartLiesOnItsOwnSideOfTheLimb(t *testing.T) {
	c := testMachine(t, herc.Walker).Chassis
	for _, side := range []geom.Vec{{X: 1}, {X: -1}, {Y: 1}} {
		p := equip(t, c, 0, block("right-shin", "", side))
		if at := p.Mesh.Centre; p.Section != herc.RightShin || at.Z != -250 || geom.Abs(at.Dot(side)-90) > 15 {
			t.Errorf("toward %v, it is at %v with %v", side, at, p.Section)
		}
	}
}

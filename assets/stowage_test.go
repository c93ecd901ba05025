package assets

import (
	"slices"
	"testing"

	"scrapsiege/herc"
	"scrapsiege/internal/art/rig"
	"scrapsiege/internal/fixed"
	"scrapsiege/internal/geom"
	"scrapsiege/render"
)

// stow returns the pieces that some equipment adds to the exhibit's figure, in one place.
func (e *exhibit) stow(t *testing.T, place int, equipment *herc.Equipment) rig.Figure {
	t.Helper()
	build := e.Chassis.Stock()
	build.Stowage[place] = equipment
	figure, err := e.lib.World.Models.Figure(herc.New(build, fixed.Vec{}, 0, 0))
	if err != nil {
		t.Fatal(err)
	}
	return figure[len(e.figure):]
}

// pierces reports whether any corner of one piece is well inside a solid of another.
func (e *exhibit) pierces(a, b rig.Piece) bool {
	const grazing = 20
	into := rig.Transform(e.Pose.Bones[b.Bone])
	into = into.Inverse()
	into = into.Nest(rig.Transform(e.Pose.Bones[a.Bone]))
	inside := func(p geom.Vec) bool {
		p = into.Point(p)
		return slices.ContainsFunc(b.Mesh.Parts, func(part render.Part) bool {
			return !slices.ContainsFunc(part.Fine.Faces, func(f render.Face) bool { return f.Normal.Dot(p) > f.Offset-grazing })
		})
	}
	return slices.ContainsFunc(a.Mesh.Parts, func(part render.Part) bool { return slices.ContainsFunc(part.Fine.Points, inside) })
}

func TestEveryPieceIsDrawnInEveryPlaceClearOfTheStockGuns(t *testing.T) {
	eachExhibit(t, func(t *testing.T, e *exhibit) {
		if e.Chassis.Playable && len(e.Chassis.Stowage) == 0 {
			t.Error("it has no stowage")
		}
		for place := range e.Chassis.Stowage {
			for _, equipment := range e.lib.EquipmentList() {
				added := e.stow(t, place, equipment)
				if !slices.ContainsFunc(added, func(p rig.Piece) bool { return p.Shows(e.Machine) }) {
					t.Errorf("%s is not drawn in place %d", equipment.ID, place+1)
				}
				for _, gun := range e.figure {
					_, isGun := gun.Section.Slot()
					if isGun && slices.ContainsFunc(added, func(p rig.Piece) bool { return !p.Section.IsLeg() && (e.pierces(p, gun) || e.pierces(gun, p)) }) {
						t.Errorf("%s in place %d cuts into %v", equipment.ID, place+1, gun.Section)
					}
				}
			}
		}
	}, herc.Walker)
}

func TestGreavesGoOnTheLegsOfAnyWalkerAndOnNothingElse(t *testing.T) {
	eachExhibit(t, func(t *testing.T, e *exhibit) {
		added := e.stow(t, 0, e.lib.Piece("greaves"))
		if (len(added) > 0) != (e.Chassis.LegCount() > 0) || slices.ContainsFunc(added, func(p rig.Piece) bool { return !p.Section.IsLeg() }) {
			t.Errorf("with %d legs it gains %+v", e.Chassis.LegCount(), added)
		}
	})
}

func TestEquipmentWithNoModelGoesUnseenAndIsNotPreloaded(t *testing.T) {
	l := assemble(modSource(map[string]string{"equipment/mine.toml": "name = \"Mine\"\nlabel = \"MINE\"\nsupply = { price = 1000 }\n"}))
	if problems := l.source.sorted(); len(problems) > 0 {
		t.Fatal(problems)
	}
	build := l.Chassis["wren"].Bare()
	build.Stowage = herc.Stowage{l.Piece("mine"), l.Piece("winch")}
	if _, err := l.World.Models.Figure(herc.New(build, fixed.Vec{}, 0, 0)); err != nil {
		t.Error(err)
	}
	if ids := l.World.Models.IDsOf(build); !slices.Equal(ids, []string{"wren", "winch"}) {
		t.Errorf("it would preload %v", ids)
	}
}

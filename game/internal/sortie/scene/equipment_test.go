package scene

import (
	"slices"
	"testing"

	"scrapsiege/internal/fixed"
	"scrapsiege/internal/testutil/fixture"
	"scrapsiege/render"
)

// equipped is a company machine, at some distance, that carries one piece or for "" none.
func equipped(t *testing.T, piece string, distance fixed.Length) *set {
	t.Helper()
	spawn := standing(t, "dray", 0, distance)
	spawn.Stowage[0] = fixture.Library(t).Piece(piece)
	return newSet(t, byNight, nil, spawn)
}

func TestEveryPieceOfEquipmentIsPreloadedAndShowsInBattleWithoutAllocating(t *testing.T) {
	lib, bare := fixture.Library(t), equipped(t, "", 9000).picture(0)
	for _, e := range lib.EquipmentList() {
		s := equipped(t, e.ID, 9000)
		if !slices.Contains(modelsOf(lib.World.Models, s.battle, nil), e.ID) {
			t.Errorf("%s is not preloaded", e.ID)
		}
		f := s.picture(0)
		if count := len(changed(bare, f)); count < 80 {
			t.Errorf("%s changes %d pixels", e.ID, count)
		}
		if count := testing.AllocsPerRun(5, func() { s.Draw(f, s.View) }); count > 0 {
			t.Errorf("with %s a frame allocates %v times", e.ID, count)
		}
	}
}

func TestTheCompanysWallAndJammerAreCoolAndUnseenFromTheirOwnCockpit(t *testing.T) {
	for _, piece := range []string{"wall-emitter", "jammer-wing"} {
		for distance, inside := range map[fixed.Length]bool{15_000: false, 0: true} {
			s := equipped(t, piece, distance)
			a := s.battle.Actors[0]
			if inside {
				s.Inside, s.Camera.Yaw = a.ID, 2.8
			}
			working, chassis := s.picture(0), *a.Chassis
			chassis.Bulwark, chassis.Jammer, a.Chassis = nil, nil, &chassis
			idle := s.picture(0)
			cyan := countPixels(func(x, y int) bool {
				return working.Pix[y][x] != idle.Pix[y][x] && working.Pix[y][x].Ramp() == render.Cyan
			})
			if count := len(changed(working, idle)); inside && count > 0 || !inside && (cyan < 50 || warmth(working, idle) >= 0) {
				t.Errorf("%s, with inside %v, changes %d pixels, %d of them to cyan", piece, inside, count, cyan)
			}
		}
	}
}

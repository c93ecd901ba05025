package cockpit_test

import (
	"image"
	"slices"
	"testing"

	"scrapsiege/cockpit"
	"scrapsiege/combat"
	"scrapsiege/combat/mission"
	"scrapsiege/herc"
	"scrapsiege/internal/testutil/fixture"
	"scrapsiege/render"
)

// equippedHarness is the first lesson, in a chassis with its stock guns and some equipment.
func equippedHarness(t *testing.T, chassis string, pieces ...string) *harness {
	lib := fixture.Library(t)
	build := lib.Chassis[chassis].Stock()
	for place, id := range pieces {
		build.Stowage[place] = lib.Piece(id)
	}
	return buildHarness(t, build)
}

func buildHarness(t *testing.T, build herc.Build) *harness {
	return harnessWith(t, fixture.Library(t).Missions["training-1-walk"], mission.Options{Squad: []mission.Member{{Build: build}}})
}

func areaAt(p cockpit.Place, w, h int) image.Rectangle { return render.Box(p[0], p[1], w, h) }

// differing counts the pixels of an area that are not the same in two frames.
func differing(a, b *render.Frame, area image.Rectangle) (count int) {
	for y := area.Min.Y; y < area.Max.Y; y++ {
		for x := area.Min.X; x < area.Max.X; x++ {
			if a.Pix[y][x] != b.Pix[y][x] {
				count++
			}
		}
	}
	return count
}

func TestTheArmourPageNamesEachPieceInEveryCockpit(t *testing.T) {
	for _, chassis := range []string{"wren", "tinker", "dray"} {
		r := equippedHarness(t, chassis, "greaves", "wall-emitter", "winch")
		r.Pages[0] = cockpit.ArmourPage
		for place, e := range r.sortie.Player.Stowage {
			before, renamed := r.look(), *e
			renamed.Label, r.sortie.Player.Stowage[place] = "X", &renamed
			if differing(before, r.look(), areaAt(r.Layout.Screens[0], 66, 46)) == 0 {
				t.Errorf("the %s does not name its %s", chassis, e.ID)
			}
		}
		f := r.look()
		if count := testing.AllocsPerRun(2, func() { r.Draw(f, &r.view) }); count > 0 {
			t.Errorf("in the %s a frame allocates %v times", chassis, count)
		}
	}
}

func TestTheGaugesShowSharesOfWhatEquipmentHolds(t *testing.T) {
	half := func(r *harness) *render.Frame {
		self := r.sortie.Player
		self.Reserve = (self.FullReserve() + herc.ReserveFloor) / 2
		self.Shield.Charge = [2]herc.Energy{self.Chassis.Shield.Capacity / 4, self.Chassis.Shield.Capacity / 4}
		return r.look()
	}
	r := equippedHarness(t, "dray", "capacitor-bank", "shield-cell")
	with, without := half(r), half(equippedHarness(t, "dray"))
	if count := differing(with, without, areaAt(r.Layout.Reserve, 35, 5)) + differing(with, without, areaAt(r.Layout.Shield, 32, 28)); count > 0 {
		t.Errorf("at half full, %d pixels differ", count)
	}
}

func TestThePilotsOwnWallDrainsOverTheShieldGauge(t *testing.T) {
	for _, chassis := range []string{"wren", "tinker", "dray"} {
		r := equippedHarness(t, chassis, "wall-emitter")
		full := r.look()
		r.sortie.Player.Strain = r.sortie.Player.Chassis.Bulwark.Capacity / 2
		if count := differing(full, r.look(), areaAt(r.Layout.Shield, 32, 28).Inset(-3)); count < 20 {
			t.Errorf("in the %s, losing half changes %d pixels", chassis, count)
		}
	}
}

func TestTheScopeShowsAShortenedRadar(t *testing.T) {
	scope := func(pieces ...string) (*harness, *render.Frame) {
		r := equippedHarness(t, "dray", pieces...)
		r.Operate(cockpit.Control{Kind: cockpit.ToggleRadar})
		return r, r.look()
	}
	r, usual := scope()
	if _, short := scope("hardened-sensors"); differing(usual, short, areaAt(r.Layout.Screens[0], 66, 46)) < 40 {
		t.Error("it looks as it does with the usual reach")
	}
}

func TestAMagazinesBarIsOfWhatItSetOutWith(t *testing.T) {
	build := fixture.Library(t).Chassis["dray"].Stock()
	whole := buildHarness(t, build).look()
	build.Loadout[0].Fill = 50
	r := buildHarness(t, build)
	bar := render.Box(r.Layout.Weapons[0]+39, r.Layout.Weapons[1], 19, 3)
	if differing(whole, r.look(), bar) > 0 {
		t.Error("a half load does not start full")
	}
	r.sortie.Player.Mounts[0].Rounds /= 2
	if differing(whole, r.look(), bar) == 0 {
		t.Error("it does not fall")
	}
}

func TestAGunIsReportedOnceWhenLowAndOnceWhenDry(t *testing.T) {
	r := equippedHarness(t, "dray")
	fitting := r.sortie.Player.Loadout[0]
	var told []string
	for _, rounds := range []herc.Energy{fitting.Rounds() / 2, fitting.Rounds() / 4, fitting.Rounds() / 8, 0, 0} {
		r.sortie.Player.Mounts[0].Rounds = rounds
		r.update(combat.Command{})
		told = append(told, r.Strip())
		r.wait(4)
	}
	quiet, label := told[0], fitting.Weapon.Label
	if want := []string{quiet, label + " AMMO LOW", quiet, label + " OUT OF AMMO", quiet}; !slices.Equal(told, want) {
		t.Errorf("got %q, want %q", told, want)
	}
}

package cockpit

import (
	"scrapsiege/herc"
	"scrapsiege/render"
)

// The columns of a weapon's row.
const (
	labelColumn  = 5
	groupsColumn = 29
	groupPitch   = 3
	chargeColumn = 39
	chargeWidth  = 27
	fastColumn   = 68
)

func settingColumn(setting herc.Energy) int {
	return int(ratio(setting, herc.MaxCharge) * (chargeWidth - 1))
}

func (g *gauges) drawWeapons(f *render.Frame) {
	mounts := len(g.self.Chassis.Mounts)
	area, _ := g.Layout.gunRows(mounts)
	f.Fill(area, g.good().At(.02))
	for slot := range herc.Slot(mounts) {
		switch x, y := area.Min.X, area.Min.Y+int(slot)*rowHeight; {
		case g.now < gaugesUp+tick(slot)*4:
		case g.self.Loadout[slot].Weapon == nil:
			f.Write(g.pen(render.Yellow.At(.35)), x, y, labelColumn-1, numeral(slot+1))
			f.Write(g.pen(g.good().At(.3)), x+labelColumn, y, groupsColumn-labelColumn, "EMPTY")
		default:
			g.drawWeapon(f, slot, x, y)
		}
	}
}

func (g *gauges) drawWeapon(f *render.Frame, slot herc.Slot, x, y int) {
	weapon, mount, good := g.self.Loadout[slot].Weapon, &g.self.Mounts[slot], g.good()
	pen := g.pen(good.At(.66))
	switch {
	case !g.self.Armed(slot):
		pen.Ink = render.Red.At(.5)
	case slot == g.switches.selected:
		f.Rect(x+labelColumn-1, y, groupsColumn-labelColumn, 5, good.At(.3))
		pen.Ink = good.At(1)
	}
	number := render.Yellow.At(.8)
	switch g.reachOf(slot) {
	case inRange:
		number = good.At(1)
	case outOfRange:
		number, pen.Ink = render.Red.At(.7), render.Steel.At(.55)
	case unranged:
	}
	f.Write(pen.In(number), x, y, labelColumn-1, numeral(slot+1))
	f.Write(pen, x+labelColumn, y, groupsColumn-labelColumn-1, weapon.Label)
	gauge, figures := render.Box(x+chargeColumn, y+1, chargeWidth, 3), pen.Aligned(render.Right)
	if !g.self.Armed(slot) {
		f.Write(pen.In(render.Red.At(.72)), gauge.Min.X, y, chargeWidth, "LOST")
		return
	}
	if weapon.Family == herc.ECM {
		status := "SEEKING"
		if g.self.Jamming() {
			status = "JAMMING"
		}
		f.Write(pen, gauge.Min.X, y, chargeWidth+6, status)
		return
	}
	for group, members := range g.switches.Groups {
		ink, top, height := good.At(.24), y+2, 1
		if members.Has(slot) {
			ink, top, height = render.Khaki.At(.8), y+1, 3
		}
		f.Rect(x+groupsColumn+group*groupPitch, top, groupPitch-1, height, ink)
	}
	if !weapon.Family.UsesEnergy() {
		gauge.Max.X -= 8
		loaded := 1 - ratio(mount.Refire, weapon.Refire)
		switch supplyOf(g.self.Machine, slot) {
		case dry:
			loaded, figures.Ink = 0, render.Red.At(.72)
		case low:
			figures.Ink = render.Fire.At(.62)
		case plentiful:
		}
		// The bar is the magazine, and the line under it fills as the gun reloads.
		bar(f, render.Box(gauge.Min.X, y, gauge.Dx(), 3), magazineShare(g.self.Machine, slot), render.Yellow)
		f.Rect(gauge.Min.X, y+4, int(loaded*float32(gauge.Dx())), 1, good.At(.66))
		f.Write(figures, gauge.Max.X, y, g.Layout.weapons().Max.X-gauge.Max.X, numeral(min(mount.Rounds/weapon.Full, 999)))
		return
	}
	ramp, fast := render.Cyan, good.At(.22)
	if mount.Charge < g.self.ChargeNeeded(slot) {
		ramp = render.Chitin
	}
	if mount.Fast {
		fast = render.Fire.At(.8)
	}
	bar(f, gauge, ratio(mount.Charge, herc.MaxCharge)*g.warmth(gaugesUp+tick(slot)*4), ramp)
	f.Rect(gauge.Min.X+settingColumn(mount.Setting), y, 1, 5, render.Khaki.At(.95))
	f.Write(pen.In(fast), x+fastColumn, y, 4, ">")
}

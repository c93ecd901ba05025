package cockpit

import (
	"image"

	"scrapsiege/herc"
	"scrapsiege/internal/fixed"
	"scrapsiege/internal/geom"
	"scrapsiege/render"
)

// drawPanel draws every instrument but the screens.
func (c *Cockpit) drawPanel(f *render.Frame) {
	testing := c.now >= lampsUp && c.now < screensUp
	for n, lamp := range c.lamps() {
		lit := lamp.lit && c.now >= screensUp || testing && c.now >= lampsUp+tick(n)*4
		c.key(f, c.Layout.lamp(n), lamp.label, lamp.ramp, lit)
	}
	c.drawWeapons(f)
	c.drawShield(f)
	c.drawReserve(f)
	c.drawThrottle(f)
	c.drawStrip(f)
}

// lamp is a lit key. Pressing it works a control, or else calls up the page that explains it.
type lamp struct {
	label   string
	ramp    render.Ramp
	lit     bool
	control ControlKind
	page    Page
}

const lampCount = 6

func (c *Cockpit) lamps() [lampCount]lamp {
	hurt := c.self.LegState != herc.Healthy || c.self.EngineState != herc.Healthy || severityOf(c.self.Machine) > 0
	struck := c.shocks.hits[0].through && c.now-c.shocks.hits[0].at < TicksPerSecond
	return [...]lamp{
		{label: "LINK", ramp: c.good(), lit: c.link, control: ToggleLink},
		{label: "TRAK", ramp: c.good(), lit: c.Track, control: ToggleTrack},
		{label: "RDR", ramp: c.good(), lit: c.radar, control: ToggleRadar},
		{label: "LOCK", ramp: render.Yellow, lit: c.Locking() == 1, control: NextTarget},
		{label: "MSL", ramp: render.Red, lit: c.Threatened() && c.blink(), page: RadarPage},
		{label: "DMG", ramp: render.Red, lit: hurt || struck && c.blink(), page: ArmourPage},
	}
}

// Threatened reports whether a missile is homing on the player.
func (c *Cockpit) Threatened() bool {
	for i := range c.sortie.Projectiles {
		if p := &c.sortie.Projectiles[i]; p.Target == c.self.ID && !p.Spent {
			return true
		}
	}
	return false
}

// Locking returns how near the best loaded rack is shown to be to a lock on the target, from 0 to 1.
func (c *Cockpit) Locking() (progress float32) {
	target := c.target()
	if target == nil || !target.Able() || c.self.Lock.Target != target.ID || c.out(targeting) {
		return 0
	}
	for slot, fitting := range c.self.Loadout {
		if c.self.Armed(herc.Slot(slot)) && fitting.Weapon.Family == herc.Missile && c.self.Mounts[slot].Rounds > 0 {
			whole := max(fixed.Countdown(target.Position.Sub(c.self.Position).Estimate()/4), 1)
			if share := 1 - ratio(c.self.Lock.Wait[fitting.Seeker], whole); share > .05 {
				progress = max(progress, share)
			}
		}
	}
	return progress
}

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

func (c *Cockpit) drawWeapons(f *render.Frame) {
	mounts := len(c.self.Chassis.Mounts)
	area, _ := c.Layout.gunRows(mounts)
	f.Fill(area, c.good().At(.02))
	for slot := range herc.Slot(mounts) {
		switch x, y := area.Min.X, area.Min.Y+int(slot)*rowHeight; {
		case c.now < gaugesUp+tick(slot)*4:
		case c.self.Loadout[slot].Weapon == nil:
			f.Write(c.pen(render.Yellow.At(.35)), x, y, labelColumn-1, numeral(slot+1))
			f.Write(c.pen(c.good().At(.3)), x+labelColumn, y, groupsColumn-labelColumn, "EMPTY")
		default:
			c.drawWeapon(f, slot, x, y)
		}
	}
}

func (c *Cockpit) drawWeapon(f *render.Frame, slot herc.Slot, x, y int) {
	weapon, mount, good := c.self.Loadout[slot].Weapon, &c.self.Mounts[slot], c.good()
	pen := c.pen(good.At(.66))
	switch {
	case !c.self.Armed(slot):
		pen.Ink = render.Red.At(.5)
	case slot == c.selected:
		f.Rect(x+labelColumn-1, y, groupsColumn-labelColumn, 5, good.At(.3))
		pen.Ink = good.At(1)
	}
	f.Write(pen.In(render.Yellow.At(.8)), x, y, labelColumn-1, numeral(slot+1))
	f.Write(pen, x+labelColumn, y, groupsColumn-labelColumn-1, weapon.Label)
	gauge, figures := render.Box(x+chargeColumn, y+1, chargeWidth, 3), pen.Aligned(render.Right)
	if !c.self.Armed(slot) {
		f.Write(pen.In(render.Red.At(.72)), gauge.Min.X, y, chargeWidth, "LOST")
		return
	}
	if weapon.Family == herc.ECM {
		status := "SEEKING"
		if c.self.Jamming() {
			status = "JAMMING"
		}
		f.Write(pen, gauge.Min.X, y, chargeWidth+6, status)
		return
	}
	for group, members := range c.Groups {
		ink, top, height := good.At(.24), y+2, 1
		if members.Has(slot) {
			ink, top, height = render.Khaki.At(.8), y+1, 3
		}
		f.Rect(x+groupsColumn+group*groupPitch, top, groupPitch-1, height, ink)
	}
	if !weapon.Family.UsesEnergy() {
		gauge.Max.X -= 8
		loaded := 1 - ratio(mount.Refire, weapon.Refire)
		if mount.Rounds < weapon.Full {
			loaded, figures.Ink = 0, render.Red.At(.72)
		}
		bar(f, gauge, loaded, render.Yellow)
		f.Write(figures, gauge.Max.X, y, c.Layout.weapons().Max.X-gauge.Max.X, numeral(min(mount.Rounds/weapon.Full, 999)))
		return
	}
	ramp, fast := render.Cyan, good.At(.22)
	if mount.Charge < c.self.ChargeNeeded(slot) {
		ramp = render.Chitin
	}
	if mount.Fast {
		fast = render.Fire.At(.8)
	}
	bar(f, gauge, ratio(mount.Charge, herc.MaxCharge)*c.warmth(gaugesUp+tick(slot)*4), ramp)
	f.Rect(gauge.Min.X+settingColumn(mount.Setting), y, 1, 5, render.Khaki.At(.95))
	f.Write(pen.In(fast), x+fastColumn, y, 4, ">")
}

// drawShield shows each half as arcs round a plan of the machine, filling outward, and the balance as a mark on each side.
func (c *Cockpit) drawShield(f *render.Frame) {
	const inner, rings = 6.5, 3
	area, shield := c.Layout.shield(), &c.self.Shield
	middle := centre(area)
	var shares [2]float32
	for half, charge := range shield.Charge {
		shares[half] = ratio(2*charge, c.self.Chassis.Shield.Capacity) * c.warmth(gaugesUp)
	}
	for y := area.Min.Y; y < area.Max.Y; y++ {
		dy := (float32(y-middle.Y) + .5) * render.Aspect
		share := shares[herc.Front]
		if dy > 0 {
			share = shares[herc.Rear]
		}
		for x := area.Min.X; x < area.Max.X; x++ {
			d := geom.Hypot(float32(x-middle.X)+.5, dy)
			ring := (d - inner) / (shieldRadius - inner) * rings
			switch {
			case d > shieldRadius:
			case ring < 0 || geom.Frac(ring) > .7 || geom.Abs(dy) < 1.5+d*.1:
				f.Pix[y][x] = render.Cyan.At(.05)
			default:
				f.Pix[y][x] = shieldInk(share, geom.Sat(share*rings-float32(int(ring))))
			}
		}
	}
	f.Rect(middle.X-2, middle.Y-1, 4, 2, render.Cyan.At(.9))
	f.Rect(middle.X-1, middle.Y-3, 2, 3, render.Cyan.At(1))
	f.Rect(middle.X-3, middle.Y-2, 1, 4, render.Cyan.At(.6))
	f.Rect(middle.X+2, middle.Y-2, 1, 4, render.Cyan.At(.6))
	lean := geom.Floor((.5-ratio(shield.Balance, fixed.One))*10 + .5)
	f.Rect(area.Min.X+1, middle.Y-1+lean, 3, 2, render.Yellow.At(.95))
	f.Rect(area.Max.X-4, middle.Y-1+lean, 3, 2, render.Yellow.At(.95))
}

// shieldInk colours one ring by how full it is, and how full its half is: 1 is the even share, and 2 all of the charge.
func shieldInk(half, ring float32) render.Ink {
	switch {
	case half < .04:
		return render.Red.At(.35)
	case half < .34 && ring > 0:
		return render.Yellow.At(.5 + .4*ring)
	}
	return render.Cyan.At(.18 + .52*ring + .3*geom.Sat(half-1))
}

func (c *Cockpit) drawReserve(f *render.Frame) {
	area := c.Layout.reserve()
	share := ratio(c.self.Reserve-herc.ReserveFloor, herc.MaxReserve-herc.ReserveFloor) * c.warmth(gaugesUp)
	middle := centre(area)
	f.Glow(float32(middle.X), float32(middle.Y), 28, 11, c.glows.amber, .4*share)
	bar(f, area, share, render.Fire)
	pen := render.Pen{Font: c.Small, Ink: render.Khaki.At(.82), Align: render.Centre, Shadow: true}
	if share < .05 && c.now > PowerUpTicks && c.blink() {
		pen.Ink = render.Red.At(.9)
	}
	f.Write(pen, area.Min.X, area.Min.Y-9, area.Dx(), "RESERVE")
}

// The lever's travel, in rows from the top of its panel.
const fullAhead, stopped, fullAstern = 4, 26, 37

func (l *Layout) leverSlot() image.Rectangle {
	return render.Box(l.Throttle[0]+7, l.Throttle[1]+fullAhead-1, 3, fullAstern-fullAhead+3)
}

func (l *Layout) leverRow(level float32) int {
	travel := float32(stopped - fullAhead)
	if level < 0 {
		travel = fullAstern - stopped
	}
	return l.Throttle[1] + geom.Floor(stopped-level*travel+.5)
}

// leverLevel is the inverse of leverRow, with a notch at the stop.
func (l *Layout) leverLevel(row int) float32 {
	switch above := l.Throttle[1] + stopped - row; {
	case above > 1:
		return float32(above) / (stopped - fullAhead)
	case above < -1:
		return float32(above) / (fullAstern - stopped)
	}
	return 0
}

// drawThrottle shows the lever where it is set, and beside it the speed that the legs have reached.
func (c *Cockpit) drawThrottle(f *render.Frame) {
	area, gait := c.Layout.throttle(), &c.self.Chassis.Gait
	reached, rest := ratio(c.self.Speed, gait.TopRate), c.Layout.leverRow(0)
	if reached < 0 {
		reached = ratio(c.self.Speed, gait.ReverseRate)
	}
	for y := area.Min.Y + fullAhead; y <= area.Min.Y+fullAstern; y += 2 {
		ramp, level := c.good(), float32(.22)
		if y > rest {
			ramp = render.Red
		}
		if row := c.Layout.leverRow(reached); y >= min(row, rest) && y <= max(row, rest) {
			level = .8
		}
		f.Rect(area.Min.X+1, y, 3, 1, ramp.At(level))
	}
	f.Rect(area.Min.X, rest, 6, 1, render.Khaki.At(.85))
	x, y := area.Min.X+4, c.Layout.leverRow(c.Throttle)-2
	for i, level := range [...]float32{.95, .78, .66, .55, .34} {
		inset := (i/4 + (4-i)/4)
		f.Rect(x+inset, y+i, 10-2*inset, 1, render.Red.At(level))
	}
	f.Darken(render.Box(x+1, y+5, 9, 2), .5)
	pen := render.Pen{Font: c.Small, Ink: c.good().At(.85), Align: render.Centre, Shadow: true}
	f.Write(pen, area.Min.X, area.Max.Y+2, area.Dx(), numeral(gait.SpeedAt(c.self.Speed).KilometresPerHour()))
}

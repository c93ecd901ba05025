package cockpit

import (
	"image"

	"scrapsiege/herc"
	"scrapsiege/internal/fixed"
	"scrapsiege/internal/geom"
	"scrapsiege/render"
)

// gauges is every instrument on the dashboard but the screens.
type gauges struct {
	*instrument
	shocks   *shocks
	messages *messages
}

func (g *gauges) draw(f *render.Frame) {
	testing := g.now >= lampsUp && g.now < screensUp
	for n, lamp := range g.lamps() {
		lit := lamp.lit && g.now >= screensUp || testing && g.now >= lampsUp+tick(n)*4
		g.key(f, g.Layout.lamp(n), lamp.label, lamp.ramp, lit)
	}
	g.drawWeapons(f)
	g.drawShield(f)
	g.drawReserve(f)
	g.drawThrottle(f)
	g.drawStrip(f)
}

// lamp is a lit key.
type lamp struct {
	label string
	ramp  render.Ramp
	lit   bool
}

const lampCount = 6

// lamps returns the lamps in the order of lampActions.
func (g *gauges) lamps() [lampCount]lamp {
	hurt := g.self.LegState != herc.Healthy || g.self.EngineState != herc.Healthy || severityOf(g.self.Machine) > 0
	struck := g.shocks.hits[0].through && g.now-g.shocks.hits[0].at < TicksPerSecond
	return [...]lamp{
		{label: "LINK", ramp: g.good(), lit: g.switches.link},
		{label: "TRAK", ramp: g.good(), lit: g.switches.Track},
		{label: "RDR", ramp: g.good(), lit: g.switches.radar},
		{label: "LOCK", ramp: render.Yellow, lit: g.locking() == 1},
		{label: "MSL", ramp: render.Red, lit: g.threatened() && g.blink()},
		{label: "DMG", ramp: render.Red, lit: hurt || struck && g.blink()},
	}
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
	f.Write(pen.In(render.Yellow.At(.8)), x, y, labelColumn-1, numeral(slot+1))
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
		if mount.Rounds < weapon.Full {
			loaded, figures.Ink = 0, render.Red.At(.72)
		}
		bar(f, gauge, loaded, render.Yellow)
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

// drawShield shows each half as arcs round a plan of the machine, filling outward, and the balance as a mark on each side.
func (g *gauges) drawShield(f *render.Frame) {
	const inner, rings = 6.5, 3
	area, shield := g.Layout.shield(), &g.self.Shield
	middle := centre(area)
	var shares [2]float32
	for half, charge := range shield.Charge {
		shares[half] = ratio(2*charge, g.self.Chassis.Shield.Capacity) * g.warmth(gaugesUp)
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

func (g *gauges) drawReserve(f *render.Frame) {
	area := g.Layout.reserve()
	share := ratio(g.self.Reserve-herc.ReserveFloor, herc.MaxReserve-herc.ReserveFloor) * g.warmth(gaugesUp)
	middle := centre(area)
	f.Glow(float32(middle.X), float32(middle.Y), 28, 11, g.glows.amber, .4*share)
	bar(f, area, share, render.Fire)
	pen := render.Pen{Font: g.Small, Ink: render.Khaki.At(.82), Align: render.Centre, Shadow: true}
	if share < .05 && g.now > PowerUpTicks && g.blink() {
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
func (g *gauges) drawThrottle(f *render.Frame) {
	area, gait := g.Layout.throttle(), &g.self.Chassis.Gait
	reached, rest := ratio(g.self.Speed, gait.TopRate), g.Layout.leverRow(0)
	if reached < 0 {
		reached = ratio(g.self.Speed, gait.ReverseRate)
	}
	for y := area.Min.Y + fullAhead; y <= area.Min.Y+fullAstern; y += 2 {
		ramp, level := g.good(), float32(.22)
		if y > rest {
			ramp = render.Red
		}
		if row := g.Layout.leverRow(reached); y >= min(row, rest) && y <= max(row, rest) {
			level = .8
		}
		f.Rect(area.Min.X+1, y, 3, 1, ramp.At(level))
	}
	f.Rect(area.Min.X, rest, 6, 1, render.Khaki.At(.85))
	x, y := area.Min.X+4, g.Layout.leverRow(g.switches.Throttle)-2
	for i, level := range [...]float32{.95, .78, .66, .55, .34} {
		inset := (i/4 + (4-i)/4)
		f.Rect(x+inset, y+i, 10-2*inset, 1, render.Red.At(level))
	}
	f.Darken(render.Box(x+1, y+5, 9, 2), .5)
	pen := render.Pen{Font: g.Small, Ink: g.good().At(.85), Align: render.Centre, Shadow: true}
	f.Write(pen, area.Min.X, area.Max.Y+2, area.Dx(), numeral(gait.SpeedAt(g.self.Speed).KilometresPerHour()))
}

// drawStrip shows the notice of the moment, or else the objective in hand.
func (g *gauges) drawStrip(f *render.Frame) {
	area, pen := g.Layout.strip(), g.pen(g.good().At(.6)).Aligned(render.Centre)
	f.Fill(area, g.good().At(.02))
	write := func(text string) { f.Write(pen, area.Min.X, area.Min.Y, area.Dx(), text) }
	switch notices := g.messages.notices; {
	case g.now < lampsUp:
	case g.now < PowerUpTicks:
		write([...]string{"REACTOR LIT", "WEAPONS CHARGED", "SENSORS UP", "ALL SYSTEMS READY"}[min(3, (g.now-lampsUp)/26)])
	case len(notices) > 0:
		pen.Ink = g.good().At(.95)
		if notices[0].tone >= Setback {
			pen.Ink = render.Fire.At(.62)
		}
		write(notices[0].subject + " " + notices[0].news)
	default:
		write(g.scrolled(g.messages.objective(), area.Dx()))
	}
}

// scrolled returns the line of a long text that is showing now.
func (g *gauges) scrolled(text string, width int) (line string) {
	width = g.evenWidth(text, width)
	for range 1 + int(g.now/noticeTime)%max(g.Small.Lines(text, width), 1) {
		line, text = g.Small.Break(text, width)
	}
	return line
}

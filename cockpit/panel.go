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
	g.drawShield(f, g.Layout.shield())
	g.drawReserve(f, g.Layout.reserve())
	g.drawThrottle(f)
	g.drawStrip(f, g.Layout.strip())
}

// lamp is a lit key.
type lamp struct {
	label string
	ramp  render.Ramp
	lit   bool
}

const lampCount = 6

// lampLag is two updates, within which tracking has said whether it still follows.
const lampLag = 2 * TicksPerSecond / fixed.UpdatesPerSecond

// lamps returns the lamps in the order of lampActions.
func (g *gauges) lamps() [lampCount]lamp {
	hurt := g.self.LegState != herc.Healthy || g.self.EngineState != herc.Healthy || severityOf(g.self.Machine) > 0
	struck := g.shocks.hits[0].through && g.now-g.shocks.hits[0].at < TicksPerSecond
	lock := lamp{label: "LOCK", ramp: render.Yellow, lit: g.locking() == 1}
	if g.self.Jammed && !lock.lit {
		lock = lamp{label: "JAM", ramp: render.Khaki, lit: true}
	}
	return [...]lamp{
		{label: "LINK", ramp: g.good(), lit: g.switches.link},
		{label: "TRAK", ramp: g.good(), lit: g.switches.Track && g.now-g.switches.followedAt <= lampLag},
		{label: "RDR", ramp: g.good(), lit: g.switches.radar},
		lock,
		{label: "MSL", ramp: render.Red, lit: g.threatened() && g.blink()},
		{label: "DMG", ramp: render.Red, lit: hurt || struck && g.blink()},
	}
}

// drawShield shows each half as arcs round a figure of the machine, filling outward, and the balance as a mark on each side.
func (g *gauges) drawShield(f *render.Frame, area image.Rectangle) {
	const inner, rings = 7, 3
	shield := &g.self.Shield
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
	g.drawFigure(f, middle)
	g.drawBulwark(f, middle)
	lean := geom.Floor((.5-ratio(shield.Balance, fixed.One))*10 + .5)
	f.Rect(area.Min.X+1, middle.Y-1+lean, 3, 2, render.Yellow.At(.95))
	f.Rect(area.Max.X-4, middle.Y-1+lean, 3, 2, render.Yellow.At(.95))
}

// drawBulwark shows the machine's own wall as an arc over the shield's dial, which shrinks toward its middle as it drains.
func (g *gauges) drawBulwark(f *render.Frame, middle image.Point) {
	const reach, thickness = .95, 2.4 // radians either side; pixels
	if g.self.Chassis.Bulwark == nil {
		return
	}
	share := ratio(g.self.BulwarkCharge(), g.self.Chassis.Bulwark.Capacity) * g.warmth(gaugesUp)
	for y := -shieldRadius; y < 0; y++ {
		for x := -shieldRadius; x < shieldRadius; x++ {
			dx, dy := float32(x)+.5, -(float32(y)+.5)*render.Aspect
			out, along := geom.Hypot(dx, dy)-shieldRadius, geom.Abs(geom.Atan2(dx, dy))/reach
			switch {
			case out <= 0 || out > thickness || along > 1:
			case along < share:
				f.Set(middle.X+x, middle.Y+y, wallInk)
			default:
				f.Set(middle.X+x, middle.Y+y, render.Fire.At(.12))
			}
		}
	}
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

func (g *gauges) drawReserve(f *render.Frame, area image.Rectangle) {
	share := ratio(g.self.Reserve-herc.ReserveFloor, g.self.FullReserve()-herc.ReserveFloor) * g.warmth(gaugesUp)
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
	f.Write(pen, area.Min.X, area.Max.Y+2, area.Dx(), numeral(g.self.SpeedAt(g.self.Speed).KilometresPerHour()))
}

// drawStrip shows a shell that is coming, the notice of the moment, or else the objective in hand.
func (g *gauges) drawStrip(f *render.Frame, area image.Rectangle) {
	pen := g.pen(g.good().At(.6)).Aligned(render.Centre)
	f.Fill(area, g.good().At(.02))
	write := func(text string) { f.Write(pen, area.Min.X, area.Min.Y, area.Dx(), text) }
	switch notices, shell := g.messages.notices, g.incoming(); {
	case g.now < lampsUp:
	case g.now < PowerUpTicks:
		write([...]string{"REACTOR LIT", "WEAPONS CHARGED", "SENSORS UP", "ALL SYSTEMS READY"}[min(3, (g.now-lampsUp)/26)])
	case shell.due > 0: // the glass may have no room, or the pilot may be looking aside
		f.Fill(area, alertPlate)
		pen.Ink = alertText
		write("INCOMING: " + waysOut[shell.way].words)
	case len(notices) > 0:
		pen.Ink = g.good().At(.95)
		if notices[0].tone >= Setback {
			pen.Ink = render.Fire.At(.62)
		}
		write(notices[0].subject + " " + notices[0].news)
	default:
		if count := g.messages.count; count != "" {
			f.Write(pen.In(render.Yellow.At(.85)).Aligned(render.Right), area.Min.X, area.Min.Y, area.Dx(), count)
			area.Max.X -= g.Small.Width(count) + 2
		}
		write(g.scrolled(g.messages.inHand.Text, area.Dx()))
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

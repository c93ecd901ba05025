package hangar

import (
	"image"

	"scrapsiege/internal/art/noise"
	"scrapsiege/internal/geom"
	"scrapsiege/render"
)

// pixel returns where a point of the bay is on the screen.
func pixel(p geom.Vec) image.Point {
	spot, _ := camera.Project(p)
	return image.Pt(geom.Floor(spot.X), geom.Floor(spot.Y))
}

func (h *Hangar) drawPerson(f *render.Frame, sprite string, at geom.Vec, left bool, seconds float32) {
	foot := pixel(at)
	f.Darken(render.Box(foot.X-4, foot.Y-1, 9, 2), .6)
	h.sprites[sprite].Draw(f, foot, left, seconds)
}

// drawErrand walks someone across the floor and out of sight, and later back with a load.
func (h *Hangar) drawErrand(f *render.Frame, y, seconds float32) {
	const period, reach = 44, 12 // seconds there and back; metres either side
	phase := geom.Frac(seconds/period) * 2
	sprite, x := "crew-walking", geom.Mix(-reach, reach, phase)
	if phase > 1 {
		sprite, x = "crew-carrying", geom.Mix(reach, -reach, phase-1)
	}
	h.drawPerson(f, sprite, metres(x, y, 0), phase > 1, seconds)
}

func (h *Hangar) drawCrewBehind(f *render.Frame, seconds float32) {
	h.drawErrand(f, 2.2, seconds+29)
	h.drawPerson(f, "crew-leaning", metres(5.7, 3, 7.1), true, seconds)
}

func (h *Hangar) drawCrewInFront(f *render.Frame, seconds float32) {
	h.drawPerson(f, "crew-foreman", metres(4.2, -3.6, 0), true, seconds)
	h.drawErrand(f, -4.4, seconds+3)
}

// drawWelder hangs a cradle from the roof beside the job, and works on it in bursts.
func (h *Hangar) drawWelder(f *render.Frame, m *machine, seconds float32) {
	const armsReach, torchHeight, halfCradle = 9, 12, 6 // pixels
	job := m.place.Point(*m.job)
	job.Z = max(job.Z, .9*metre)
	torch := pixel(job)
	// The welder keeps to the side that is outboard before the table turns.
	unturned := geom.Identity().Yawed(facing)
	left := unturned.Point(*m.job).X > 0
	foot := torch.Add(image.Pt(-armsReach, torchHeight))
	if left {
		foot.X = torch.X + armsReach
	}
	burning := geom.Frac(seconds/4.3) < .72
	if burning {
		strength := .5 + .25*noise.Flat(seconds*9, 0, 1)
		h.stage.Light(f, render.Lamp{At: job.Add(metres(0, -1.4, 0)), Reach: 2.6 * metre, Strength: strength, Blend: h.arc})
	}
	hook := foot.Y - 27
	f.Line(foot.X, 0, foot.X, hook, render.Steel.At(.42))
	f.Line(foot.X, hook, foot.X-halfCradle, foot.Y, render.Steel.At(.55))
	f.Line(foot.X, hook, foot.X+halfCradle, foot.Y, render.Steel.At(.42))
	h.sprites["crew-welding"].Draw(f, foot, left, seconds)
	h.sprites["cradle"].Draw(f, foot.Add(image.Pt(0, 3)), left, seconds)
	if burning {
		h.drawSparks(f, torch, pixel(geom.Vec{X: job.X, Y: job.Y}).Y, seconds)
	}
}

// drawSparks showers from a torch, to skip on the floor at a row.
func (h *Hangar) drawSparks(f *render.Frame, torch image.Point, floor int, seconds float32) {
	const sparks, life, gravity = 40, 1.1, 62 // seconds; pixels fallen in a life
	x, y := float32(torch.X), float32(torch.Y)
	f.Glow(x, y, 10, 8, h.warm, .45+.3*noise.Flat(seconds*11, 0, 2))
	for i := range sparks {
		phase := seconds/life + float32(i)/sparks
		age, round := geom.Frac(phase), geom.Floor(phase)
		if age > .3+noise.Hash(i, round, 3) {
			continue
		}
		across, up := 44*(noise.Hash(i, round, 4)-.5), 34*noise.Hash(i, round, 5)-8
		for _, t := range [...]float32{age - .03, age - .015, age} {
			row := int(y - up*t + gravity*t*t)
			if row > floor {
				row = floor - (row-floor)/4
			}
			f.Set(int(x+across*t), row, render.Fire.At(1.05-.5*age-9*(age-t)))
		}
	}
	arm := 1 + int(2.5*noise.Flat(seconds*17, 0, 6))
	f.Line(torch.X-arm-1, torch.Y, torch.X+arm+1, torch.Y, render.Cyan.At(.88))
	f.Line(torch.X, torch.Y-arm, torch.X, torch.Y+arm, render.Cyan.At(.88))
	f.Rect(torch.X-1, torch.Y-1, 3, 2, render.Cyan.At(1))
}

// drawSteam lets puffs rise from the vents at the foot of the back wall.
func (h *Hangar) drawSteam(f *render.Frame, seconds float32) {
	for vent, x := range [...]float32{-4.2, 4.2} {
		drawPlume(f, pixel(metres(x, 7, .6)), 52, h.steam, seconds+float32(vent)*17.3)
	}
}

// drawWisps lets smoke curl from the parts that are more than half gone.
func (h *Hangar) drawWisps(f *render.Frame, m *machine, seconds float32) {
	for i, wound := range m.wounds {
		drawPlume(f, pixel(m.place.Point(wound)), 30, h.soot, seconds+float32(i)*17.3)
	}
}

// drawPlume draws puffs that rise some pixels, swelling as they fade.
func drawPlume(f *render.Frame, foot image.Point, height float32, blend *render.Blend, seconds float32) {
	const puffs, period = 12, 5.5
	for i := range puffs {
		phase := seconds/period + float32(i)/puffs
		t, drift := geom.Frac(phase), (noise.Hash(i, geom.Floor(phase), 0)-.4)/2
		rise, radius := height*t, height*(.11+.24*t)
		f.Glow(float32(foot.X)+drift*rise, float32(foot.Y)-rise, radius, radius/render.Aspect, blend, .5*geom.Smooth(0, .08, t)*(1-t))
	}
}

// drawBeacon turns the warning lamp on the gantry.
func (h *Hangar) drawBeacon(f *render.Frame, seconds float32) {
	at, bright := pixel(metres(-6, 2.6, 5.2)), geom.Sat(geom.Sin(seconds*2.6))
	f.Glow(float32(at.X), float32(at.Y), 9, 8, h.warm, .6*bright)
	f.Rect(at.X-2, at.Y+1, 5, 1, render.Steel.At(.15))
	f.Rect(at.X-1, at.Y-2, 3, 3, render.Fire.At(.25+.55*bright))
}

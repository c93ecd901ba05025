package cockpit

import (
	"cmp"
	"image"

	"scrapsiege/combat"
	"scrapsiege/herc"
	"scrapsiege/render"
)

// deviceInk fills the sections that house a device, which are worth shooting whatever they pay. It is in another hue than the screen.
func (s surface) deviceInk() render.Ink {
	if s.ramp == render.Cyan {
		return render.Yellow.At(.5)
	}
	return render.Cyan.At(.5)
}

// targetState shows the target section by section, and what its wreck is worth.
// A section is filled for as long as it pays, and a gun is white while it can be recovered.
func (s surface) targetState() {
	target := s.target()
	if target == nil {
		s.banner("NO TARGET", s.ramp.At(.5))
		return
	}
	inks := ColourByDamage(target.Machine, s.ramp)
	for section := range herc.SectionCount {
		slot, isWeapon := section.Slot()
		switch {
		case target.Present[section] && target.Able() && DeviceIn(target.Chassis, section) != "":
			inks[section].Fill = s.deviceInk()
		case !target.Salvageable() || !target.Present[section]:
		case isWeapon && target.Recoverable(slot):
			inks[section].Edge, inks[section].Fill = render.Khaki.At(.85), render.Khaki.At(.5)
		case isWeapon || target.SectionWorth(section) == 0:
			inks[section].Fill = s.ramp.At(0)
		}
	}
	heading, ink := target.CallSign(), s.ramp.At(.85)
	if seen := s.view.Sighting; seen.Mark.On == target.ID && (target.Chassis.Kind == herc.Walker || DeviceIn(target.Chassis, seen.Section) != "") {
		heading, ink = sectionLabel(target.Machine, seen.Section), render.Fire.At(1)
		if s.blink() {
			inks[seen.Section].Fill = inks[seen.Section].Edge.Shifted(1)
		}
		inks[seen.Section].Edge = ink
	}
	if section, chosen := s.switches.sectionOf(target); chosen {
		if seen := s.view.Sighting; seen.Mark.On != target.ID || seen.Section != section {
			ink = chosenInk
		}
		heading, inks[section].Edge = ">"+sectionLabel(target.Machine, section), ink
		if s.blink() {
			inks[section].Fill = ink
		}
	}
	if s.redacted(target) {
		s.redaction()
	} else {
		s.diagram(target, image.Pt(1, 2), false, &inks)
		s.zoneGauges(target.Machine, 8+rowHeight)
	}
	s.f.Write(render.Pen{Font: s.Small, Ink: ink, Align: render.Right, Shadow: true}, s.area.Min.X, s.area.Min.Y+1, screenWidth-1, heading)
	if wall := s.wallFacingMe(target); wall > 0 {
		s.gauge(8, "W", wall, render.Khaki)
	} else {
		s.gauge(8, "S", s.shieldFacingMe(target), render.Cyan)
	}
	s.worthLine(target)
}

// worthLine gives the target's worth. The word before it gives way to news: that it is leaving, its stage, or what a hit has cost.
func (s surface) worthLine(target *combat.Actor) {
	const y = screenHeight - 6
	doing, stage := s.conductOf(target), stageOf(target)
	if !target.Salvageable() && doing.stake == 0 {
		s.write(1, y, render.Centre, cmp.Or(doing.word, stage, "NO SALVAGE"), s.ramp.At(.45))
		return
	}
	s.write(1, y, render.Right, thousands(cmp.Or(doing.stake, worthOf(target))), render.Yellow.At(.95))
	switch lost := s.worth.lost; {
	case doing.word != "":
		s.write(2, y, render.Left, doing.word, render.Red.At(.9))
	case stage != "":
		s.write(2, y, render.Left, stage, render.Khaki.At(.9))
	case lost > 0 && s.worth.of == target.ID:
		s.write(2, y, render.Left, "-"+thousands(lost), render.Red.At(.85))
	default:
		s.write(2, y, render.Left, "SALVAGE", render.Yellow.At(.65))
	}
}

// camera shows the view from a missile's nose, in the screen's one colour.
func (s surface) camera() {
	picture := s.view.Missile
	if picture == nil {
		s.banner("NO MISSILE", s.ramp.At(.5))
		return
	}
	gain := float32(1.25)
	if s.Environment.Night {
		gain = 2.6
	}
	for y := range screenHeight {
		for x := range screenWidth {
			s.set(x, y, s.ramp.At(picture.Palette[picture.Pix[y][x]].Brightness()*gain-float32(y&1)*.04))
		}
	}
	for _, side := range [...]int{-6, 3} {
		s.f.Fill(s.box(screenWidth/2+side, screenHeight/2, 4, 1), render.Fire.At(1))
		s.f.Fill(s.box(screenWidth/2, screenHeight/2+side, 1, 4), render.Fire.At(1))
	}
}

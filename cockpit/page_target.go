package cockpit

import (
	"image"

	"scrapsiege/combat"
	"scrapsiege/herc"
	"scrapsiege/render"
)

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
		case !target.Salvageable() || !target.Present[section]:
		case isWeapon && target.Recoverable(slot):
			inks[section].Edge, inks[section].Fill = render.Khaki.At(.85), render.Khaki.At(.5)
		case isWeapon || target.SectionWorth(section) == 0:
			inks[section].Fill = s.ramp.At(0)
		}
	}
	heading, ink := target.CallSign(), s.ramp.At(.85)
	if seen := s.view.Sighting; seen.Mark.On == target.ID && target.Chassis.Kind == herc.Walker {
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
	s.diagram(target, image.Pt(1, 2), false, &inks)
	s.f.Write(render.Pen{Font: s.Small, Ink: ink, Align: render.Right, Shadow: true}, s.area.Min.X, s.area.Min.Y+1, screenWidth-1, heading)
	s.gauge(8, "S", s.shieldFacingMe(target), render.Cyan)
	s.zoneGauges(target.Machine, 8+rowHeight)
	s.worthLine(target)
}

func (s surface) worthLine(target *combat.Actor) {
	const y = screenHeight - 6
	if !target.Salvageable() {
		s.write(1, y, render.Centre, "NO SALVAGE", s.ramp.At(.45))
		return
	}
	worth := worthOf(target)
	s.write(1, y, render.Right, numeral(worth/1000)+"."+numeral(worth/100%10)+"K", render.Yellow.At(.95))
	if lost := s.worth.lost; lost > 0 && s.worth.of == target.ID {
		s.write(2, y, render.Left, "-"+numeral(lost/1000)+"."+numeral(lost/100%10)+"K", render.Red.At(.85))
	} else {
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

package preview

import (
	"image"

	"scrapsiege/combat"
	"scrapsiege/game/internal/sortie/scene"
	"scrapsiege/herc"
	"scrapsiege/render"
)

// Actor returns the machine on show.
func (s *Preview) Actor() *combat.Actor { return s.actor }

// View returns the view that Draw takes.
func (s *Preview) View(area image.Rectangle, bearing float32) scene.View {
	view := s.scene.Portrait(s.actor.ID, area, bearing, s.updates.Blend())
	view.Clearing = 0 // scenery would come and go as the machine walked
	return view
}

// Shoot delivers a shot to one section, and returns its events, which last until the next update.
func (s *Preview) Shoot(shot combat.Shot, section herc.Section) []combat.Event {
	s.battle.Deliver(shot, s.actor, section)
	s.scene.Observe()
	return s.battle.Events
}

// Dim darkens the sky and ground in an area that Draw has just painted, so that the machine and a diagram over it stand out.
func (s *Preview) Dim(f *render.Frame, area image.Rectangle) {
	if s.dusk == nil {
		s.dusk = s.scene.Palette.Tint(render.Colour{R: 6, G: 8, B: 20})
	}
	for y := area.Min.Y; y < area.Max.Y; y++ {
		for x := area.Min.X; x < area.Max.X; x++ {
			if s.scene.Bare(x, y) {
				f.Pix[y][x] = s.dusk.Step(render.BlendSteps * 2 / 5)[f.Pix[y][x]]
			}
		}
	}
}

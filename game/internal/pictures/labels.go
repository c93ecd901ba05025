package main

import (
	"image"

	"scrapsiege/assets"
	"scrapsiege/cockpit"
	"scrapsiege/game/internal/screenshots"
	"scrapsiege/render"
)

// writeLabelledCockpit letters the instruments, in the order that docs/manual.md lists them.
func writeLabelledCockpit(file string, lib *assets.Library, scenes *screenshots.Gallery) error {
	id := lib.Chassis[lib.FirstMission().Player.Chassis].Cockpit
	frame, err := scenes.Draw("cockpit-" + id)
	if err != nil {
		return err
	}
	l := lib.Cockpits[id]
	beside := func(p cockpit.Place, dx, dy int) image.Point { return image.Pt(p[0]+dx, p[1]+dy) }
	for i, at := range []image.Point{
		beside(l.Strip, -11, -2), {X: 96, Y: l.Tape + 2}, beside(l.Reticle, -88, -4), beside(l.Reticle, -26, -4), beside(l.Screens[0], 58, -2),
		beside(l.Lamps, -12, -1), beside(l.Weapons, -10, 20), beside(l.Shield, -3, -3), beside(l.Reserve, -10, -4), beside(l.Throttle, 10, -5),
		beside(l.Screens[1], -8, -2),
	} {
		at.X = max(at.X, 2)
		tag := render.Box(at.X, at.Y, 9, 11)
		frame.Fill(tag.Inset(-1), render.Steel.At(0))
		frame.Fill(tag, render.Khaki.At(1))
		frame.Write(render.Pen{Font: lib.Large, Ink: render.Steel.At(0), Align: render.Centre}, at.X, at.Y+2, tag.Dx(), string(rune('A'+i)))
	}
	return writePNG(file, frame)
}

package ui

import (
	"image"

	"scrapsiege/render"
)

// The parts of a screen that is mostly picture.
var (
	VistaWindow = image.Rect(5, 17, 315, 143)
	VistaDesk   = image.Rect(9, 152, 218, 194)
	VistaTube   = image.Rect(231, 150, 312, 194)
)

// Vista draws a frame round whatever is in the VistaWindow, with a title and a note in its top strip.
func (k *Kit) Vista(f *render.Frame, title, note string) {
	k.Panel(f, "vista")
	Slab(f, VistaTube.Inset(-5))
	k.Glass(f, VistaTube.Inset(-2))
	k.Strip(f, title, note)
}

package ui

import (
	"image"

	"scrapsiege/internal/art/noise"
	"scrapsiege/internal/art/panel"
	"scrapsiege/render"
)

// Slab draws a plate of cast metal, lit from the top left. Unlike a panel it can be any size.
func Slab(f *render.Frame, r image.Rectangle) {
	for y := r.Min.Y; y < r.Max.Y; y++ {
		for x := r.Min.X; x < r.Max.X; x++ {
			f.Set(x, y, render.Cast.At(.36+.08*noise.Hash(x/2, y/5, 0)))
		}
	}
	bevel(f, r, render.Cast.At(.72), render.Cast.At(.14))
}

// Recess cuts the edge of a hole round a rectangle.
func Recess(f *render.Frame, r image.Rectangle) {
	bevel(f, r.Inset(-1), render.Cast.At(.1), render.Cast.At(.6))
}

func bevel(f *render.Frame, r image.Rectangle, topLeft, bottomRight render.Ink) {
	f.Outline(r, bottomRight)
	f.Rect(r.Min.X, r.Min.Y, r.Dx()-1, 1, topLeft)
	f.Rect(r.Min.X, r.Min.Y, 1, r.Dy()-1, topLeft)
}

// Monitor draws a tube in a riveted case of its own, which casts a shadow.
func (k *Kit) Monitor(f *render.Frame, tube image.Rectangle) {
	outside := tube.Inset(-6)
	f.Darken(outside.Add(image.Pt(3, 3)), .3)
	Slab(f, outside)
	for _, x := range [...]int{outside.Min.X + 2, outside.Max.X - 4} {
		panel.Rivet(f, x, outside.Min.Y+2)
		panel.Rivet(f, x, outside.Max.Y-4)
	}
	k.Glass(f, tube)
	Recess(f, tube)
}

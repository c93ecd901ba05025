package ui

import (
	"image"

	"scrapsiege/cockpit"
	"scrapsiege/herc"
	"scrapsiege/render"
)

// The parts of a screen with a panel down its right side.
var (
	SideTube = image.Rect(198, 22, 313, 174)
	// SideView is the picture beside the panel.
	SideView = image.Rect(0, 0, 188, render.Height)
)

// Side draws the panel, with a title on its plate and the company's salvage on its counter.
func (k *Kit) Side(f *render.Frame, title string, salvage herc.Salvage) {
	k.SideWith(f, title, "Salvage", FormatInt(salvage))
}

// SideWith is Side with something else on the counter.
func (k *Kit) SideWith(f *render.Frame, title, label, value string) {
	k.Panel(f, "side")
	k.Glass(f, SideTube.Inset(-2))
	f.Write(k.Large.In(Money).Aligned(render.Centre), 196, 6, 118, title)
	f.Write(k.Small.In(Money.Shifted(-3)), 199, 185, 40, label)
	f.Write(k.Large.In(Money).Aligned(render.Right), 232, 184, 80, value)
}

// Caption writes across the foot of the picture beside the panel.
func (k *Kit) Caption(f *render.Frame, ink render.Ink, text string) {
	const width, mostLines = 176, 4
	if text == "" {
		return
	}
	top := render.Height - 2 - min(k.Small.Font.Lines(text, width), mostLines)*k.Small.Font.Leading()
	f.Darken(image.Rect(0, top-3, 184, render.Height), .22)
	f.Wrap(k.Small.In(ink), image.Rect(4, top, 4+width, render.Height), text)
}

// Health returns the ramp for a condition. What is destroyed stays red, where the cockpit greys it out.
func (k *Kit) Health(c herc.Condition) render.Ramp { return cockpit.DamageRamp(c, k.Good, render.Red) }

package cockpit

import (
	"image"

	"scrapsiege/herc"
	"scrapsiege/internal/fixed"
	"scrapsiege/render"
)

// WorthOf is what the target page and the brackets show.
var WorthOf = worthOf

// Objective is what the strip shows between notices.
func (c *Cockpit) Objective() string { return c.messages.objective().Text }

// WayOut is what the alert for a shell says to do, or "".
func (c *Cockpit) WayOut() string {
	if shell := c.situation.incoming(); shell.due > 0 {
		return waysOut[shell.way].words
	}
	return ""
}

// Conduct is what the brackets and the target page say that the target is doing, the salvage at stake, and its stage.
func (c *Cockpit) Conduct() (word string, stake herc.Salvage, stage string) {
	doing := c.situation.conductOf(c.controls.target())
	return doing.word, doing.stake, stageOf(c.controls.target())
}

// The inks that only alerts have.
var AlertPlate, AlertInk = alertPlate, alertInk

// SectionLabel is the cockpit's name for a section.
var SectionLabel = sectionLabel

// StripWidth is the room that it has.
func (c *Cockpit) StripWidth() int { return c.Layout.strip().Dx() }

// OnMap returns a place's pixel on the tactical map.
func (c *Cockpit) OnMap(at fixed.Vec) image.Point {
	ch := tacticalChart(c.situation.sortie)
	return ch.pixel(at)
}

// Labels returns where the last frame's words were put, and the box round the target.
func (c *Cockpit) Labels() (places []image.Rectangle, target image.Rectangle) {
	return c.room.taken[c.room.fixed:], c.room.target
}

// Strip returns the notice that is showing, or else the objective's count.
func (c *Cockpit) Strip() string {
	if notices := c.messages.notices; len(notices) > 0 {
		return notices[0].subject + " " + notices[0].news
	}
	return c.messages.count
}

// OnTape returns the column of a bearing in degrees, and which end it is beyond.
var OnTape = onTape

// DrawCaptionsAlone clears a frame and draws only the radio and the prompt, as the last frame placed them.
func (c *Cockpit) DrawCaptionsAlone(f *render.Frame) {
	f.Fill(render.Bounds(), 0)
	c.room.begin(&c.instrument, c.dashboard.front)
	c.captions.draw(f)
}

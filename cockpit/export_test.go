package cockpit

import (
	"image"

	"scrapsiege/internal/fixed"
)

// WorthOf is what the target page and the brackets show.
var WorthOf = worthOf

// Objective is what the strip shows between notices.
func (c *Cockpit) Objective() string { return c.messages.objective() }

// StripWidth is the room that it has.
func (c *Cockpit) StripWidth() int { return c.Layout.strip().Dx() }

// OnMap returns a place's pixel on the tactical map.
func (c *Cockpit) OnMap(at fixed.Vec) image.Point {
	ch := tacticalChart(c.situation.sortie)
	return ch.pixel(at)
}

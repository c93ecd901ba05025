// Package cockpit is the inside of a HERC: the dashboard and its switches, the
// head-up display, the two screens, and how they fail. It reads a sortie and
// draws instruments; it reaches the battle only through Commands and orders.
package cockpit

import (
	"image"

	"scrapsiege/combat"
	"scrapsiege/combat/mission"
	"scrapsiege/internal/art/rig"
	"scrapsiege/internal/art/terrain"
	"scrapsiege/internal/fixed"
	"scrapsiege/render"
)

// Cockpit is the player's, for one sortie. Drawing it allocates nothing.
type Cockpit struct {
	Fittings
	Switches
	Preferences Preferences

	sortie      *mission.Sortie
	self        *combat.Actor
	front, side *wall
	dash        render.Frame // the front wall with its instruments
	glows       glows
	lattice     []pixel
	diagrams    diagrams
	tube        darkTube

	now      tick
	displays [displayCount]failure
	messages messages
	shocks   shocks
	worth    worthWatch
	view     *View // of the picture being drawn
}

// Fittings are what a cockpit is built from.
type Fittings struct {
	Layout       *Layout
	Small, Large *render.Font
	Environment  *terrain.Environment
	Figure       func(combat.ActorID) rig.Figure
	// Phrase fills a line's placeholders with the player's own keys.
	Phrase func(string) string
}

// Preferences are the player's comforts. None changes the battle.
type Preferences struct {
	ReduceFlash   bool `json:"reduce_flash"`
	ReduceFlicker bool `json:"reduce_flicker"`
	ReduceShake   bool `json:"reduce_shake"`
	ColourBlind   bool `json:"colour_blind"`
}

// View is how the world was drawn behind the cockpit.
type View struct {
	Camera           render.Camera
	Blend            fixed.Q10
	Twist, Elevation fixed.Angle // as the picture shows them
	Reticle          image.Point
	Sighting         combat.Sighting
	Glance           float32 // from -1, out of the left window, to 1
	Zoomed           bool
	Amplified        bool
	Outside          bool
	Interlocked      bool // a trigger is held, but a friend is in the line of fire
	// Missile holds, in its top left MissileView, what the newest missile sees. It is nil if none is flying.
	Missile *render.Frame
}

// MissileView is the size of the missile camera's picture.
func MissileView() image.Point { return image.Pt(screenWidth, screenHeight) }

// tick is a time on the cockpit's own clock.
type tick int32

// TicksPerSecond is the rate of the cockpit's clock.
const TicksPerSecond = 60

// glows are the blends for light in the cockpit.
type glows struct {
	green, blue, amber, red, lattice *render.Blend
	smoked                           [256]render.Ink // the world behind a caption
}

// New builds the cockpit of a sortie's player.
func New(fittings Fittings, sortie *mission.Sortie, preferences Preferences) *Cockpit {
	palette := &fittings.Environment.Palette
	c := &Cockpit{
		Fittings: fittings, Preferences: preferences, sortie: sortie, self: sortie.Player, Switches: newSwitches(sortie.Player.Machine),
		glows: glows{
			green: palette.Glow(render.Colour{R: 32, G: 160, B: 80}), blue: palette.Glow(render.Colour{R: 40, G: 150, B: 230}),
			amber: palette.Glow(render.Colour{R: 230, G: 130, B: 30}), red: palette.Glow(render.Colour{R: 230, G: 30, B: 20}),
			lattice: palette.Tint(palette[render.Cyan.At(.75)]),
			smoked:  *palette.Tint(render.Colour{R: 6, G: 8, B: 14}).Step(11),
		},
	}
	c.front, c.side = c.Layout.bakeFront(c.self.Chassis, c.Small, c.Environment, c.glow(c.good())), c.Layout.bakeSide(c.Environment)
	c.lattice = newLattice()
	c.diagrams.bake(sortie.Actors, fittings.Figure)
	c.messages.noted = c.self.Body
	c.runDisplays()
	return c
}

// Observe takes note of the sortie's last update. Call it once after each.
func (c *Cockpit) Observe() {
	for i := range c.sortie.Events {
		e := &c.sortie.Events[i]
		c.feel(e)
		c.report(e)
		if e.Kind == combat.Obstructed && e.Actor == c.self.ID {
			c.Throttle = 0
		}
	}
	c.reportState()
	c.keepTarget()
	c.followMissile()
	c.worth.watch(c.target(), c.now)
}

// Tick advances the cockpit's clock by one tick.
func (c *Cockpit) Tick() {
	c.now++
	c.shocks.settle()
	c.advanceMessages()
	c.closeIdleOrders()
	c.runDisplays()
}

// Draw lays the cockpit over a picture of the world.
func (c *Cockpit) Draw(f *render.Frame, view *View) {
	c.view = view
	if view.Outside {
		c.drawHUD(f)
		c.drawCaptions(f)
		return
	}
	slide := int(view.Glance * render.Width)
	if slide == 0 {
		c.drawCanopy(f)
		c.drawHUD(f)
	}
	c.dash.Pix = c.front.Pix
	c.drawPanel(&c.dash)
	for i := range screenCount {
		c.drawScreen(&c.dash, i)
	}
	if c.dash.Misfit != "" {
		f.Misfit, c.dash.Misfit = c.dash.Misfit, ""
	}
	offset, inks := c.sway().Sub(image.Pt(slide, 0)), c.cabinLight()
	c.front.overlay(f, &c.dash, offset, false, &inks)
	switch {
	case slide > 0:
		c.side.overlay(f, &c.side.Frame, offset.Add(image.Pt(render.Width, 0)), false, &inks)
	case slide < 0:
		c.side.overlay(f, &c.side.Frame, offset.Sub(image.Pt(render.Width, 0)), true, &inks)
	}
	c.drawCaptions(f)
}

// The power-up sequence: when each system comes alive.
const (
	lampsUp   tick = 12
	gaugesUp  tick = 36
	screensUp tick = 60
	hudUp     tick = 90
	// PowerUpTicks is the length of the whole sequence.
	PowerUpTicks = 130
)

// warmth returns how far a system has come up, from 0 to 1.
func (c *Cockpit) warmth(up tick) float32 {
	const warming = 30
	return min(max(float32(c.now-up)/warming, 0), 1)
}

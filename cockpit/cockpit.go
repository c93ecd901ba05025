// Package cockpit is the inside of a HERC: the dashboard and its switches, the
// head-up display, the two screens, and how they fail. It reads a sortie and
// draws instruments; it reaches the battle only through Commands and orders.
//
// Behind Cockpit, controls alone moves the Switches and gives orders, and each
// type that embeds instrument only reads them.
package cockpit

import (
	"image"
	"slices"

	"scrapsiege/combat"
	"scrapsiege/combat/mission"
	"scrapsiege/internal/art/rig"
	"scrapsiege/internal/art/terrain"
	"scrapsiege/internal/fixed"
	"scrapsiege/render"
)

// Cockpit is the player's, for one sortie. Drawing it allocates nothing.
// Its parts point to one another, so it must not be copied.
type Cockpit struct {
	Fittings
	Switches
	Preferences Preferences

	situation situation
	controls  controls

	// What the cockpit remembers of the battle.
	sensors  sensors
	messages messages
	shocks   shocks
	worth    worthWatch

	// What draws it.
	instrument instrument
	canopy     canopy
	hud        hud
	dashboard  dashboard
	captions   captions
	labels     labels
	room       room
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
	AutoWalk         bool // the machine is walking to the waypoint by itself
	FastTime         bool
	Interlocked      bool // a trigger is held, but a friend is in the line of fire
	// Missile holds, in its top left MissileView, what the newest missile sees. It is nil if none is flying.
	Missile *render.Frame
}

// MissileView is the size of the missile camera's picture.
func MissileView() image.Point { return image.Pt(screenWidth, screenHeight) }

// New builds the cockpit of a sortie's player.
func New(fittings Fittings, sortie *mission.Sortie, preferences Preferences) *Cockpit {
	c := &Cockpit{Fittings: fittings, Preferences: preferences, situation: situation{sortie: sortie, self: sortie.Player}}
	c.controls = controls{
		situation: &c.situation, Switches: &c.Switches, layout: c.Layout, phrase: c.Phrase, sensors: &c.sensors, messages: &c.messages,
	}
	c.fitInstruments()
	c.reset()
	return c
}

func (c *Cockpit) fitInstruments() {
	look := &style{Fittings: &c.Fittings, preferences: &c.Preferences, glows: newGlows(&c.Environment.Palette)}
	c.instrument = instrument{situation: &c.situation, style: look, sensors: &c.sensors, switches: &c.Switches}
	c.canopy = canopy{situation: &c.situation, style: look, shocks: &c.shocks, lattice: newLattice()}
	c.room.taken = make([]image.Rectangle, 0, mostPlaces)
	c.captions = captions{instrument: &c.instrument, messages: &c.messages, room: &c.room}
	c.hud = hud{instrument: &c.instrument, shocks: &c.shocks}
	c.labels = labels{messages: &c.messages, room: &c.room}
	c.dashboard = dashboard{
		situation: &c.situation, style: look, shocks: &c.shocks, side: c.Layout.bakeSide(c.Environment),
		gauges:  gauges{instrument: &c.instrument, shocks: &c.shocks, messages: &c.messages},
		screens: screens{instrument: &c.instrument, worth: &c.worth},
	}
	c.dashboard.bakeFront()
	c.dashboard.screens.diagrams.bake(c.situation.sortie.Actors, c.Figure)
}

// reset puts the switches where they start, and clears all that is remembered of the battle.
func (c *Cockpit) reset() {
	s := &c.situation
	c.Switches = newSwitches(s.self.Machine)
	s.goals = slices.Clone(s.sortie.Goals())
	c.messages = messages{situation: s, phrase: c.Phrase}
	c.messages.noteDamage()
	c.messages.noteMagazines()
	c.shocks = shocks{situation: s, preferences: &c.Preferences}
	c.sensors = sensors{situation: s, preferences: &c.Preferences}
	c.worth, c.captions.radio, c.captions.prompt = worthWatch{}, placing{}, placing{}
	c.sensors.run()
}

// Forget drops the notices and shocks of earlier updates, for when the sortie has been wound back or on.
func (c *Cockpit) Forget() {
	s := &c.situation
	s.now = max(s.now, PowerUpTicks)
	c.reset()
	c.messages.heard = len(s.sortie.Radio)
}

// Refresh brings up to date all that was made from the player's settings: the
// light that the instruments cast on the dashboard, and the keys named on the glass.
func (c *Cockpit) Refresh(preferences Preferences) {
	before := c.dashboard.good()
	c.Preferences = preferences
	if c.dashboard.good() != before {
		c.dashboard.bakeFront()
	}
	c.messages.refresh()
	c.orders.help = c.Phrase(ordersHelp)
}

// Observe takes note of the sortie's last update. Call it once after each.
func (c *Cockpit) Observe() {
	events := c.situation.sortie.Events
	for i := range events {
		c.shocks.feel(&events[i])
		c.messages.report(&events[i])
	}
	c.messages.reportState()
	c.controls.observe()
	c.worth.watch(c.controls.target(), c.situation.now)
}

// Tick advances the cockpit's clock by one tick.
func (c *Cockpit) Tick() {
	c.situation.now++
	c.shocks.settle()
	c.messages.advance()
	c.controls.closeIdleOrders()
	c.sensors.run()
}

// Advise shows a tip for a few seconds, in place of any lesson's prompt.
func (c *Cockpit) Advise(tip string) { c.messages.advise(tip) }

// Notify puts a few words on the message strip.
func (c *Cockpit) Notify(subject, news string) { c.messages.notify(subject, news, Plain) }

// Refuse says why a control did nothing. It does so at once, since a late answer would seem to be about something else.
func (c *Cockpit) Refuse(subject, news string) {
	m := &c.messages
	m.notices = slices.DeleteFunc(m.notices, func(n notice) bool { return n == notice{subject, news, Plain} })
	m.interrupt(subject, news, Plain)
}

// Draw lays the cockpit over a picture of the world.
func (c *Cockpit) Draw(f *render.Frame, view *View) {
	c.situation.view = view
	slide := int(view.Glance * render.Width)
	marks, hasHUD := c.hud.on(f)
	hasHUD = hasHUD && (slide == 0 || view.Outside)
	if slide == 0 && !view.Outside {
		c.canopy.draw(f)
	}
	if hasHUD {
		marks.draw()
	}
	if view.Outside {
		c.dashboard.drawEssentials(f)
	} else {
		c.dashboard.draw(f, slide)
	}
	c.room.begin(&c.instrument, c.dashboard.front)
	if hasHUD {
		c.labels.drawFirst(marks)
	}
	c.captions.draw(f)
	if hasHUD {
		c.labels.draw(marks)
	}
}

// DrawMap fills its panes with the tactical map, the objectives and the squad. help goes along the foot.
func (c *Cockpit) DrawMap(f *render.Frame, cursor image.Point, help string) {
	tacticalMap{&c.instrument}.draw(f, cursor, help)
}

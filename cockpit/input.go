package cockpit

import (
	"image"

	"scrapsiege/combat"
	"scrapsiege/combat/mission"
)

// Operate works a control.
func (c *Cockpit) Operate(control Control) { c.controls.operate(control) }

// Click works whatever is under a point of the dashboard. A pointer that is dragged moves only the throttle.
func (c *Cockpit) Click(p image.Point, dragged bool) { c.controls.click(p, dragged) }

// ClickMap sends the squad to attack the enemy at a point of the tactical map, or else to go there.
func (c *Cockpit) ClickMap(p image.Point) { c.controls.clickMap(p) }

// NextRecipient changes who orders are for: everyone, and then each wingmate in turn.
func (c *Cockpit) NextRecipient() { c.controls.nextRecipient() }

// Engage makes a target of the enemy that the pilot is shooting at, unless they have chosen or are tracking one that still stands.
func (c *Cockpit) Engage(id combat.ActorID) { c.controls.engage(id) }

// Mirror sets the levers and switches to the last Command of the machine's pilot, for a battle that is only being watched.
func (c *Cockpit) Mirror() { c.controls.mirror() }

// Input returns what the switches ask of the next update, and clears what is asked only once. It has no aim, steering or trigger.
func (c *Cockpit) Input() mission.Input {
	in := mission.Input{Command: c.controls.command(), Directives: c.directives}
	c.directives = nil
	return in
}

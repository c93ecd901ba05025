package cockpit

import (
	"slices"

	"scrapsiege/herc"
)

// Mirror sets the levers and switches to the last Command of the machine's pilot, for a battle that is only being watched.
func (c *Cockpit) Mirror() {
	command, gait := &c.self.Controls, &c.self.Chassis.Gait
	full := gait.TopRate
	if command.Throttle < 0 {
		full = gait.ReverseRate
	}
	c.Throttle = max(-1, min(float32(command.Throttle)/float32(max(full, 1)), 1))
	c.Target, c.link, c.radar, c.selected = command.Target, command.Link, command.Radar, command.Selected%herc.SlotCount
	c.chosen = c.Target // for all that a Command says
}

// Forget drops the notices and shocks of earlier updates, for when the sortie has been wound back or on.
func (c *Cockpit) Forget() {
	c.now = max(c.now, PowerUpTicks)
	c.messages = messages{noted: c.self.Body, heard: len(c.sortie.Radio), goals: slices.Clone(c.sortie.Goals())}
	c.shocks, c.worth, c.displays = shocks{}, worthWatch{}, [displayCount]failure{}
	c.Switches = newSwitches(c.self.Machine)
	c.runDisplays()
}

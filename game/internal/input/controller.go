package input

import (
	"maps"
	"slices"

	"scrapsiege/internal/geom"
)

// Reading is one pad or joystick at one moment.
type Reading struct {
	Device  Device
	Buttons []Control // its own that are down
	Axes    map[Control]float32

	// Mapped is set if the system also presents it as a standard pad. The two below are then that Pad's.
	Mapped     bool
	PadButtons []Control
	PadAxes    map[Control]float32 // only those that it has
}

// flightGear reports whether a mapped device is really a stick or a throttle: it is given one thumbstick, and has more axes.
func (r Reading) flightGear() bool { return len(r.PadAxes) == 2 && len(r.Axes) > 2 }

// Controller follows one pad or joystick. A mapped device reports most controls twice, as its own and as the
// Pad's, and the system does not say which are twins. Controller offers all of them, but each under one name:
// a real pad's as the Pad's, and flight gear's as its own once the player has bound it so.
type Controller struct {
	last  Reading
	twins map[Control]Control // the device's own axis behind each of the Pad's, once it has been seen
	alone []Control           // a real pad's own buttons that are down, and have had none of the Pad's with them
	muted []Control           // flight gear's Pad buttons that do nothing until they are released
}

// Report adds a reading to a snapshot.
func (c *Controller) Report(s *Snapshot, r Reading, bindings *Bindings) {
	if s.Axes == nil {
		s.Axes = map[Control]float32{}
	}
	s.Devices = append(s.Devices, r.Device)
	maps.Copy(s.Axes, r.Axes)
	if !r.Mapped {
		s.Down = append(s.Down, r.Buttons...)
		return
	}
	s.Devices = append(s.Devices, Pad)
	c.findTwins(r)
	if r.flightGear() {
		c.reportGearButtons(s, r, bindings)
	} else {
		c.reportPadButtons(s, r, bindings)
	}
	for axis, value := range r.PadAxes {
		switch twin, found := c.twins[axis]; {
		case found && bindings.uses(twin):
			value = 0
		case found && !r.flightGear():
			delete(s.Axes, twin)
		}
		if geom.Abs(value) >= geom.Abs(s.Axes[axis]) { // of several pads, the one that is pushed furthest speaks
			s.Axes[axis] = value
		}
	}
	c.last = r
}

// sameTravel is the most by which two readings of one axis differ.
const sameTravel = .001

// findTwins pairs each of the Pad's axes with the only one of the device's own that is pushed as far.
func (c *Controller) findTwins(r Reading) {
	const pushed = .1
	if c.twins == nil {
		c.twins = map[Control]Control{}
	}
	for axis, value := range r.PadAxes {
		if geom.Abs(value) < pushed {
			continue
		}
		var alike []Control
		for own, ownValue := range r.Axes {
			// An axis that has not moved may be a trigger, resting at the end of its travel.
			if geom.Abs(geom.Abs(ownValue)-geom.Abs(value)) < sameTravel && ownValue != c.last.Axes[own] {
				alike = append(alike, own)
			}
		}
		if len(alike) == 1 {
			c.twins[axis] = alike[0]
		}
	}
}

// reportPadButtons gives a real pad's buttons as the Pad's. One of its own that is not bound, such as a paddle,
// is given as a tap when it comes up: only then is it known to have no twin, since a trigger's two go down apart.
func (c *Controller) reportPadButtons(s *Snapshot, r Reading, bindings *Bindings) {
	s.Down = append(s.Down, r.PadButtons...)
	for _, button := range c.alone {
		if !slices.Contains(r.Buttons, button) {
			s.Down = append(s.Down, button)
		}
	}
	var alone []Control
	for _, button := range r.Buttons {
		fresh := c.last.Mapped && !slices.Contains(c.last.Buttons, button)
		switch {
		case bindings.uses(button):
			s.Down = append(s.Down, button)
		case len(r.PadButtons) == 0 && (fresh || slices.Contains(c.alone, button)):
			alone = append(alone, button)
		}
	}
	c.alone = alone
}

// reportGearButtons gives flight gear's own buttons first, so that they are what is bound. The Pad's go on working
// unless what pressed them is bound by its own name: a button that went down with them, or else an axis.
func (c *Controller) reportGearButtons(s *Snapshot, r Reading, bindings *Bindings) {
	s.Down = append(s.Down, r.Buttons...)
	causes := slices.DeleteFunc(slices.Clone(r.Buttons), func(b Control) bool { return slices.Contains(c.last.Buttons, b) })
	if len(causes) == 0 {
		for axis, value := range r.Axes {
			if value != c.last.Axes[axis] {
				causes = append(causes, axis)
			}
		}
	}
	var muted []Control
	for _, button := range r.PadButtons {
		fresh := !slices.Contains(c.last.PadButtons, button)
		if slices.Contains(c.muted, button) || fresh && slices.ContainsFunc(causes, bindings.uses) {
			muted = append(muted, button)
		} else {
			s.Down = append(s.Down, button)
		}
	}
	c.muted = muted
}

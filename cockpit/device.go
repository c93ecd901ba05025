package cockpit

import (
	"slices"

	"scrapsiege/herc"
)

// DeviceIn returns the cockpit's name for a section that houses a device, and "" for any other.
func DeviceIn(c *herc.Chassis, s herc.Section) string {
	switch {
	case c.Bulwark != nil && slices.Contains(c.Bulwark.In, s):
		return "GENERATOR"
	case c.Jammer != nil && slices.Contains(c.Jammer.In, s):
		return "JAMMER"
	case c.Designator != nil && slices.Contains(c.Designator.In, s):
		return "MAST"
	case c.Winch != nil && slices.Contains(c.Winch.In, s):
		return "WINCH"
	}
	return ""
}

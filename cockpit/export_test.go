package cockpit

// WorthOf is what the target page and the brackets show.
var WorthOf = worthOf

// Objective is what the strip shows between notices.
func (c *Cockpit) Objective() string { return c.objective() }

// StripWidth is the room that it has.
func (c *Cockpit) StripWidth() int { return c.Layout.strip().Dx() }

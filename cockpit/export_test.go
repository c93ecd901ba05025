package cockpit

// WorthOf is what the target page and the brackets show.
var WorthOf = worthOf

// Objective is what the strip shows between notices.
func (c *Cockpit) Objective() string { return c.objective() }

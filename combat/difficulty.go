package combat

import "scrapsiege/internal/fixed"

// ShotScale returns what every shot of the company's is multiplied by.
func (d Difficulty) ShotScale() fixed.Q10 { return d.factor() }

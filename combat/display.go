package combat

import "scrapsiege/internal/fixed"

// Display returns the stream for smoke variants and display failure. Drawing on it cannot change the battle.
func (b *Battle) Display() *fixed.Stream { return &b.display }

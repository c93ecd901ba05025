package assets

import (
	"scrapsiege/cockpit"
	"scrapsiege/internal/art/panel"
)

// Panel is metalwork for a menu.
type Panel struct {
	Castings []panel.Casting `toml:"castings"`
}

func (l *Library) loadPanels() {
	l.Panels = loadAll(l.source, "panels", func(_ string, p *Panel) error { return panel.Check(p.Castings) })
}

func (l *Library) loadCockpits() {
	l.Cockpits = loadAll(l.source, "cockpits", func(_ string, layout *cockpit.Layout) error { return layout.Check() })
}

package assets

import (
	"fmt"

	"scrapsiege/cockpit"
	"scrapsiege/internal/relief"
)

// Panel is metalwork for a menu.
type Panel struct {
	Castings []relief.Casting `toml:"castings"`
}

func (l *Library) loadPanels() (err error) {
	l.Panels, err = readAll(l.source, "panels", func(_ string, p *Panel) error { return relief.Check(p.Castings) })
	return err
}

func (l *Library) loadCockpits() (err error) {
	l.Cockpits, err = readAll(l.source, "cockpits", func(_ string, layout *cockpit.Layout) error { return layout.Check() })
	if err != nil {
		return err
	}
	for _, chassis := range l.ChassisList() {
		if chassis.Playable && l.Cockpits[chassis.Cockpit] == nil {
			return l.source.blame("chassis", chassis.ID, fmt.Errorf("no cockpit is called %q", chassis.Cockpit))
		}
	}
	return nil
}

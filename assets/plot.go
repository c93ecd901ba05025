package assets

import "scrapsiege/internal/data/campaignfile"

func (l *Library) loadPlot() {
	catalogue := campaignfile.Catalogue{
		Mission:         func(id string) bool { return l.Missions[id] != nil },
		PlayableChassis: func(id string) bool { return l.Chassis[id] != nil && l.Chassis[id].Playable },
		Tableau:         func(id string) bool { return l.Tableaux[id] != nil },
	}
	l.Plot = load(l.source, ".", "campaign", func(p *campaignfile.Plot) error {
		p.FillIDs()
		return p.Check(catalogue)
	})
}

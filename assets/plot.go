package assets

import "scrapsiege/internal/plot"

func (l *Library) loadPlot() (err error) {
	if l.Plot, err = read[plot.Plot](l.source, ".", "campaign"); err != nil {
		return err
	}
	return l.source.blame(".", "campaign", l.Plot.Check(plot.Catalogue{
		Mission:         func(id string) bool { return l.Missions[id] != nil },
		PlayableChassis: func(id string) bool { return l.Chassis[id] != nil && l.Chassis[id].Playable },
		Tableau:         func(id string) bool { return l.Tableaux[id] != nil },
	}))
}

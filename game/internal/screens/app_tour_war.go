package screens

import (
	"scrapsiege/combat/ai"
	"scrapsiege/game/internal/campaign"
)

// visitVeterans opens a campaign whose first wingmate is owed a perk, and which has lost two others.
func visitVeterans(a *App) *war {
	const dead = 2
	w := visitWar(a)
	if len(w.Company.Crew) == 0 {
		return w
	}
	first := &w.Company.Crew[0]
	first.Skill = min(first.Skill+1, ai.Ace)
	fall := campaign.Fall{Mission: a.lib.FirstMission().ID, Mourner: first.Name}
	if len(w.Met) > 0 {
		fall.By = w.Met[0]
	}
	for _, pilot := range a.lib.Plot.Pilots {
		if w.Company.Wingmate(pilot.Name) == nil && pilot.Joins == nil && len(w.Company.Fallen()) < dead {
			w.Company.Crew = append(w.Company.Crew, campaign.Wingmate{Name: pilot.Name, Skill: pilot.Skill, Sorties: 4, Kills: 3, Scarred: true, Dead: true, Fell: fall})
		}
	}
	return w
}

func visitPromotion(a *App) {
	if w := visitVeterans(a); len(w.Company.Crew) > 0 {
		a.routes.openDossier(w, w.Company.Crew[0].Name)
	}
}

// visitCheckpoint withdraws from a mission that has passed one.
func visitCheckpoint(a *App) {
	autoplaySortie(a, 0, func(sc *sortieScreen) {
		if draft, err := sc.recorder.Draft(); err == nil {
			sc.checkpoint = &checkpoint{draft: draft}
		}
		sc.session.Sortie.Abort()
		sc.finish()
	})
}

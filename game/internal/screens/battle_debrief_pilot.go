package screens

import (
	"fmt"

	"scrapsiege/combat/mission"
	"scrapsiege/game/internal/ui"
	"scrapsiege/render"
)

// drawPilotReport lays the objectives over the foot of the window, and writes how the squad fought on the desk.
func drawPilotReport(kit *ui.Kit, f *render.Frame, sortie *mission.Sortie) {
	const margin = 3
	goals, box, rows := sortie.Goals(), ui.Window.Inset(margin), 0
	for i := range goals {
		rows += goalHeight(kit.Small.Font, &goals[i], box.Dx())
	}
	box = bottomRows(box, min(rows, box.Dy()))
	f.Darken(box.Inset(-margin), .22)
	listGoals(kit, f, box, goals, true)

	desk, score, plain := ui.Desk, &sortie.Score, kit.Small.In(ui.Plain)
	for _, a := range sortie.Actors[:1+len(sortie.Wingmates())] {
		name := "You"
		if a != sortie.Player {
			name = elided(kit, a.CallSign(), desk.Dx()/2)
		}
		kit.Row(f, &desk, kit.Small.In(ui.Friend), name, countOf(sortie.Kills(a), "kill"))
	}
	desk.Min.Y += 2
	kit.Row(f, &desk, plain, "Accuracy", fmt.Sprintf("%d%% of %s", score.Accuracy(), countOf(score.Shots, "shot")))
	armour := max(figuresOf(sortie.Player.Chassis).armour, 1)
	kit.Row(f, &desk, plain, "Armour lost", fmt.Sprintf("%d%% to %s", (int(score.ArmourLost)*100+armour-1)/armour, countOf(score.HitsTaken, "hit")))
	if score.FriendlyHits > 0 {
		plain.Ink = ui.Warning
	}
	kit.Row(f, &desk, plain, "Friendly fire", countOf(score.FriendlyHits, "hit"))
}

// countOf returns a number with a noun whose plural ends in s.
func countOf(n int32, noun string) string {
	if n != 1 {
		noun += "s"
	}
	return ui.FormatInt(n) + " " + noun
}

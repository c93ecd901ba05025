package screens

import (
	"time"

	"scrapsiege/combat"
	"scrapsiege/game/internal/bestwars"
	"scrapsiege/internal/front"
)

// tourCode is that of the open war in pictures.
var tourCode = front.Code{Seed: front.ShortSeed(1)}

// playOnPaper plays a turn of an open war without flying its mission, which is the first on offer and is won.
func playOnPaper(w *war) {
	w.War().Conclude(front.Outcome{Mission: w.Front.Offers[0].Request.ID, Won: true})
	w.Towns = w.Front.Towns()
}

// visitFront opens an open war that is a few turns old.
func visitFront(a *App) *frontRoom {
	const turns = 4
	w := a.routes.startOpenWar("Driver", tourCode, a.settings.Difficulty)
	for !w.Front.Over() && w.Front.Turn < turns {
		playOnPaper(w)
	}
	w.MarkTold()
	room := a.nav.top().(*frontRoom)
	room.takeStock()
	return room
}

// visitTurn begins to show the moves of a turn.
func visitTurn(a *App) {
	if room := visitFront(a); !room.Front.Over() {
		playOnPaper(room.war)
		room.step(a.ctx)
	}
}

// visitBestWars shows a table of its own, and leaves the player's alone.
func visitBestWars(a *App) {
	var table bestwars.Table
	for i, pilot := range a.lib.Plot.Pilots {
		n := int32(i)
		table.Results = append(table.Results, bestwars.Result{
			War: pilot.Name, Name: pilot.Name, Code: front.Code{Seed: front.ShortSeed(uint64(i + 1)), Options: front.Options(i % 3)},
			Difficulty: combat.Hardest - combat.Difficulty(i%3), Won: i < 3, Missions: 17 + n%9, Score: front.Score(18_450 / (n + 1)),
			Date: time.Date(2026, time.March, 1+3*i, 12, 0, 0, 0, time.UTC),
		})
	}
	a.nav.push(newBestWarList(a.nav, a.routes, table, nil, bestwars.Result{}))
}

package screens

import (
	"fmt"

	"scrapsiege/assets"
	"scrapsiege/combat/mission"
	"scrapsiege/game/internal/campaign"
	"scrapsiege/game/internal/sound"
	"scrapsiege/game/internal/ui"
	"scrapsiege/internal/data/campaignfile"
)

// headquarters is what the written campaign's war room and an open war's front have in common: the running of the company.
type headquarters struct {
	lib      *assets.Library
	nav      *navigator
	dialogs  *prompter
	saver    *saver
	exporter *exporter
	routes   headquartersRoutes

	*war
	ended    bool // its ending has been shown
	exported int  // how many missions had been played at the last export since the game started
}

type headquartersRoutes interface {
	openOptions()
	playScenes(titles []string, scenes []campaignfile.Scene, music sound.Piece, then func())
	openOrders(w *war, m *mission.Mission)
	openBay(w *war)
	openCrew(w *war)
}

func (h *headquarters) bayItem() ui.Item {
	return ui.Item{Label: "Service bay", Hint: h.readiness(campaign.Targets[0]), Choose: func() { h.routes.openBay(h.war) }}
}

// recordItems are those that leave the company as it is.
func (h *headquarters) recordItems() []ui.Item {
	return []ui.Item{
		h.difficultyItem(),
		h.saveItem(),
		h.exportItem(),
		{Label: "Settings", Choose: h.routes.openOptions},
		{Label: "Leave", Hint: "The campaign saves itself after every mission and every change.", Choose: h.nav.pop},
	}
}

// endedItems take the place of the offers once the war is over.
func (h *headquarters) endedItems() []ui.Item {
	return []ui.Item{{Label: "The war is over", Heading: true}, {Label: "See the ending again", Choose: func() { h.ended = false }}}
}

func (h *headquarters) crewItem() ui.Item {
	item := ui.Item{Label: "Crew", Hint: "Who drives for you, and how they have done.", Choose: func() { h.routes.openCrew(h.war) }}
	if notice := h.perkNotice(); notice != "" {
		item.Value, item.Ink, item.Hint = "Perk to choose", ui.Friend, notice
	}
	return item
}

func (h *headquarters) difficultyItem() ui.Item {
	chosen := h.Difficulty
	item := difficultyItem(&chosen, func() {
		if h.SetDifficulty(chosen) {
			h.save(h.saver)
		}
	})
	item.Disabled = h.Ironman || h.Over()
	if h.Ironman {
		item.Hint = "Fixed in ironman. " + item.Hint
	}
	return item
}

func (h *headquarters) exportItem() ui.Item {
	item := ui.Item{Label: "Export", Hint: "Write the campaign to a file that opens on the desktop or in a browser.", Choose: func() {
		h.exported = len(h.Results)
		h.exporter.exportSave(h.snapshot())
	}}
	if len(h.Results) > h.exported && h.saver.atRisk() {
		item.Value, item.Ink, item.Hint = "Advised", ui.Money, "This browser may clear its storage, and your saves with it. An export is safe from that."
	}
	return item
}

func (h *headquarters) saveItem() ui.Item {
	if h.Ironman {
		return ui.Item{Label: "Save as...", Hint: "An ironman campaign has one save.", Disabled: true}
	}
	return ui.Item{Label: "Save as...", Hint: "Keep this moment under a name.", Choose: func() {
		h.dialogs.askName("Save as", fmt.Sprint("Mission ", len(h.Results)+1), func(label string) {
			if err := h.saver.saveAs(label, h.war); err != nil {
				h.dialogs.report(fmt.Errorf("%s cannot be saved: %w", label, err))
				return
			}
			h.dialogs.ask("Saved", label+" is among your saved games.", ui.Item{Label: "Go on"})
		})
	}}
}

// playEnding shows the scene of a war that is over, and then calls a function.
func (h *headquarters) playEnding(then func()) {
	ending := h.lib.Plot.Ending(h.Ending)
	h.ended = true
	h.routes.playScenes([]string{ending.Title}, []campaignfile.Scene{ending.Scene}, musicFor(ending.Victory), then)
}

// account sums up the war, a figure to a line.
func (w *war) account() string {
	won, wrecks, whole, earned := w.Totals()
	return fmt.Sprintf("Missions won: %d of %d\nWrecks brought home: %d, and %d of them whole\nSalvage earned: %s\nTowns standing: %d\nDrivers lost: %d",
		won, len(w.Results), wrecks, whole, ui.FormatInt(earned), w.Towns, len(w.Company.Fallen()))
}

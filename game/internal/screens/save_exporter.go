package screens

import (
	"fmt"

	"scrapsiege/combat/mission"
	"scrapsiege/game/internal/campaign"
	"scrapsiege/game/internal/ui"
)

// exporter hands files to the player, and says where they have gone.
type exporter struct {
	host    *Host
	nav     *navigator
	dialogs *prompter
}

// export hands a file to the player.
func (e *exporter) export(name string, content []byte) {
	told, err := e.host.Exchange.Export(name, content)
	if err != nil {
		e.dialogs.report(fmt.Errorf("%s cannot be exported: %w", name, err))
		return
	}
	e.dialogs.ask("Exported", told, ui.Item{Label: "Go on"})
}

func (e *exporter) exportSave(save campaign.Save) {
	now := e.host.Now()
	if save.SavedAt.IsZero() {
		save.SavedAt = now.UTC()
	}
	if file, err := save.Encode(); !e.dialogs.report(err) {
		e.export(now.Format("scrapsiege-20060102-150405.json"), file)
	}
}

// exportUnsaved hands the player the game in play, with its mission if there is one.
func (e *exporter) exportUnsaved() {
	var save campaign.Save
	if w := e.nav.war(); w != nil {
		save = w.snapshot()
	}
	if sc := e.nav.sortie(); sc != nil && !sc.plan.trial {
		sc.saver.finishBackground()
		file, err := sc.recorder.Bytes()
		if e.dialogs.report(err) {
			return
		}
		save.Suspended = string(file)
		if save.Checkpoint, err = sc.checkpoint.forSave(func() {}); e.dialogs.report(err) {
			return
		}
	}
	e.exportSave(save)
}

// exportMission hands the player a generated mission as a data file.
func (e *exporter) exportMission(m *mission.Mission) {
	const advice = "# Made by Scrapsiege. To fly or change it, put it in the missions folder of a mod.\n"
	if file, err := m.Encode(); !e.dialogs.report(err) {
		e.export(fmt.Sprintf("%.48s.toml", notPlain.ReplaceAllString(m.ID, "-")), append([]byte(advice), file...))
	}
}

const saveMissionLabel = "Save as mod"

package screens

import (
	"errors"
	"fmt"

	"scrapsiege/combat/replay"
	"scrapsiege/game/internal/campaign"
	"scrapsiege/game/internal/ui"
	"scrapsiege/saves"
)

// importer stores the saves and replays that come from outside the game.
type importer struct {
	host    *Host
	kit     *ui.Kit
	nav     *navigator
	dialogs *prompter
	saver   *saver
	loader  *loader
	replays *replayArchive
}

// askForFile starts an import.
func (im *importer) askForFile() {
	const mostOffered, longestName = 5, 30
	advice, found := im.host.Exchange.Import()
	if advice == "" {
		return
	}
	var answers []ui.Item
	for _, file := range found[:min(len(found), mostOffered)] {
		answers = append(answers, ui.Item{Label: ui.Printable(fmt.Sprintf("%.*s", longestName, file.Name)), Choose: func() { im.receive(file) }})
	}
	im.dialogs.ask("Import", advice, append(answers, ui.Item{Label: "Back"})...)
}

// receive imports a file that the player has picked, or dropped on the window.
func (im *importer) receive(file File) {
	err := file.Err
	if err == nil {
		err = im.importFile(file.Content)
	}
	if err != nil {
		im.dialogs.report(fmt.Errorf("%.60s cannot be imported: %w", file.Name, err))
	}
}

// importFile tells a save from a replay by its content, and stores it.
func (im *importer) importFile(content []byte) error {
	if replay.Is(content) {
		return im.replays.importFile(content)
	}
	if err := im.importSave(content); !errors.Is(err, saves.ErrForeign) {
		return err
	}
	return errors.New("it is neither a save nor a replay")
}

// importSave stores a save in a slot of its own, and offers to open it.
func (im *importer) importSave(file []byte) error {
	save, err := campaign.Decode(file)
	if err != nil {
		return err
	}
	entry := campaign.NewEntry(im.host.Store)
	save.SavedAt, save.Behind = im.host.Now().UTC(), false
	im.saver.invalidate()
	im.saver.finishBackground()
	err = entry.Write(save)
	open := ui.Item{Label: "Open it", Choose: func() { im.loader.open(entry) }}
	switch inSortie := im.nav.sortie() != nil; {
	case err != nil && inSortie:
		return err
	case err != nil:
		entry.Save = save
		im.dialogs.ask("Not stored", fmt.Sprintf("%s. It cannot be stored here: %v. You can still play it, and export it again.", describeSlot(im.kit, entry), err), open, ui.Item{Label: "Back"})
	case inSortie:
		im.dialogs.ask("Imported", "It is among your saved games.", ui.Item{Label: "Go on"})
	default:
		im.dialogs.ask("Imported", describeSlot(im.kit, entry), open, ui.Item{Label: "Later"})
	}
	return nil
}

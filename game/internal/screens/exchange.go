package screens

import (
	"errors"
	"fmt"

	"scrapsiege/combat/replay"
	"scrapsiege/game/internal/ui"
	"scrapsiege/saves"
)

// File is one that has come from outside the game.
type File struct {
	Name    string
	Content []byte
	Err     error // why it could not be read
}

// Exchange carries saves and replays into and out of the game.
type Exchange interface {
	// Export hands a file to the player, and says where it has gone.
	Export(name string, content []byte) (told string, err error)
	// Import asks the player for a file, which reaches the game through Receive. If it
	// cannot ask, it returns advice, and the files that it has found by itself.
	Import() (advice string, found []File)
}

// noExchange is the Exchange of a host that has none.
type noExchange struct{}

func (noExchange) Export(string, []byte) (string, error) { return "", errors.ErrUnsupported }

func (noExchange) Import() (string, []File) { return "Nothing can be imported here.", nil }

// askForFile starts an import.
func (a *App) askForFile() {
	const mostOffered, longestName = 5, 30
	advice, found := a.host.Exchange.Import()
	if advice == "" {
		return
	}
	var answers []ui.Item
	for _, file := range found[:min(len(found), mostOffered)] {
		answers = append(answers, ui.Item{Label: ui.Printable(fmt.Sprintf("%.*s", longestName, file.Name)), Choose: func() { a.Receive(file) }})
	}
	a.dialogs.ask("Import", advice, append(answers, ui.Item{Label: "Back"})...)
}

// Receive imports a file that the player has picked, or dropped on the window.
func (a *App) Receive(file File) {
	err := file.Err
	if err == nil {
		err = a.importFile(file.Content)
	}
	if err != nil {
		a.dialogs.report(fmt.Errorf("%.60s cannot be imported: %w", file.Name, err))
	}
}

// importFile tells a save from a replay by its content, and stores it.
func (a *App) importFile(content []byte) error {
	if replay.Is(content) {
		return a.replays.importFile(content)
	}
	if err := a.importSave(content); !errors.Is(err, saves.ErrForeign) {
		return err
	}
	return errors.New("it is neither a save nor a replay")
}

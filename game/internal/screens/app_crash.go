package screens

import (
	"errors"
	"fmt"
	"runtime"
	"strings"

	"scrapsiege/game/internal/ui"
)

// Crashed is for a panic in Step or Draw. It exports a report and the replay so far, and goes
// back to the title to say where they are; saves are not touched. It returns the same words.
func (a *App) Crashed(cause string, trace []byte) (told string) {
	a.saver.finishBackground()
	stem := a.host.Now().Format("crash-20060102-150405")
	report := fmt.Sprintf("Scrapsiege %s, %s/%s, %s\nOn the screen: %v\n\n%s\n\n%s", a.host.Version, runtime.GOOS, runtime.GOARCH, runtime.Version(), a.Place(), cause, trace)
	lines := []string{"The game has hit a fault of its own. Your saves are as they were."}
	write := func(what, name string, content []byte, err error) {
		where := ""
		if err == nil {
			where, err = a.host.Exchange.Export(name, content)
		}
		if err != nil {
			where = fmt.Sprintf("That failed: %v.", err)
		}
		lines = append(lines, what+" "+where)
	}
	write("Writing a report.", stem+".txt", []byte(report), nil)
	if sc := a.nav.sortie(); sc != nil {
		file, err := sc.replaySoFar()
		write("Writing the replay so far.", stem+".replay", file, err)
	}
	a.nav.stack, *a.backdrop, a.routes.hangar, a.dialogs.notices = nil, menuBackdrop{lib: a.lib}, nil, nil
	a.routes.openTitle()
	told = strings.Join(lines, "\n")
	a.dialogs.ask("Sorry", told, ui.Item{Label: "Go on"})
	return told
}

// replaySoFar survives a battle that the crash has left in no state to be read.
func (sc *sortieScreen) replaySoFar() (file []byte, err error) {
	defer func() {
		if recover() != nil {
			err = errors.New("the battle is too damaged")
		}
	}()
	return sc.recorder.Bytes()
}

package screens

import (
	"scrapsiege/game/internal/input"
	"scrapsiege/game/internal/sound"
	"scrapsiege/game/internal/ui"
)

// menuDriver passes the player's input to menus, and plays their sounds.
type menuDriver struct {
	input  *input.State
	sound  *sound.Sound
	nav    *navigator
	marked string // the label of the item that was marked in this step
}

var menuCues = map[ui.Response]sound.Cue{ui.Moved: sound.Move, ui.Chosen: sound.Choose, ui.Adjusted: sound.Adjust, ui.Refused: sound.Refuse}

// stepOrBack steps a menu, or closes the screen if the player asks to go back.
func (m *menuDriver) stepOrBack(menu *ui.Menu, items []ui.Item) {
	if m.input.Back() && len(m.nav.stack) > 1 {
		m.sound.Cue(sound.Back)
		m.nav.pop()
		return
	}
	m.step(menu, items)
}

func (m *menuDriver) step(menu *ui.Menu, items []ui.Item) {
	response := menu.Step(m.input, items)
	if response != ui.Nothing {
		m.sound.Cue(menuCues[response])
	}
	if response != ui.Chosen {
		m.marked = menu.Current(items).Label
	}
}

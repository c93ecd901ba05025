package screens

import (
	"strconv"

	"scrapsiege/game/internal/settings"
	"scrapsiege/game/internal/ui"
)

// settingsEditor makes the menu items that change a setting, and saves each change.
type settingsEditor struct {
	settings *settings.File
	dialogs  *prompter
}

// save complains only once, since the cause seldom goes away.
func (e *settingsEditor) save() {
	if err := e.settings.Save(); err != nil && !e.dialogs.warned {
		e.dialogs.warned = true
		e.dialogs.notify(err)
	}
}

func (e *settingsEditor) toggle(label, hint string, value *bool, off, on string) ui.Item {
	item := ui.Item{Label: label, Hint: hint, Value: off, Adjust: func(int) { *value = !*value; e.save() }}
	if *value {
		item.Value = on
	}
	return item
}

func (e *settingsEditor) scale(label, hint string, value *int, least, most int) ui.Item {
	set := func(to int) {
		*value = max(least, min(to, most))
		e.save()
	}
	return ui.Item{
		Label: label, Hint: hint, Value: strconv.Itoa(*value),
		Slider: &ui.Slider{Value: *value, Least: least, Most: most, Set: set}, Adjust: func(step int) { set(*value + step) },
	}
}

func (e *settingsEditor) difficultyItem() ui.Item {
	return difficultyItem(&e.settings.Difficulty, e.save)
}

package settings

import (
	"bytes"
	"encoding/json"
	"slices"

	"scrapsiege/game/internal/input"
)

// merge makes in a file the changes from before to now, and adds the keys that it lacks. All else in it stays.
func merge(file, before, now *node) {
	switch {
	case now.isObject() && file.isObject():
		for _, member := range now.members {
			stored, earlier := file.member(member.key), before.member(member.key)
			if stored == nil {
				file.members = append(file.members, member)
			} else {
				merge(stored, earlier, member)
			}
		}
	case bytes.Equal(before.text(), now.text()):
	default:
		if !mergeFits(file, before, now) && !mergeControls(file, before, now) {
			file.assign(now)
		}
	}
}

// mergeControls merges an action's controls column by column, since its key and its pad button are
// separate choices. It reports false if the values are not lists of controls that both sides have changed.
func mergeControls(file, before, now *node) bool {
	var stored, earlier, chosen []input.Control
	if json.Unmarshal(file.text(), &stored) != nil || json.Unmarshal(before.text(), &earlier) != nil ||
		json.Unmarshal(now.text(), &chosen) != nil || slices.Equal(stored, earlier) {
		return false
	}
	merged := []input.Control{}
	for column := range input.ColumnCount {
		if slices.Equal(inColumn(earlier, column), inColumn(chosen, column)) {
			merged = append(merged, inColumn(stored, column)...)
		} else {
			merged = append(merged, inColumn(chosen, column)...)
		}
	}
	file.value, _ = json.Marshal(merged) // any strings can be written
	return true
}

func inColumn(controls []input.Control, column input.Column) []input.Control {
	return slices.DeleteFunc(slices.Clone(controls), func(c input.Control) bool { return c.Column() != column })
}

package cockpit

import (
	"testing"

	"scrapsiege/herc"
)

func TestTheBlankingPlateCoversOnlyRowsWithNoMount(t *testing.T) {
	layout := Layout{Weapons: Place{10, 20}}
	for mounts := 1; mounts <= int(herc.SlotCount); mounts++ {
		used, blank := layout.gunRows(mounts)
		if used.Min != layout.weapons().Min || (used.Dy()+1)/rowHeight != mounts {
			t.Errorf("%d mounts get the rows %v", mounts, used)
		}
		if blank.Overlaps(used) || !blank.In(layout.weapons()) || blank.Empty() != (mounts == int(herc.SlotCount)) {
			t.Errorf("%d mounts get the plate %v", mounts, blank)
		}
	}
}

package screens

import (
	"cmp"
	"errors"
	"fmt"

	"scrapsiege/game/internal/campaign"
	"scrapsiege/game/internal/ui"
	"scrapsiege/saves"
)

// war is a campaign in play, and the slot that it saves itself to.
type war struct {
	*campaign.Campaign
	autosave *campaign.Entry
	// choosing is set while the player decides whether a loss stands. The slot holds the lost mission until then.
	choosing bool
	lastSaid map[string]string // by each wingmate, at the last aftermath since the war was opened
}

func (w *war) snapshot() campaign.Save { return campaign.Save{Campaign: new(w.Clone())} }

// save writes the autosave. If that fails the player is told, and saver.unsaved says why.
func (w *war) save(s *saver) {
	if !w.choosing {
		_ = s.store(w.autosave, w.snapshot())
	}
}

func timeOf(entry *campaign.Entry) string { return entry.SavedAt.Local().Format("2 Jan 15:04") }

// describeSlot says in a line what a slot holds.
func describeSlot(kit *ui.Kit, entry *campaign.Entry) string { return slotDescriptions(kit, entry)[0] }

// slotDescriptions lists ways to say what a slot holds, from the fullest to the shortest.
func slotDescriptions(kit *ui.Kit, entry *campaign.Entry) []string {
	switch {
	case errors.Is(entry.Fault, saves.ErrNewer):
		return []string{entry.File() + " is from a newer version", "From a newer version"}
	case entry.Fault != nil:
		return []string{entry.File() + " is damaged", "Damaged"}
	case entry.Campaign == nil:
		header := entry.Mission()
		name, clock := elided(kit, cmp.Or(header.Name, "A mission"), 150), ui.Clock(header.Updates)
		return []string{name + ", left at " + clock, name + ", " + clock, name}
	}
	c := entry.Campaign
	pilot, mission := ui.Printable(c.Pilot), fmt.Sprint("mission ", len(c.Results)+1)
	if c.Ending != "" {
		return []string{pilot + ": the war is over", pilot + ": ended", pilot}
	}
	ways := []string{fmt.Sprintf("%s: chapter %d, %s", pilot, c.Chapter+1, mission), pilot + ": " + mission, pilot}
	if c.Front != nil {
		mission = fmt.Sprint("turn ", c.Front.Turn+1)
		ways = []string{fmt.Sprintf("%s: war %v, %s", pilot, c.Front.Code, mission), pilot + ": " + mission, pilot}
	}
	if entry.Suspended != "" {
		return []string{ways[0] + ", in the cockpit", pilot + ": in " + mission, pilot}
	}
	return ways
}

// elided returns a name from a player or a file, with an ellipsis if it is too long for width pixels of the small font.
func elided(kit *ui.Kit, name string, width int) string {
	return ui.Elide(ui.Printable(name), kit.Small.Font, width)
}

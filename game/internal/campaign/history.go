package campaign

import "slices"

// History is the company before each job in the bay, and after each that has been undone. The nearest is last in both.
type History struct {
	Undo, Redo []Company
}

// maxHistory is how many steps can be undone. Beyond it the oldest merge, so that the last step back is always to the homecoming.
const maxHistory = 100

func (h History) clone() History {
	cloneAll := func(companies []Company) (clones []Company) {
		for _, company := range companies {
			clones = append(clones, company.clone())
		}
		return clones
	}
	return History{cloneAll(h.Undo), cloneAll(h.Redo)}
}

// note records a job, unless it has changed nothing.
func (h *History) note(before, after *Company) {
	if before.Salvage == after.Salvage && before.Lead == after.Lead && slices.Equal(before.Bays, after.Bays) && slices.Equal(before.Stock, after.Stock) &&
		slices.Equal(before.Spares, after.Spares) {
		return
	}
	h.Undo, h.Redo = append(h.Undo, *before), nil
	if len(h.Undo) > maxHistory {
		h.Undo = slices.Delete(h.Undo, 1, 2)
	}
}

// CanUndo reports whether anything has been done since the last mission.
func (c *Campaign) CanUndo() bool { return len(c.History.Undo) > 0 }

// CanRedo reports whether anything has been undone since the last job.
func (c *Campaign) CanRedo() bool { return len(c.History.Redo) > 0 }

// Undo takes back the last job, if there is one.
func (c *Campaign) Undo() { c.travel(&c.History.Undo, &c.History.Redo) }

// Redo does again the last job that was undone, if there is one.
func (c *Campaign) Redo() { c.travel(&c.History.Redo, &c.History.Undo) }

func (c *Campaign) travel(ahead, behind *[]Company) {
	last := len(*ahead) - 1
	if last < 0 {
		return
	}
	*behind = append(*behind, c.Company)
	c.Company, *ahead = (*ahead)[last], (*ahead)[:last]
	c.noteMods(c.followsMod())
}

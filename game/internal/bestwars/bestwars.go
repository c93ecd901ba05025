// Package bestwars keeps the best results of the open wars that have been finished here.
package bestwars

import (
	"cmp"
	"encoding/binary"
	"fmt"
	"hash/fnv"
	"slices"
	"time"
	"unicode/utf8"

	"scrapsiege/combat"
	"scrapsiege/game/internal/campaign"
	"scrapsiege/internal/data/validate"
	"scrapsiege/internal/front"
)

// Kept is how many results the table holds of ordinary wars, and again of endless ones.
const Kept = 10

// Result is how one war ended.
type Result struct {
	War        string            `json:"war"` // tells it from every other
	Name       string            `json:"name"`
	Code       front.Code        `json:"code"`
	Difficulty combat.Difficulty `json:"difficulty"`
	Won        bool              `json:"won"`
	Cores      int32             `json:"cores,omitempty"` // that an endless war took
	Missions   int32             `json:"missions"`
	Score      front.Score       `json:"score"`
	Date       time.Time         `json:"date"`
}

// ResultOf returns that of an open war which is over. The war is known by its battles, which nothing done afterwards changes.
func ResultOf(c *campaign.State, now time.Time) Result {
	f := c.Front
	record := fmt.Appendf(nil, "%s %v", c.Pilot, f.Code)
	for _, r := range c.Results {
		record = binary.BigEndian.AppendUint64(append(record, r.Mission...), r.Hash)
	}
	sum := fnv.New64a()
	_, _ = sum.Write(record) // writing to a hash cannot fail
	return Result{
		War: fmt.Sprintf("%016x", sum.Sum64()), Name: c.Pilot, Code: f.Code, Difficulty: c.Difficulty,
		Won: f.Won(), Cores: f.District, Missions: f.Turn, Score: f.Score, Date: now.UTC().Truncate(time.Second),
	}
}

// Endless reports which of the two lists the result belongs in.
func (r *Result) Endless() bool { return r.Code.Options.Has(front.Endless) }

// Table is the content of the file.
type Table struct {
	Results []Result `json:"results"`
}

// Best returns the results of ordinary wars or of endless ones, the highest score first. Of equals the earlier is first.
func (t Table) Best(endless bool) []Result {
	best := slices.DeleteFunc(slices.Clone(t.Results), func(r Result) bool { return r.Endless() != endless })
	slices.SortStableFunc(best, func(a, b Result) int { return cmp.Compare(b.Score, a.Score) })
	return best[:min(len(best), Kept)]
}

// Place returns that of a war in its list, from 1, or 0 if it is not there.
func (t Table) Place(of Result) int {
	return 1 + slices.IndexFunc(t.Best(of.Endless()), func(r Result) bool { return r.War == of.War })
}

func (t Table) with(r Result) Table {
	t.Results = append(slices.Clip(t.Results), r)
	return Table{slices.Concat(t.Best(false), t.Best(true))}
}

func (t Table) check() error {
	var faults validate.List
	validate.Range(&faults, "its count of results", len(t.Results), 0, 2*Kept)
	for _, r := range t.Results {
		validate.Range(&faults, "the length of a name", utf8.RuneCountInString(r.Name), 1, campaign.MaxName)
		validate.Range(&faults, "a difficulty", r.Difficulty, combat.Easiest, combat.Hardest)
		faults.That(min(r.Cores, r.Missions, int32(r.Score)) >= 0, "a result is impossible")
	}
	return faults.Err()
}

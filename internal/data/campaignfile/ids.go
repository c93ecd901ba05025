package campaignfile

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"unicode"

	"scrapsiege/internal/data/validate"
)

// FillIDs gives an id to each chapter and step that has none: a chapter's from its title, and a step's
// from its first mission. Neither depends on a place in a list, so they hold when the lists change.
func (p *Plot) FillIDs() {
	chapters, steps := idSet{}, idSet{}
	for _, chapter := range p.Chapters {
		chapters[chapter.ID] = true
		for _, step := range chapter.Steps {
			steps[step.ID] = true
		}
	}
	for i := range p.Chapters {
		chapter := &p.Chapters[i]
		if chapter.ID == "" {
			chapter.ID = chapters.claim(cmp.Or(slug(chapter.Title), "chapter"))
		}
		for j := range chapter.Steps {
			if step := &chapter.Steps[j]; step.ID == "" && len(step.Offers) > 0 {
				step.ID = steps.claim(step.Offers[0].Mission)
			}
		}
	}
}

// idSet is the ids that are taken.
type idSet map[string]bool

// claim takes an id, with a number added if it has been taken already.
func (s idSet) claim(stem string) string {
	id := stem
	for n := 2; s[id]; n++ {
		id = fmt.Sprint(stem, "-", n)
	}
	s[id] = true
	return id
}

// slug turns "The Orchard Country" into "the-orchard-country".
func slug(title string) string {
	words := strings.FieldsFunc(strings.ToLower(title), func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) })
	return strings.Join(words, "-")
}

func (p *Plot) checkIDs(faults *validate.List) {
	chapters, steps := idSet{}, idSet{}
	for i, chapter := range p.Chapters {
		faults := faults.At(fmt.Sprint("chapter ", i+1))
		faults.At("id").That(chapter.ID == "" || !chapters[chapter.ID], "two chapters have the id %q", chapter.ID)
		chapters[chapter.ID] = true
		for j, step := range chapter.Steps {
			faults.At(fmt.Sprint("step ", j+1)).That(step.ID == "" || !steps[step.ID], "two steps have the id %q", step.ID)
			steps[step.ID] = true
		}
	}
}

// ChapterIndex returns the index of the chapter with an id, or -1.
func (p *Plot) ChapterIndex(id string) int {
	return slices.IndexFunc(p.Chapters, func(c Chapter) bool { return c.ID == id })
}

// Offer returns the step's offer of a mission, or nil.
func (s *Step) Offer(mission string) *Offer {
	if i := slices.IndexFunc(s.Offers, func(o Offer) bool { return o.Mission == mission }); i >= 0 {
		return &s.Offers[i]
	}
	return nil
}

package assets

import (
	"cmp"
	"strings"

	"scrapsiege/internal/art/storyart"
)

// strangerPortrait is the file that stands in for a speaker who has none.
const strangerPortrait = "stranger"

func (l *Library) loadStoryArt() {
	l.Sprites = loadAll(l.source, "sprites", func(_ string, s *storyart.Sprite) error { return s.Prepare() })
	l.portraits = loadAll(l.source, "portraits", func(id string, p *storyart.Portrait) error { return p.Prepare(id) })
	catalogue := storyart.Catalogue{Chassis: l.Chassis, Sprites: l.Sprites, Environments: l.Environments(), Models: l.source.ids("models")}
	l.Tableaux = loadAll(l.source, "tableaux", func(_ string, t *storyart.Tableau) error { return t.Check(catalogue) })
	l.Continent = load(l.source, "maps", "continent", (*storyart.Map).Check)
}

// Portrait returns the face of a speaker, named in any case. One who has none is a silhouette in static.
func (l *Library) Portrait(who string) *storyart.Portrait {
	return cmp.Or(l.portraits[portraitKey(who)], l.portraits[strangerPortrait])
}

// portraitKey turns "The Tally" into "the-tally".
func portraitKey(name string) string { return strings.Join(strings.Fields(strings.ToLower(name)), "-") }

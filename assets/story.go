package assets

import (
	"cmp"
	"strings"
)

// StoryArt is the part of the library that illustrates the campaign. docs/story-art.md describes its files.
type StoryArt struct {
	Tableaux  map[string]*Tableau
	Sprites   map[string]*Sprite
	Continent *Map

	portraits map[string]*Portrait // by portraitKey
}

// strangerPortrait is the file that stands in for a speaker who has none.
const strangerPortrait = "stranger"

func (l *Library) loadStoryArt() {
	l.Sprites = loadAll(l.source, "sprites", func(_ string, s *Sprite) error { return s.prepare() })
	l.portraits = loadAll(l.source, "portraits", func(id string, p *Portrait) error { return p.prepare(id) })
	models := l.source.ids("models")
	l.Tableaux = loadAll(l.source, "tableaux", func(_ string, t *Tableau) error { return t.check(l, models) })
	l.Continent = load(l.source, "maps", "continent", (*Map).check)
}

// Portrait returns the face of a speaker, named in any case. One who has none is a silhouette in static.
func (l *Library) Portrait(who string) *Portrait {
	return cmp.Or(l.portraits[portraitKey(who)], l.portraits[strangerPortrait])
}

// portraitKey turns "The Tally" into "the-tally".
func portraitKey(name string) string { return strings.Join(strings.Fields(strings.ToLower(name)), "-") }

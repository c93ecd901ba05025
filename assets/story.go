package assets

import (
	"cmp"
	"fmt"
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

func (l *Library) loadStoryArt() (err error) {
	if l.Sprites, err = readAll(l.source, "sprites", func(_ string, s *Sprite) error { return s.prepare() }); err != nil {
		return err
	}
	l.portraits = map[string]*Portrait{}
	_, err = readAll(l.source, "portraits", func(id string, p *Portrait) error {
		key := portraitKey(id)
		if l.portraits[key] != nil {
			return fmt.Errorf("another file is also the portrait of %q", key)
		}
		l.portraits[key] = p
		return p.prepare(key)
	})
	if err != nil {
		return err
	}
	models, err := l.source.ids("models")
	if err != nil {
		return err
	}
	if l.Tableaux, err = readAll(l.source, "tableaux", func(_ string, t *Tableau) error { return t.check(l, models) }); err != nil {
		return err
	}
	if l.Continent, err = read[Map](l.source, "maps", "continent"); err != nil {
		return err
	}
	return l.source.blame("maps", "continent", l.Continent.check())
}

// Portrait returns the face of a speaker, named in any case. One who has none is a silhouette in static.
func (l *Library) Portrait(who string) *Portrait {
	return cmp.Or(l.portraits[portraitKey(who)], l.portraits[strangerPortrait])
}

// portraitKey turns "The Tally" into "the-tally".
func portraitKey(name string) string { return strings.Join(strings.Fields(strings.ToLower(name)), "-") }

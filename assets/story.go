package assets

import (
	"cmp"
	"strings"

	"scrapsiege/internal/art/storyart"
)

// Story is the art of the war between missions.
type Story struct {
	Tableaux  map[string]*storyart.Tableau
	Sprites   map[string]*storyart.Sprite
	Continent *storyart.Map

	portraits map[string]*storyart.Portrait // by portraitKey
}

// strangerPortrait is the file that stands in for a speaker who has none.
const strangerPortrait = "stranger"

// Portrait returns the face of a speaker, named in any case. One who has none is a silhouette in static.
func (s *Story) Portrait(who string) *storyart.Portrait {
	return cmp.Or(s.portraits[portraitKey(who)], s.portraits[strangerPortrait])
}

// portraitKey turns "The Tally" into "the-tally".
func portraitKey(name string) string { return strings.Join(strings.Fields(strings.ToLower(name)), "-") }

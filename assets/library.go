// Package assets holds the game's data and art, and loads and checks them with
// any mod folders laid on top. docs/data.md describes the files.
package assets

import (
	"embed"

	"scrapsiege/cockpit"
	"scrapsiege/internal/art/panel"
	"scrapsiege/render"
)

//go:embed *.toml */*.toml
var builtIn embed.FS

// Library is everything that the game is made from. Code takes only the part that it uses.
// It is not safe for concurrent use, since models and environments are baked on demand.
type Library struct {
	*Catalogue
	Art
	Sounds Sounds
}

// Art is everything that can be drawn.
type Art struct {
	Fonts
	Palette  render.Palette
	World    World
	Story    Story
	Cockpits map[string]*cockpit.Layout
	Panels   map[string]*Panel
}

// Fonts are the game's two sizes of text.
type Fonts struct{ Small, Large *render.Font }

// World is the art of a battle in three dimensions.
type World struct {
	Models       *Models
	Environments *Environments
}

// Panel is metalwork for a menu.
type Panel struct {
	Castings []panel.Casting `toml:"castings"`
}

// Package assets holds the game's data and art, and loads and checks them with
// a mod folder laid on top. docs/data.md describes the files.
package assets

import (
	"embed"
	"fmt"
	"os"

	"scrapsiege/internal/kit"
	"scrapsiege/render"
)

//go:embed *.toml */*.toml
var builtIn embed.FS

// Library is everything that the game is made from. It is not safe for concurrent use.
type Library struct {
	Palette      render.Palette
	Small, Large *render.Font

	source source
	kit    kit.Kit
	models map[string]kit.Model
	terrains
}

// Load reads the built-in data. If modFolder is not empty, its files replace
// those of the same name and add to the rest.
func Load(modFolder string) (*Library, error) {
	files := source{{builtIn, "assets"}}
	if modFolder != "" {
		if _, err := os.ReadDir(modFolder); err != nil {
			return nil, fmt.Errorf("%s: %w", modFolder, cause(err))
		}
		files = append(source{{os.DirFS(modFolder), modFolder}}, files...)
	}
	l := &Library{source: files, models: map[string]kit.Model{}}
	for _, step := range []func() error{l.loadPalette, l.loadFonts, l.loadKit, l.loadTerrains} {
		if err := step(); err != nil {
			return nil, err
		}
	}
	return l, nil
}

// Package assets holds the game's data and art, and loads and checks them with
// a mod folder laid on top. docs/data.md describes the files.
package assets

import (
	"embed"
	"fmt"
	"os"
	"path/filepath"

	"scrapsiege/cockpit"
	"scrapsiege/combat"
	"scrapsiege/combat/mission"
	"scrapsiege/herc"
	"scrapsiege/internal/kit"
	"scrapsiege/internal/plot"
	"scrapsiege/render"
)

//go:embed *.toml */*.toml
var builtIn embed.FS

// Library is everything that the game is made from. It is not safe for concurrent use.
type Library struct {
	Palette      render.Palette
	Small, Large *render.Font
	Cockpits     map[string]*cockpit.Layout
	Panels       map[string]*Panel
	Sounds       Sounds

	Rules    *combat.Rules
	Weapons  map[string]*herc.Weapon
	Chassis  map[string]*herc.Chassis // HERCs, and also vehicles and structures
	Scenery  map[string]*combat.Scenery
	Missions map[string]*mission.Mission
	Plot     *plot.Plot
	// Mod is the name of the folder that lies over the built-in data, if any.
	Mod string

	source   source
	kit      kit.Kit
	models   modelCache
	standIns map[string]kit.Model // set by Dress; they come before the cache, and are never forgotten
	terrains
	missionParts
	StoryArt
}

// Load reads the built-in data. If modFolder is not empty, its files replace
// those of the same name and add to the rest.
func Load(modFolder string) (*Library, error) {
	l := &Library{source: source{{builtIn, "assets"}}}
	steps := []func() error{l.loadPalette, l.loadFonts, l.loadKit, l.loadTerrains, l.loadRules, l.loadMachines, l.loadCockpits, l.loadPanels, l.loadSounds, l.loadMissions, l.loadStoryArt, l.loadPlot}
	if modFolder != "" {
		if _, err := os.ReadDir(modFolder); err != nil {
			return nil, fmt.Errorf("%s: %w", modFolder, cause(err))
		}
		l.Mod = filepath.Base(filepath.Clean(modFolder))
		l.source = append(source{{os.DirFS(modFolder), modFolder}}, l.source...)
		// The built-in models are checked by tests, which spares every start the time.
		steps = append(steps, l.checkModels)
	}
	for _, step := range steps {
		if err := step(); err != nil {
			return nil, err
		}
	}
	return l, nil
}

// FirstMission returns the mission that opens the campaign, or failing that the first of all.
func (l *Library) FirstMission() *mission.Mission {
	missions := l.MissionList()
	for _, m := range missions {
		if m.Campaign {
			return m
		}
	}
	return missions[0]
}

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
	"scrapsiege/internal/storyart"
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

	Plot      *plot.Plot
	Tableaux  map[string]*storyart.Tableau
	Sprites   map[string]*storyart.Sprite
	Continent *storyart.Map

	// Mods are the folders that lie over the built-in data.
	Mods []*Mod

	source   source
	kit      kit.Kit
	models   modelCache
	standIns map[string]kit.Model // set by Dress; they come before the cache, and are never forgotten
	terrains
	missionParts
	portraits map[string]*storyart.Portrait // by portraitKey
}

// Load reads the built-in data. If modFolder is not empty, its files replace
// those of the same name and add to the rest. Faults in the data come as Problems.
func Load(modFolder string) (*Library, error) {
	l, err := open(modFolder)
	if err != nil {
		return nil, err
	}
	if err := l.source.sorted().Err(); err != nil {
		return nil, err
	}
	l.source.findings = nil
	return l, nil
}

// Check returns every problem with a mod, warnings included, by file and line.
func Check(modFolder string) (Problems, error) {
	l, err := open(modFolder)
	if err != nil {
		return nil, err
	}
	l.addWarnings()
	return l.source.sorted(), nil
}

func (l *Library) addWarnings() {
	if mod := l.source.layers[0]; len(mod.paths)+mod.unedited == 0 && !mod.unread {
		l.source.add(Problem{File: mod.label, Cause: "it holds no data files", Warning: true})
	}
	l.checkTexts()
	l.checkFonts()
}

func open(modFolder string) (*Library, error) {
	if modFolder == "" {
		return assemble(newSource(nil, "")), nil
	}
	if info, err := os.Stat(modFolder); err != nil {
		return nil, fmt.Errorf("%s: %w", modFolder, cause(err))
	} else if !info.IsDir() {
		return nil, fmt.Errorf("%s: it is not a folder", modFolder)
	}
	whole, err := filepath.Abs(modFolder) // so that "." has a name
	if err != nil {
		return nil, err
	}
	s := newSource(os.DirFS(whole), modFolder)
	s.layers[0].mod.Name = filepath.Base(whole)
	return assemble(s), nil
}

// assemble loads all that is sound, each kind of file after those that it refers to.
func assemble(s source) *Library {
	l := &Library{source: s}
	for _, layer := range s.layers {
		if layer.isMod() {
			l.Mods = append(l.Mods, layer.mod)
		}
	}
	l.loadPalette()
	l.loadFonts()
	l.loadKit()
	l.loadTerrains()
	l.loadRules()
	l.loadCockpits()
	l.loadMachines()
	l.loadPanels()
	l.loadSounds()
	l.loadMissions()
	l.loadStoryArt()
	l.loadPlot()
	// The built-in models are checked by tests, which spares every start the time.
	if s.modded() {
		l.checkModels()
	}
	return l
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

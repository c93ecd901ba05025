// Package assets holds the game's data and art, and loads and checks them with
// any mod folders laid on top. docs/data.md describes the files.
package assets

import (
	"embed"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"

	"scrapsiege/cockpit"
	"scrapsiege/combat"
	"scrapsiege/combat/mission"
	"scrapsiege/herc"
	"scrapsiege/internal/art/model"
	"scrapsiege/internal/art/storyart"
	"scrapsiege/internal/data/campaignfile"
	"scrapsiege/internal/data/limits"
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

	Plot      *campaignfile.Plot
	Tableaux  map[string]*storyart.Tableau
	Sprites   map[string]*storyart.Sprite
	Continent *storyart.Map

	// Mods are the folders that lie over the built-in data, each over those before it.
	Mods []*Mod

	source      source
	thorough    bool // every mission's ground and every model is checked while loading
	kit         model.Kit
	modelChecks *modelChecks
	models      modelCache
	standIns    map[string]model.Model // set by Dress; they come before the cache, and are never forgotten
	terrains
	missionParts
	portraits map[string]*storyart.Portrait // by portraitKey
}

// Load reads the built-in data, and lays each mod folder in turn over what is there. An empty name is
// no mod. Faults in the data come as Problems. Those that take long to find are left until
// a mission or a model is wanted: see CheckMission and Model.
func Load(modFolders ...string) (*Library, error) {
	s, err := open(modFolders)
	if err != nil {
		return nil, err
	}
	l := &Library{source: s}
	l.loadFiles()
	if err := l.source.sorted().Err(); err != nil {
		return nil, err
	}
	l.source.findings = nil
	return l, nil
}

// Check returns every problem with some mods, laid as Load lays them, by file and line. It includes warnings.
func Check(modFolders ...string) (Problems, error) {
	s, err := open(modFolders)
	if err != nil {
		return nil, err
	}
	l := assemble(s)
	l.addWarnings()
	return l.source.sorted(), nil
}

func (l *Library) addWarnings() {
	for _, mod := range l.source.mods() {
		if len(mod.paths)+mod.unedited == 0 && !mod.unread {
			l.source.add(Problem{File: mod.label, Cause: "it holds no data files", Warning: true})
		}
	}
	l.checkTexts()
}

// open stacks the mods. A folder that is named twice lies where it is named last.
func open(modFolders []string) (source, error) {
	var mods []*layer // the topmost first
	var seen []os.FileInfo
	for _, folder := range slices.Backward(modFolders) {
		if folder == "" {
			continue
		}
		mod, info, err := openMod(folder)
		if err != nil {
			return source{}, fmt.Errorf("%s: %w", folder, cause(err))
		}
		if !slices.ContainsFunc(seen, func(other os.FileInfo) bool { return os.SameFile(info, other) }) {
			mods, seen = append(mods, mod), append(seen, info)
		}
	}
	if len(mods) > limits.Mods {
		return source{}, fmt.Errorf("there are %d mods; at most %d can be used together", len(mods), limits.Mods)
	}
	s := newSource(nil, "")
	for _, mod := range slices.Backward(mods) {
		s = s.under(mod)
	}
	return s, nil
}

func openMod(folder string) (*layer, os.FileInfo, error) {
	info, err := os.Stat(folder)
	if err != nil {
		return nil, nil, err
	}
	if !info.IsDir() {
		return nil, nil, errors.New("it is not a folder")
	}
	whole, err := filepath.Abs(folder) // so that "." has a name
	if err != nil {
		return nil, nil, err
	}
	mod := modLayer(os.DirFS(whole), folder)
	mod.mod.Name = filepath.Base(whole)
	return mod, info, nil
}

// assemble loads all that is sound, and looks for every fault, however long that takes.
func assemble(s source) *Library {
	l := &Library{source: s, thorough: true}
	l.loadFiles()
	l.checkModels()
	return l
}

// loadFiles loads all that is sound, each kind of file after those that it refers to.
func (l *Library) loadFiles() {
	for _, layer := range slices.Backward(l.source.mods()) {
		l.Mods = append(l.Mods, layer.mod)
	}
	l.modelChecks = newModelChecks(l.source)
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

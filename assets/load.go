package assets

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"

	"scrapsiege/internal/art/model"
	"scrapsiege/internal/data/limits"
)

// loader fills a library from a source, in which it notes the problems that it finds.
type loader struct {
	*Library
	source   source
	thorough bool // every mission's ground and every model is checked while loading
	kit      *model.Kit
	checker  *modelChecker
}

func newLoader(s source) *loader {
	l := &loader{Library: &Library{Catalogue: &Catalogue{source: s}}, source: s, kit: new(model.Kit)}
	l.checker = newModelChecker(s, l.kit)
	models := &Models{source: s, kit: l.kit, checker: l.checker}
	l.World = World{models, &Environments{source: s, palette: &l.Palette, models: models}}
	return l
}

// Load reads the built-in data, and lays each mod folder in turn over what is there. An empty name is
// no mod. Faults in the data come as Problems. Those that take long to find are left until
// a mission or a model is wanted: see Catalogue.CheckMission and Models.Model.
func Load(modFolders ...string) (*Library, error) {
	s, err := open(modFolders)
	if err != nil {
		return nil, err
	}
	l := newLoader(s)
	l.loadFiles()
	if err := l.source.sorted().Err(); err != nil {
		return nil, err
	}
	return l.Library, nil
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

func (l *loader) addWarnings() {
	for _, mod := range l.source.mods() {
		if len(mod.paths)+mod.unedited == 0 && !mod.unread {
			l.source.add(Problem{File: mod.label, Cause: "it holds no data files", Warning: true})
		}
	}
	checkTexts(l.Small, l.source.findings)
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
func assemble(s source) *loader {
	l := newLoader(s)
	l.thorough = true
	l.loadFiles()
	l.checker.checkAll()
	return l
}

// loadFiles loads all that is sound, each kind of file after those that it refers to.
func (l *loader) loadFiles() {
	for _, layer := range slices.Backward(l.source.mods()) {
		l.Mods = append(l.Mods, layer.mod)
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
	l.loadPerks()
	l.loadPlot()
	l.loadOpenWar()
}

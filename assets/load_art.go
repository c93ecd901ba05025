package assets

import (
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strings"

	"scrapsiege/cockpit"
	"scrapsiege/internal/art/model"
	"scrapsiege/internal/art/panel"
	"scrapsiege/internal/art/storyart"
	"scrapsiege/internal/art/terrain"
	"scrapsiege/internal/data/textfile"
	"scrapsiege/internal/data/validate"
	"scrapsiege/render"
)

func (l *loader) loadPalette() {
	load(l.source, ".", "palette", func(ramps *map[string][]render.Colour) error {
		const mostKeys = 32
		var faults validate.List
		for _, name := range slices.Sorted(maps.Keys(*ramps)) {
			faults.At(name).Add(new(render.Ramp).UnmarshalText([]byte(name)))
			_, twice := (*ramps)[strings.ToLower(name)]
			faults.At(name).That(!twice || name == strings.ToLower(name), "the ramp %q is given twice", name)
		}
		addLowerCaseKeys(*ramps)
		misspelt := faults.Err() != nil
		for r := range render.RampCount {
			keys, given := (*ramps)[r.String()]
			if (given || !misspelt) && validate.Range(&faults, "the count of colours in "+r.String(), len(keys), 2, mostKeys) {
				l.Palette.SetRamp(r, keys)
			}
		}
		return faults.Err()
	})
}

func (l *loader) loadKit() {
	*l.kit = model.Kit{Paints: map[string]*model.Paint{}, Shared: map[string]*model.Recipe{}, Stencil: l.Small}
	l.loadPaints()
	// Shared parts use one another, so all are read before any is judged.
	recipes := readAll[model.Recipe](l.source, "kit")
	for _, r := range recipes {
		l.kit.Shared[r.id] = r.value
		if r.value == nil {
			l.source.lose("kit", r.id)
		}
	}
	for _, r := range recipes {
		l.kit.Shared[r.id] = r.judge(l.source.findings, func(*model.Recipe) error {
			if !l.thorough {
				return nil // its faults will show in the models that use it
			}
			return l.checker.checkSharedPart(r)
		})
	}
}

type paintFile map[string]*model.Paint

func (l *loader) loadPaints() {
	files := readAll[paintFile](l.source, "paints")
	// The mods' come last, so that a clash is blamed on them.
	height := func(r *reading[paintFile]) int { return -slices.Index(l.source.layers, r.layer) }
	slices.SortStableFunc(files, func(a, b *reading[paintFile]) int { return height(a) - height(b) })
	owners := map[string]file{}
	for _, r := range files {
		if r.value == nil {
			l.source.loseNamesIn(r.file)
			continue
		}
		for name, paint := range *r.value {
			if owner, taken := owners[name]; !taken || owner.isMod() && owner.layer != r.layer {
				owners[name], l.kit.Paints[name] = r.file, paint
			}
		}
	}
	learn(l.source, "paint", l.kit.Paints)
	for _, r := range files {
		r.respell()
		r.judge(l.source.findings, func(paints *paintFile) error {
			var faults validate.List
			for _, name := range slices.Sorted(maps.Keys(*paints)) {
				owner := owners[name]
				if owner.isMod() && owner.layer != r.layer {
					continue // a later mod's paint lies over it
				}
				faults.At(name).That(owner == r.file, "the paint %q is also in another file", name)
				if !faults.Part(name, l.kit.CheckPaint((*paints)[name])) {
					l.source.lose("paints", name)
					delete(l.kit.Paints, name)
				}
			}
			return faults.Err()
		})
	}
}

// definedName matches what a line of a file of paints or patches may define.
var definedName = regexp.MustCompile(`(?m)^[ \t\[]*(?:patch\.)?([\w-]+)`)

// loseNamesIn loses all that a file seems to define, when it cannot be parsed.
func (f *findings) loseNamesIn(broken file) {
	content, _ := broken.content() // what cannot be read defines nothing
	for _, match := range definedName.FindAllSubmatch(textfile.Text(content), -1) {
		f.lose(broken.folder, string(match[1]))
	}
}

func (l *loader) loadPanels() {
	l.Panels = loadAll(l.source, "panels", func(_ string, p *Panel) error { return panel.Check(p.Castings) })
}

func (l *loader) loadCockpits() {
	l.Cockpits = loadAll(l.source, "cockpits", func(_ string, layout *cockpit.Layout) error { return layout.Check() })
}

// needModel requires the model that draws something.
func (l *loader) needModel(id string) error {
	if l.source.file("models", id).layer == nil {
		return fmt.Errorf("%w; it needs models/%s%s", validate.Unknown{Kind: "model", Name: id}, id, extension)
	}
	return nil
}

func (l *loader) loadStoryArt() {
	l.Story.Sprites = loadAll(l.source, "sprites", func(_ string, s *storyart.Sprite) error { return s.Prepare() })
	l.Story.portraits = loadAll(l.source, "portraits", func(id string, p *storyart.Portrait) error { return p.Prepare(id) })
	catalogue := storyart.Catalogue{Chassis: l.Chassis, Sprites: l.Story.Sprites, Environments: l.World.Environments.IDs(), Models: l.source.ids("models")}
	l.Story.Tableaux = loadAll(l.source, "tableaux", func(_ string, t *storyart.Tableau) error { return t.Check(catalogue) })
	l.Story.Continent = load(l.source, "maps", "continent", (*storyart.Map).Check)
}

func (l *loader) loadTerrains() {
	recipes := map[string]environmentRecipe{}
	for id, t := range loadAll(l.source, "terrains", l.checkTerrain) {
		for _, prop := range t.Props {
			l.checker.scattered[prop.Model] = true
		}
		for _, time := range t.TimeNames() {
			recipes[id+"-"+time] = environmentRecipe{id, t, terrain.Conditions{Time: time}}
			recipes[id+"-"+time+"-"+t.Weather.Name] = environmentRecipe{id, t, terrain.Conditions{Time: time, Poor: true}}
		}
	}
	l.World.Environments.recipes = recipes
	learn(l.source, "environment", recipes)
}

func (l *loader) checkTerrain(id string, t *terrain.Terrain) error {
	var faults validate.List
	faults.That(!strings.Contains(id, "-"), "its name must have no hyphen, since hyphens part an id such as \"desert-dusk\"")
	faults.Add(t.Check())
	for i, prop := range t.Props {
		if prop.Model != "" {
			faults.Part(fmt.Sprint("scatter ", i+1), l.needModel(prop.Model))
		}
	}
	return faults.Err()
}

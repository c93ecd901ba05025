package assets

import (
	"maps"
	"regexp"
	"slices"
	"strings"

	"scrapsiege/internal/art/model"
	"scrapsiege/internal/data/textfile"
	"scrapsiege/internal/data/validate"
	"scrapsiege/render"
)

func (l *Library) loadPalette() {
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

func (l *Library) loadKit() {
	l.kit = model.Kit{Paints: map[string]*model.Paint{}, Shared: map[string]*model.Recipe{}, Stencil: l.Small}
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
		l.kit.Shared[r.id] = r.judge(l.source.findings, func(*model.Recipe) error { return l.checkSharedPart(r) })
	}
}

type paintFile map[string]*model.Paint

func (l *Library) loadPaints() {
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

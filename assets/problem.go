package assets

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"scrapsiege/internal/data/tomlfile"
	"scrapsiege/internal/data/validate"
	"scrapsiege/internal/missiongen"
)

// Problem is something wrong with a file or a folder.
type Problem struct {
	File    string `json:"file"`
	Line    int    `json:"line"` // from 1; 0 for the file as a whole
	Cause   string `json:"cause"`
	Warning bool   `json:"warning"` // the game runs all the same
}

func (p Problem) String() string {
	text := p.File + ": "
	if p.Line > 0 {
		text += fmt.Sprintf("line %d: ", p.Line)
	}
	if p.Warning {
		text += "warning: "
	}
	return text + p.Cause
}

// Problems is a list of problems. As an error it reads as the first.
type Problems []Problem

func (p Problems) Error() string { return p[0].String() }

// Faults returns the problems that are not just warnings.
func (p Problems) Faults() Problems {
	return slices.DeleteFunc(slices.Clone(p), func(p Problem) bool { return p.Warning })
}

// Err returns the faults as an error, or nil if there are none.
func (p Problems) Err() error {
	if faults := p.Faults(); len(faults) > 0 {
		return faults
	}
	return nil
}

// findings is what loading has found wrong so far.
type findings struct {
	problems Problems
	lost     map[lostName]bool
	texts    []modText
}

func newFindings() *findings { return &findings{lost: map[lostName]bool{}} }

// lostName is something that the library lacks only because of a problem that is already known. Its name is in lower case.
type lostName struct{ folder, name string }

// homes gives the folder in which each kind of thing that files refer to is defined.
var homes = map[string]string{
	"weapon": "weapons", "chassis": "chassis", "playable chassis": "chassis", "scenery": "scenery", "mission": "missions",
	"cockpit": "cockpits", "model": "models", "kit": "kit", "paint": "paints", "environment": "terrains",
	"tableau": "tableaux", "sprite": "sprites", "patch": "sounds", "piece": "music",
	"template": "templates", "complication": "complications", "force": "forces", "terrain": "terrains",
}

func (f *findings) add(problems ...Problem) { f.problems = append(f.problems, problems...) }

func (f *findings) lose(folder, name string) { f.lost[lostName{folder, strings.ToLower(name)}] = true }

// explains reports whether a fault is only a reference to something that has been lost.
func (f *findings) explains(fault validate.Fault) bool {
	unknown, ok := errors.AsType[validate.Unknown](fault)
	if unknown.Kind == "environment" {
		unknown.Name = missiongen.TerrainOf(unknown.Name)
	}
	return ok && f.lost[lostName{homes[unknown.Kind], strings.ToLower(unknown.Name)}]
}

func (f *findings) noteTexts(in file, document *tomlfile.Document) {
	for _, text := range document.Texts() {
		f.texts = append(f.texts, modText{in, text})
	}
}

// sorted returns the problems by file and line.
func (f *findings) sorted() Problems {
	return slices.SortedStableFunc(slices.Values(f.problems), func(a, b Problem) int {
		return cmp.Or(cmp.Compare(a.File, b.File), cmp.Compare(a.Line, b.Line))
	})
}

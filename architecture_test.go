package main

import (
	"go/ast"
	"go/importer"
	"go/parser"
	"go/token"
	"go/types"
	"io"
	"io/fs"
	"os"
	"os/exec"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

// layers runs from the top down. A package may import its own layer and those below.
// Each entry covers the folders under it, unless a longer one does. docs/architecture.md explains.
var layers = [][]string{
	{".", "web", "e2e", "tools"},
	{"game", "internal/dist"},
	{"game/internal/cli", "game/internal/balance", "game/internal/pictures"},
	{"game/internal/screenshots"},
	{"game/internal/screens"},
	{"game/internal/sortie"},
	{"game/internal/ui", "game/internal/campaign", "game/internal/sound", "game/internal/settings", "game/internal/replaystore", "game/internal/bestwars"},
	{"game/internal/sortie/scene", "game/internal/input", "game/internal/display", "game/internal/timestep"},
	{"internal/testutil"},
	{"assets"},
	{"saves"},
	{"internal/front"},
	{"internal/missiongen"},
	{"cockpit", "internal/data/campaignfile", "internal/art/storyart"},
	{"internal/art", "internal/synth"},
	{"render"},
	{"combat/replay"},
	{"combat/mission"},
	{"combat/ai"},
	{"combat"},
	{"herc"},
	{"internal/land"},
	{"internal/fixed", "internal/geom", "internal/data", "internal/art/noise", "internal/pageyield", "internal/terminal"},
}

var core = []string{"herc", "combat", "internal/fixed", "internal/land"}

func under(folder, top string) bool { return folder == top || strings.HasPrefix(folder, top+"/") }

func inCore(folder string) bool {
	return slices.ContainsFunc(core, func(top string) bool { return under(folder, top) })
}

func layerOf(t *testing.T, folder string) (layer int) {
	longest := ""
	for i, tops := range layers {
		for _, top := range tops {
			if under(folder, top) && len(top) > len(longest) {
				layer, longest = i, top
			}
		}
	}
	if longest == "" {
		t.Errorf("%s has no place in the layers", folder)
	}
	return layer
}

// sources parses every Go file but the tests, by folder.
func sources(t *testing.T) (*token.FileSet, map[string][]*ast.File) {
	positions, folders := token.NewFileSet(), map[string][]*ast.File{}
	err := filepath.WalkDir(".", func(path string, entry fs.DirEntry, err error) error {
		if err == nil && entry.IsDir() && path != "." && strings.ContainsAny(entry.Name()[:1], "._") {
			return filepath.SkipDir
		}
		if err != nil || !strings.HasSuffix(path, ".go") || strings.HasSuffix(path, "_test.go") {
			return err
		}
		file, err := parser.ParseFile(positions, path, nil, parser.ParseComments)
		folder := filepath.ToSlash(filepath.Dir(path))
		folders[folder] = append(folders[folder], file)
		return err
	})
	if err != nil {
		t.Fatal(err)
	}
	return positions, folders
}

func TestImportsPointDown(t *testing.T) {
	positions, folders := sources(t)
	for folder, files := range folders {
		for _, file := range files {
			for _, spec := range file.Imports {
				path := strings.Trim(spec.Path.Value, `"`)
				ours, isOurs := strings.CutPrefix(path, "scrapsiege/")
				at := positions.Position(spec.Pos())
				switch {
				case isOurs && layerOf(t, ours) < layerOf(t, folder):
					t.Errorf("%v: imports %s, which is above it", at, ours)
				case isOurs && folder == "render" && inCore(ours):
					t.Errorf("%v: the renderer must know nothing of %s", at, ours)
				case strings.Contains(path, "ebiten") && folder != "game":
					t.Errorf("%v: only package game may use Ebitengine", at)
				}
			}
		}
	}
}

func TestNoFolderHoldsMoreThanFifteenFoldersOfSource(t *testing.T) {
	_, folders := sources(t)
	inside := map[string]map[string]bool{}
	for folder := range folders {
		for ; folder != "."; folder = path.Dir(folder) {
			if inside[path.Dir(folder)] == nil {
				inside[path.Dir(folder)] = map[string]bool{}
			}
			inside[path.Dir(folder)][folder] = true
		}
	}
	for folder, children := range inside {
		if len(children) > 15 {
			t.Errorf("%s holds %d; group them by purpose", folder, len(children))
		}
	}
}

func TestEveryPackageHasADocComment(t *testing.T) {
	_, folders := sources(t)
	for folder, files := range folders {
		if !slices.ContainsFunc(files, func(f *ast.File) bool { return f.Doc != nil }) {
			t.Errorf("%s has none", folder)
		}
	}
}

// impure are the packages, and those under them, whose results differ between runs or machines.
var impure = []string{"time", "math/rand", "crypto/rand", "os", "sync", "runtime", "unsafe", "scrapsiege/internal/geom", "scrapsiege/internal/art/noise"}

// generators must give the same on every platform too.
var generators = []string{"internal/missiongen", "internal/front"}

// compiled finds what the compiler knows of a package that the core imports, which is quicker than checking its source again.
func compiled(t *testing.T) importer.Lookup {
	args := []string{"list", "-export", "-deps", "-f", "{{.ImportPath}}\t{{.Export}}"}
	_, folders := sources(t)
	for folder := range folders {
		if inCore(folder) || slices.Contains(generators, folder) {
			args = append(args, "./"+folder)
		}
	}
	out, err := exec.CommandContext(t.Context(), "go", args...).Output()
	if err != nil {
		t.Fatal(err)
	}
	files := map[string]string{}
	for line := range strings.Lines(string(out)) {
		name, file, _ := strings.Cut(strings.TrimSpace(line), "\t")
		files[name] = file
	}
	return func(name string) (io.ReadCloser, error) { return os.Open(files[name]) }
}

func TestTheCoreAndTheGeneratorsHaveNoFloatsClocksGoroutinesOrMapIteration(t *testing.T) {
	positions, folders := sources(t)
	config := types.Config{Importer: importer.ForCompiler(positions, "gc", compiled(t))}
	for folder, files := range folders {
		if !inCore(folder) && !slices.Contains(generators, folder) {
			continue
		}
		info := types.Info{Types: map[ast.Expr]types.TypeAndValue{}}
		if _, err := config.Check(folder, positions, files, &info); err != nil {
			t.Fatal(err)
		}
		for _, file := range files {
			for node := range ast.Preorder(file) {
				// The war of the day is handed its date.
				if fault := impurity(node, &info); fault != "" && (folder != "internal/front" || fault != "imports time") {
					t.Errorf("%v: %s", positions.Position(node.Pos()), fault)
				}
			}
		}
	}
}

func impurity(node ast.Node, info *types.Info) string {
	switch node := node.(type) {
	case *ast.ImportSpec:
		if path := strings.Trim(node.Path.Value, `"`); slices.ContainsFunc(impure, func(top string) bool { return under(path, top) }) {
			return "imports " + path
		}
	case *ast.GoStmt, *ast.SelectStmt:
		return "uses goroutines"
	case *ast.RangeStmt:
		if _, isMap := info.TypeOf(node.X).Underlying().(*types.Map); isMap {
			return "ranges over a map"
		}
	case ast.Expr:
		if slices.Contains([]string{"maps.Keys", "maps.Values", "maps.All"}, types.ExprString(node)) {
			return "ranges over a map"
		}
		if typed := info.Types[node].Type; typed != nil {
			if basic, ok := typed.Underlying().(*types.Basic); ok && basic.Info()&(types.IsFloat|types.IsComplex) != 0 {
				return "uses a float"
			}
		}
	}
	return ""
}

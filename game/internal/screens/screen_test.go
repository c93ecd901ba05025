package screens

import (
	"go/ast"
	"go/parser"
	"go/token"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
)

// sourceFiles parses the files that match some patterns, less the tests.
func sourceFiles(t *testing.T, patterns ...string) map[string]*ast.File {
	files := map[string]*ast.File{}
	for _, pattern := range patterns {
		names, err := filepath.Glob(pattern)
		if err != nil || len(names) == 0 {
			t.Fatalf("nothing matches %s: %v", pattern, err)
		}
		for _, name := range slices.DeleteFunc(names, func(name string) bool { return strings.HasSuffix(name, "_test.go") }) {
			files[name], err = parser.ParseFile(token.NewFileSet(), name, nil, parser.SkipObjectResolution)
			if err != nil {
				t.Fatal(err)
			}
		}
	}
	return files
}

// identifiers lists the names in a file, less those that follow a dot.
func identifiers(node ast.Node) (names []string) {
	ast.Inspect(node, func(n ast.Node) bool {
		switch n := n.(type) {
		case *ast.SelectorExpr:
			names = append(names, identifiers(n.X)...)
			return false
		case *ast.Ident:
			names = append(names, n.Name)
		}
		return true
	})
	return names
}

func TestNoScreenOrServiceRefersToTheWholeGame(t *testing.T) {
	for name, file := range sourceFiles(t, "*.go") {
		if strings.HasPrefix(name, "app") {
			continue
		}
		for _, whole := range []string{"App", "router", "services"} {
			if slices.Contains(identifiers(file), whole) {
				t.Errorf("%s refers to %s, which only the app*.go files may", name, whole)
			}
		}
	}
}

func TestNoScreenIsDeclaredBesideTheApp(t *testing.T) {
	for name, file := range sourceFiles(t, "app*.go") {
		for _, decl := range file.Decls {
			if f, ok := decl.(*ast.FuncDecl); ok && f.Recv != nil && (f.Name.Name == "step" || f.Name.Name == "draw") {
				t.Errorf("%s has a screen's %s method", name, f.Name.Name)
			}
		}
	}
}

func TestOnlyTheRebindingScreenReadsDevices(t *testing.T) {
	control := regexp.MustCompile(`^"(key|mouse|wheel|pad):`)
	raw := regexp.MustCompile(`^((in|input)\.(NewPress|MovedAxis|Down|Fresh|Axes|Devices)|input\.(Keyboard|Mouse|Pad|Joystick))$`)
	for name, file := range sourceFiles(t, "*.go", "../ui/*.go", "../ui/*/*.go", "../sortie/*/*.go") {
		if name == "settings_controls.go" {
			continue
		}
		ast.Inspect(file, func(n ast.Node) bool {
			switch n := n.(type) {
			case *ast.BasicLit:
				if control.MatchString(n.Value) {
					t.Errorf("%s names the control %s", name, n.Value)
				}
			case *ast.SelectorExpr:
				if use := lastName(n.X) + "." + n.Sel.Name; raw.MatchString(use) {
					t.Errorf("%s uses %s", name, use)
				}
			}
			return true
		})
	}
}

// lastName returns the name that an expression ends in, or "".
func lastName(e ast.Expr) string {
	switch e := e.(type) {
	case *ast.Ident:
		return e.Name
	case *ast.SelectorExpr:
		return e.Sel.Name
	}
	return ""
}

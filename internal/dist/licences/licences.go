// Package licences gathers the licences of all that is compiled into the game.
package licences

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
)

const standardLibrary = "The Go standard library"

// For returns the licences of the game, of Go, and of each module in the build for a system.
func For(goos, goarch string) ([]byte, error) {
	list := exec.Command("go", "list", "-deps", "-f", "{{with .Module}}{{.Path}} {{.Version}}\t{{.Dir}}{{else}}"+standardLibrary+"\t{{.Root}}{{end}}", "scrapsiege")
	list.Env = append(os.Environ(), "GOOS="+goos, "GOARCH="+goarch, "CGO_ENABLED=0")
	out, err := list.Output()
	if err != nil {
		return nil, fmt.Errorf("listing the modules: %w", err)
	}
	var text []byte
	for _, line := range slices.Compact(slices.Sorted(strings.Lines(string(out)))) {
		name, folder, _ := strings.Cut(strings.TrimSpace(line), "\t")
		licences, err := licencesIn(folder)
		if err != nil && name == standardLibrary { // some systems' packages of Go keep its licence elsewhere
			licences, err = []byte("Copyright The Go Authors, under the licence at https://go.dev/LICENSE\n"), nil
		}
		if err != nil {
			return nil, fmt.Errorf("%s: %w", name, err)
		}
		text = fmt.Appendf(text, "==== %s ====\n\n%s\n", strings.TrimSpace(name), licences)
	}
	return text, nil
}

func licencesIn(folder string) (text []byte, err error) {
	entries, err := os.ReadDir(folder)
	if err != nil {
		return nil, err
	}
	for _, entry := range entries {
		name := strings.ToUpper(entry.Name())
		if !entry.IsDir() && (strings.HasPrefix(name, "LICENSE") || strings.HasPrefix(name, "NOTICE") || strings.HasPrefix(name, "COPYING")) {
			content, err := os.ReadFile(filepath.Join(folder, entry.Name()))
			if err != nil {
				return nil, err
			}
			text = append(append(text, content...), '\n')
		}
	}
	if text == nil {
		return nil, fmt.Errorf("%s has no licence file", folder)
	}
	return text, nil
}

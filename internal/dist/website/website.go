// Package website makes the files of the browser build.
package website

import (
	"bytes"
	"cmp"
	"embed"
	"errors"
	"fmt"
	"io/fs"
	"net/http"
	"os"
	"os/exec"
	"path"
	"path/filepath"
	"strconv"
	"strings"
	"time"

	"scrapsiege/internal/dist/licences"
	"scrapsiege/saves"
)

//go:embed page
var page embed.FS

// Files is a whole site, by file name.
type Files map[string][]byte

const program = "scrapsiege.wasm"

// Build compiles the game, which must be the module that the working folder is in. The version may be empty.
func Build(version string) (Files, error) {
	files := Files{}
	entries, err := fs.ReadDir(page, "page")
	if err != nil {
		return nil, err
	}
	for _, entry := range entries {
		if files[entry.Name()], err = page.ReadFile(path.Join("page", entry.Name())); err != nil {
			return nil, err
		}
	}
	root, err := exec.Command("go", "env", "GOROOT").Output()
	if err != nil {
		return nil, fmt.Errorf("finding Go: %w", err)
	}
	if files["wasm_exec.js"], err = os.ReadFile(filepath.Join(strings.TrimSpace(string(root)), "lib", "wasm", "wasm_exec.js")); err != nil {
		return nil, err
	}
	if files[program], err = compile(version); err != nil {
		return nil, err
	}
	if files["NOTICES.txt"], err = licences.For("js", "wasm"); err != nil {
		return nil, err
	}
	// A host that compresses does not say how long the file will be, so the loading bar is told.
	files["index.html"] = bytes.Replace(files["index.html"], []byte("PROGRAM_BYTES"), []byte(strconv.Itoa(len(files[program]))), 1)
	return files, nil
}

func compile(version string) (wasm []byte, err error) {
	folder, err := os.MkdirTemp("", "scrapsiege-web-")
	if err != nil {
		return nil, err
	}
	defer func() { err = errors.Join(err, os.RemoveAll(folder)) }()
	out := filepath.Join(folder, program)
	build := exec.Command("go", "build", "-trimpath", "-ldflags=-s -w -X scrapsiege/game.release="+version, "-o", out, "scrapsiege")
	build.Env = append(os.Environ(), "GOOS=js", "GOARCH=wasm")
	if said, err := build.CombinedOutput(); err != nil {
		return nil, fmt.Errorf("go build: %w\n%s", err, said)
	}
	return os.ReadFile(out)
}

// Write puts the files in a folder, which it makes if need be.
func (files Files) Write(folder string) error {
	if err := os.MkdirAll(folder, 0o777); err != nil {
		return err
	}
	for name, content := range files {
		file := filepath.Join(folder, name)
		if err := saves.WriteFile(file, content); err != nil {
			return fmt.Errorf("%s: %w", file, err)
		}
	}
	return nil
}

// ServeHTTP serves the files from memory.
func (files Files) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	name := cmp.Or(strings.TrimPrefix(r.URL.Path, "/"), "index.html")
	if content, ok := files[name]; ok {
		http.ServeContent(w, r, name, time.Time{}, bytes.NewReader(content))
		return
	}
	http.NotFound(w, r)
}

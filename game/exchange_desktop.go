//go:build !js

package game

import (
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"scrapsiege/game/internal/screens"
	"scrapsiege/saves"
)

// exchangeFolder is where exports go and imports are looked for, beside the saves.
type exchangeFolder struct {
	path    string
	home    saves.Store // whose lock covers this folder too
	unknown error       // why there is no path
}

func newExchange(home string, _ chan<- screens.File) screens.Exchange {
	folder, err := saves.Folder(home)
	return exchangeFolder{filepath.Join(folder, "exchange"), saves.Open(home), err}
}

// Export never replaces a different file: "war.json" then becomes "war-2.json".
func (e exchangeFolder) Export(name string, content []byte) (string, error) {
	if e.unknown != nil {
		return "", e.unknown
	}
	unlock, err := e.home.Lock()
	if err != nil {
		return "", err
	}
	defer unlock()
	name, err = e.nameFor(name, content)
	if err != nil {
		return "", err
	}
	return "It is at " + filepath.Join(e.path, name), saves.Open(e.path).Write(name, content)
}

// nameFor returns the first form of a name that is free, or that holds this very content.
func (e exchangeFolder) nameFor(name string, content []byte) (string, error) {
	extension := filepath.Ext(name)
	stem := strings.TrimSuffix(name, extension)
	for n := 2; ; n++ {
		path := filepath.Join(e.path, name)
		info, err := os.Lstat(path)
		if errors.Is(err, fs.ErrNotExist) {
			return name, nil
		}
		if err != nil {
			return "", err
		}
		if info.Mode().IsRegular() && info.Size() == int64(len(content)) {
			present, err := saves.ReadFile(path, saves.MaxSize)
			if err == nil && bytes.Equal(present, content) {
				return name, nil
			}
		}
		name = fmt.Sprintf("%s-%d%s", stem, n, extension)
	}
}

func (e exchangeFolder) Import() (string, []screens.File) {
	entries, _ := os.ReadDir(e.path) // with no folder there is nothing to offer, and the advice still holds
	modified := func(entry fs.DirEntry) time.Time {
		if info, err := entry.Info(); err == nil {
			return info.ModTime()
		}
		return time.Time{}
	}
	slices.SortFunc(entries, func(a, b fs.DirEntry) int { return modified(b).Compare(modified(a)) })
	return fmt.Sprintf("Drop the file on this window, or put it in %s and ask again.", e.path), readFiles(os.DirFS(e.path), entries)
}

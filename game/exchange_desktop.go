//go:build !js

package game

import (
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"time"

	"scrapsiege/game/internal/screens"
	"scrapsiege/saves"
)

// exchangeFolder is where exports go and imports are looked for, beside the saves.
type exchangeFolder struct {
	path    string
	unknown error // why there is no path
}

func newExchange(home string, _ chan<- screens.File) screens.Exchange {
	folder, err := saves.Folder(home)
	return exchangeFolder{filepath.Join(folder, "exchange"), err}
}

func (e exchangeFolder) Export(name string, content []byte) (string, error) {
	if e.unknown != nil {
		return "", e.unknown
	}
	return "It is at " + filepath.Join(e.path, name), saves.Open(e.path).Write(name, content)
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

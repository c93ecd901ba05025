package game

import (
	"errors"
	"io/fs"

	"scrapsiege/game/internal/screens"
	"scrapsiege/saves"
)

// readFiles reads some of a folder's entries.
func readFiles(folder fs.FS, entries []fs.DirEntry) (files []screens.File) {
	const most = 8
	for _, entry := range entries {
		if !entry.Type().IsRegular() || len(files) == most {
			continue
		}
		file := screens.File{Name: entry.Name()}
		opened, err := folder.Open(entry.Name())
		if err == nil {
			file.Content, err = saves.ReadAll(opened)
			err = errors.Join(err, opened.Close())
		}
		file.Err = err
		files = append(files, file)
	}
	return files
}

// receiveDropped passes on the files that have been dropped on the window. A browser
// reads them in its own time, so they come back through a channel.
func receiveDropped(dropped fs.FS, arrivals chan<- screens.File) {
	entries, err := fs.ReadDir(dropped, ".")
	if err != nil {
		arrivals <- screens.File{Name: "What was dropped", Err: err}
	}
	for _, file := range readFiles(dropped, entries) {
		arrivals <- file
	}
}

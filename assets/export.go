package assets

import (
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"

	"scrapsiege/internal/plain"
)

// Export writes the built-in data to a folder, as a mod to start from. It leaves
// alone every file that is there already, and returns those of them that differ.
func Export(folder string) (written int, differing []string, err error) {
	for _, name := range builtInFiles() {
		content, err := builtIn.ReadFile(name)
		if err != nil {
			return written, differing, err
		}
		target := filepath.Join(folder, filepath.FromSlash(name))
		switch err := create(target, content); {
		case err == nil:
			written++
		case !errors.Is(err, fs.ErrExist):
			return written, differing, fmt.Errorf("%s: %w", target, cause(err))
		case !holds(target, content):
			differing = append(differing, target)
		}
	}
	return written, differing, nil
}

// create writes a file that is not there yet, and leaves nothing if it fails part way.
func create(name string, content []byte) error {
	if err := os.MkdirAll(filepath.Dir(name), 0o777); err != nil {
		return err
	}
	f, err := os.OpenFile(name, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
	if err != nil {
		return err
	}
	_, err = f.Write(content)
	if err = errors.Join(err, f.Close()); err != nil {
		_ = os.Remove(name) // the first failure is the one to report
	}
	return err
}

// holds reports whether a file has some text, however an editor has saved it.
func holds(name string, text []byte) bool {
	const widest = 4 // bytes to one, for a line's end in UTF-16
	if info, err := os.Stat(name); err != nil || !info.Mode().IsRegular() || info.Size() > widest*int64(len(text)) {
		return false
	}
	content, err := os.ReadFile(name)
	return err == nil && bytes.Equal(plain.Text(content), plain.Text(text))
}

//go:build !js

package saves

import (
	"errors"
	"io"
	"os"
	"path/filepath"
)

// Open returns the store in a folder, or if that is "" in the user's configuration
// folder. Nothing is made until something is written.
func Open(home string) Store {
	if home != "" {
		return folder{path: home}
	}
	config, err := os.UserConfigDir()
	return folder{filepath.Join(config, "scrapsiege"), err}
}

type folder struct {
	path    string
	unknown error // why there is no path
}

func (f folder) file(name string) (string, error) {
	return filepath.Join(f.path, name), errors.Join(f.unknown, checkName(name))
}

func (f folder) Read(name string) ([]byte, error) {
	path, err := f.file(name)
	if err != nil {
		return nil, err
	}
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	content, err := io.ReadAll(io.LimitReader(file, MaxSize+1))
	if len(content) > MaxSize {
		content, err = nil, ErrTooLarge
	}
	return content, errors.Join(err, file.Close())
}

// Write fills and syncs a temporary file before renaming it, so that a power cut leaves the old file or the new.
func (f folder) Write(name string, content []byte) error {
	path, err := f.file(name)
	if err != nil {
		return err
	}
	if err := os.MkdirAll(f.path, 0o755); err != nil {
		return err
	}
	temporary, err := os.CreateTemp(f.path, ".writing-*")
	if err != nil {
		return err
	}
	_, err = temporary.Write(content)
	if err = errors.Join(err, temporary.Sync(), temporary.Close()); err == nil {
		err = os.Rename(temporary.Name(), path)
	}
	if err != nil {
		_ = os.Remove(temporary.Name()) // the first error is the one to report
	}
	return err
}

//go:build !js

package saves

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
)

// Open returns the store in a folder, or if that is "" in the user's configuration
// folder. Nothing is made until something is written.
func Open(home string) Store {
	path, err := Folder(home)
	return folder{path, err}
}

// Folder returns the folder that Open uses.
func Folder(home string) (string, error) {
	if home != "" {
		return home, nil
	}
	config, err := os.UserConfigDir()
	return filepath.Join(config, "scrapsiege"), err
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
	content, err := ReadFile(path, MaxSize)
	if err != nil {
		return nil, err
	}
	return content, nil
}

func (f folder) Write(name string, content []byte) error {
	path, err := f.file(name)
	if err != nil {
		return err
	}
	if err := os.MkdirAll(f.path, 0o755); err != nil {
		return withoutPath(err)
	}
	return WriteFile(path, content)
}

func (f folder) Remove(name string) error {
	path, err := f.file(name)
	if err == nil {
		err = os.Remove(path)
	}
	if errors.Is(err, fs.ErrNotExist) {
		return nil
	}
	return withoutPath(err)
}

func (f folder) Names() (names []string, err error) {
	if f.unknown != nil {
		return nil, f.unknown
	}
	entries, err := os.ReadDir(f.path)
	if errors.Is(err, fs.ErrNotExist) {
		return nil, nil
	}
	for _, entry := range entries {
		if !entry.IsDir() && checkName(entry.Name()) == nil {
			names = append(names, entry.Name())
		}
	}
	return names, withoutPath(err)
}

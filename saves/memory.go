package saves

import (
	"io/fs"
	"maps"
	"slices"
)

// Memory is a Store that lasts as long as the program, for tools that must not touch the player's files.
type Memory map[string][]byte

// Read returns a file.
func (m Memory) Read(name string) ([]byte, error) {
	content, ok := m[name]
	if !ok {
		return nil, fs.ErrNotExist
	}
	return slices.Clone(content), nil
}

// Write replaces a file.
func (m Memory) Write(name string, content []byte) error {
	if err := checkName(name); err != nil {
		return err
	}
	m[name] = slices.Clone(content)
	return nil
}

// Remove deletes a file.
func (m Memory) Remove(name string) error {
	delete(m, name)
	return nil
}

// Names lists the files.
func (m Memory) Names() ([]string, error) { return slices.Sorted(maps.Keys(m)), nil }

package saves

import (
	"io/fs"
	"maps"
	"slices"
	"sync"
)

// Memory is a Store that lasts as long as the program, for tools that must not touch the player's files.
type Memory map[string][]byte

// A map has no room for a mutex, so every Memory shares these.
var (
	memoryAccess sync.Mutex // held within each method
	memoryLock   sync.Mutex // held from Lock to unlock
)

// Read returns a file.
func (m Memory) Read(name string) ([]byte, error) {
	memoryAccess.Lock()
	defer memoryAccess.Unlock()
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
	memoryAccess.Lock()
	defer memoryAccess.Unlock()
	m[name] = slices.Clone(content)
	return nil
}

// Remove deletes a file.
func (m Memory) Remove(name string) error {
	memoryAccess.Lock()
	defer memoryAccess.Unlock()
	delete(m, name)
	return nil
}

// Names lists the files.
func (m Memory) Names() ([]string, error) {
	memoryAccess.Lock()
	defer memoryAccess.Unlock()
	return slices.Sorted(maps.Keys(m)), nil
}

// Lock waits for as long as the lock of any Memory is held.
func (Memory) Lock() (unlock func(), err error) {
	memoryLock.Lock()
	return memoryLock.Unlock, nil
}

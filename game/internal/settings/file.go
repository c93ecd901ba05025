package settings

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"strings"

	"scrapsiege/internal/data/textfile"
	"scrapsiege/saves"
)

// File is the settings, and where they are kept.
type File struct {
	*Settings
	store saves.Store
	// saved is the settings as they were last loaded or saved. What differs from it is this copy's to write.
	saved *node
}

// Load reads the settings. It always gives some to play with; an error is a notice for the player.
// A damaged file is copied aside and replaced by the defaults. A newer release's is left as it is.
func Load(store saves.Store) (*File, error) {
	file := &File{Settings: Default(), store: store, saved: treeOf(Default())}
	content, err := store.Read(fileName)
	if errors.Is(err, fs.ErrNotExist) {
		return file, nil
	}
	if err != nil {
		return file, fmt.Errorf("%s cannot be read (%w), so the defaults apply", fileName, err)
	}
	read, unknown, cause := Parse(content)
	if cause != nil && !errors.Is(cause, saves.ErrNewer) {
		return file, file.repair(cause)
	}
	file.Settings, file.saved = read, treeOf(read)
	if cause != nil {
		return file, fmt.Errorf("%s is left as it is, as %w. The settings that this version knows apply, and changes will last only until you quit", fileName, cause)
	}
	return file, noticeOf(unknown)
}

// repair replaces a damaged file, and returns the notice for it.
func (f *File) repair(cause error) error {
	aside, err := f.write()
	switch {
	case err != nil:
		return fmt.Errorf("%s cannot be used (%w) or replaced (%w), so the defaults apply", fileName, cause, err)
	case aside == "": // another copy of the game got there first
		return fmt.Errorf("%s cannot be used (%w), so the defaults apply", fileName, cause)
	}
	return fmt.Errorf("%s cannot be used (%w), so the defaults apply; it is kept as %s", fileName, cause, aside)
}

// noticeOf tells of unknown keys in one message, if there are any.
func noticeOf(unknown []UnknownKey) error {
	const most = 3 // that fit in a dialog
	if len(unknown) == 0 {
		return nil
	}
	var told []string
	for _, key := range unknown[:min(len(unknown), most)] {
		told = append(told, key.String())
	}
	if len(unknown) > most {
		told = append(told, `"scrapsiege check" lists the rest`)
	}
	return fmt.Errorf("%s: %s. Unknown keys stay in the file, and do nothing", fileName, strings.Join(told, "; "))
}

// Save writes what has been changed since the last Load or Save on top of the file as it now is,
// so that another copy's changes are kept. Those take effect here at the next start.
func (f *File) Save() error {
	_, err := f.write()
	if err != nil {
		return fmt.Errorf("%s cannot be saved (%w), so changes will last only until you quit", fileName, err)
	}
	return nil
}

// write returns the name under which it kept a damaged file, if it found one.
func (f *File) write() (aside string, err error) {
	unlock, err := f.store.Lock()
	if err != nil {
		return "", err
	}
	defer unlock()
	file, aside, err := f.reread()
	if err != nil {
		return "", err
	}
	now := treeOf(f.Settings)
	merge(file, f.saved, now)
	var content bytes.Buffer
	if err := json.Indent(&content, file.text(), "", "  "); err != nil {
		return "", err
	}
	if err := f.store.Write(fileName, append(content.Bytes(), '\n')); err != nil {
		return "", err
	}
	f.saved = now
	return aside, nil
}

// reread returns the file to write on top of: an empty one if it is missing, or is damaged and has now been kept aside.
func (f *File) reread() (file *node, aside string, err error) {
	content, err := f.store.Read(fileName)
	if errors.Is(err, fs.ErrNotExist) {
		return new(node), "", nil
	}
	if err != nil {
		return nil, "", err
	}
	file, err = parseTree(textfile.Text(content))
	if err == nil {
		_, err = settingsIn(file)
	}
	if err == nil || errors.Is(err, saves.ErrNewer) {
		return file, "", err
	}
	aside, err = keepAside(f.store, content)
	return new(node), aside, err
}

// keepAside copies a damaged file to a name that no other has.
func keepAside(store saves.Store, content []byte) (string, error) {
	for n := 1; ; n++ {
		name := fmt.Sprintf("settings-damaged-%d.json", n)
		kept, err := store.Read(name)
		switch {
		case errors.Is(err, fs.ErrNotExist):
			return name, store.Write(name, content)
		case err != nil, bytes.Equal(kept, content):
			return name, err
		}
	}
}

// Package saves keeps the player's files: in a folder on the desktop, and in
// localStorage in a browser. A write is whole or it does not happen.
package saves

import (
	"fmt"
	"regexp"
)

// Store is a set of named files. Reading one that is not there gives fs.ErrNotExist.
type Store interface {
	Read(name string) ([]byte, error)
	Write(name string, content []byte) error
	// Remove deletes a file, if it is there.
	Remove(name string) error
	// Names lists the files, in order.
	Names() ([]string, error)
}

// MaxSize is the largest file that is read, in bytes.
const MaxSize = 4 << 20

// ErrTooLarge is the reason for refusing a file over MaxSize.
var ErrTooLarge = fmt.Errorf("it is larger than %d MB", MaxSize>>20)

var plainName = regexp.MustCompile(`^[a-z0-9][a-z0-9.-]{0,63}$`)

// checkName keeps anything but the game's own names from becoming a path.
func checkName(name string) error {
	if !plainName.MatchString(name) {
		return fmt.Errorf("%q is not a name that a save may have", name)
	}
	return nil
}

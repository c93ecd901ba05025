// Package saves keeps the player's files: in a folder on the desktop, and in
// localStorage in a browser. A write is whole or it does not happen.
package saves

import (
	"fmt"
	"regexp"
	"time"

	"scrapsiege/internal/data/limits"
)

// Store is a set of named files. Reading one that is not there gives fs.ErrNotExist.
type Store interface {
	Read(name string) ([]byte, error)
	Write(name string, content []byte) error
	// Remove deletes a file, if it is there.
	Remove(name string) error
	// Names lists the files, in order.
	Names() ([]string, error)
	// Lock keeps out every other caller of Lock, in this copy of the game and in others, until unlock
	// is called. Hold it from a read to the write that depends on it; no other method takes it.
	// It is not re-entrant. If another copy keeps it for long, Lock fails with ErrBusy.
	Lock() (unlock func(), err error)
}

// MaxSize is the largest file that is read, in bytes. A suspended mission may carry a large mod's data.
const MaxSize = 48 << 20

// lockPatience is how long Lock waits for another copy of the game, which needs it only for one save.
const lockPatience = 5 * time.Second

// ErrBusy is the reason for giving up on the lock.
var ErrBusy = fmt.Errorf("another copy of the game has kept the saves locked for %d seconds", lockPatience/time.Second)

// ErrTooLarge is the reason for refusing a file over MaxSize.
const ErrTooLarge = limits.SizeError(MaxSize)

var plainName = regexp.MustCompile(`^[a-z0-9][a-z0-9.-]{0,63}$`)

// checkName keeps anything but the game's own names from becoming a path.
func checkName(name string) error {
	if !plainName.MatchString(name) {
		return fmt.Errorf("%q is not a name that a save may have", name)
	}
	return nil
}

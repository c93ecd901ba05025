package screens

import (
	"errors"
)

// File is one that has come from outside the game.
type File struct {
	Name    string
	Content []byte
	Err     error // why it could not be read
}

// Exchange carries saves and replays into and out of the game.
type Exchange interface {
	// Export hands a file to the player, and says where it has gone.
	Export(name string, content []byte) (told string, err error)
	// Import asks the player for a file, which reaches the game through Receive. If it
	// cannot ask, it returns advice, and the files that it has found by itself.
	Import() (advice string, found []File)
}

// noExchange is the Exchange of a host that has none.
type noExchange struct{}

func (noExchange) Export(string, []byte) (string, error) { return "", errors.ErrUnsupported }

func (noExchange) Import() (string, []File) { return "Nothing can be imported here.", nil }

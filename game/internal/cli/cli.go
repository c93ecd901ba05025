// Package cli is the command line. Apart from playing, nothing in it needs a display.
// The browser build has none of the commands: it only plays.
package cli

import (
	"errors"
	"io"

	"scrapsiege/assets"
	"scrapsiege/combat/replay"
	"scrapsiege/internal/terminal"
)

// Program is what the commands run in.
type Program struct {
	In       io.Reader
	Out, Err io.Writer
	Version  string
	// Play opens the window, and returns when it closes.
	Play func(Session) error
}

// Session is what the player asked the window to open with.
type Session struct {
	Library *assets.Library
	Home    string         // "" for the usual place
	Mission string         // to start in, if any
	War     string         // the code of an open war to set up, if any
	Replay  *replay.Replay // to watch, if any
	Mute    bool
}

// misuse is a fault in the command line, as opposed to one in the data.
type misuse string

func (m misuse) Error() string { return string(m) }

// Run carries out a command line, and returns the exit code: 0 for success, 1 for bad data, 2 for bad usage.
func (p Program) Run(args []string) int {
	err := p.run(args)
	if err == nil {
		return 0
	}
	_ = terminal.To(p.Err).Line("scrapsiege: " + err.Error()) // there is nowhere left to report a failure
	if _, bad := errors.AsType[misuse](err); bad {
		return 2
	}
	return 1
}

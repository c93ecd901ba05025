package cli

import (
	"strings"

	"scrapsiege/assets"
)

// run plays. The page passes at most one argument, --mission=ID. An unknown
// mission is left for Play to report, since a page has no terminal.
func (p Program) run(args []string) error {
	var mission string
	for _, arg := range args {
		id, ok := strings.CutPrefix(arg, "--mission=")
		if !ok {
			return misuse("the browser build takes only --mission=ID")
		}
		mission = strings.ToLower(id)
	}
	lib, err := assets.Load()
	if err != nil {
		return err
	}
	return p.Play(Session{Library: lib, Mission: mission})
}

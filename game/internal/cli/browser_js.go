package cli

import (
	"strings"

	"scrapsiege/assets"
)

// run plays. The page passes at most one argument, --mission=ID or --war=CODE. An unknown
// mission or a bad code is left for Play to report, since a page has no terminal.
func (p Program) run(args []string) error {
	var mission, war string
	for _, arg := range args {
		if code, ok := strings.CutPrefix(arg, "--war="); ok {
			war = code
			continue
		}
		id, ok := strings.CutPrefix(arg, "--mission=")
		if !ok {
			return misuse("the browser build takes only --mission=ID or --war=CODE")
		}
		mission = strings.ToLower(id)
	}
	lib, err := assets.Load()
	if err != nil {
		return err
	}
	return p.Play(Session{Library: lib, Mission: mission, War: war})
}

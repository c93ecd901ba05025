package campaignfile

import (
	"maps"
	"slices"
	"strings"

	"scrapsiege/internal/data/validate"
)

// Occasion is something that a wingmate may speak of once a mission is over.
type Occasion string

// The occasions. Each of the second group has a subject, which a line may name.
const (
	Wrecked   Occasion = "wrecked"     // they were cut out of a dead machine
	Crippled  Occasion = "crippled"    // their machine was stopped, but not killed
	ShotByYou Occasion = "shot-by-you" // the player hit them
	LostGun   Occasion = "lost-gun"
	Promoted  Occasion = "promoted"
	Untouched Occasion = "untouched"

	ComradeDead Occasion = "comrade-dead"
	ComradeDown Occasion = "comrade-down" // and alive
	SetPiece    Occasion = "set-piece"    // one was brought down, by anyone
	TownLost    Occasion = "town-lost"
	GotAway     Occasion = "got-away" // an enemy left the field, on its feet or in tow
	OneKill     Occasion = "one-kill"
	Kills       Occasion = "kills"   // the subject is how many, from two up
	Epitaph     Occasion = "epitaph" // for the memorial
)

// Subject stands in a line for whom or what it is about.
const Subject = "{it}"

var hasSubject = map[Occasion]bool{
	Wrecked: false, Crippled: false, ShotByYou: false, LostGun: false, Promoted: false, Untouched: false,
	ComradeDead: true, ComradeDown: true, SetPiece: true, TownLost: true, GotAway: true, OneKill: true, Kills: true, Epitaph: true,
}

// Afterwords are one wingmate's lines, by the name of the occasion. Any may be left out.
type Afterwords map[string][]string

// Check reports each occasion that never comes, and each line that cannot be said.
func (a Afterwords) Check() error {
	var faults validate.List
	for _, name := range slices.Sorted(maps.Keys(a)) {
		subject, known := hasSubject[Occasion(name)]
		faults.At("after "+name).That(known, "nothing is ever said on the occasion %q", name)
		for _, line := range a[name] {
			if subject {
				line = strings.ReplaceAll(line, Subject, "it")
			}
			faults.At("after "+name).That(line != "" && !strings.Contains(line, "{"), "a line for %q is empty, or has a blank that nothing fills", name)
		}
	}
	return faults.Err()
}

// Line returns one of the lines for an occasion, which go round as the turn rises, or "" if there are none.
func (a Afterwords) Line(o Occasion, subject string, turn int) string {
	lines := a[string(o)]
	if len(lines) == 0 {
		return ""
	}
	return strings.ReplaceAll(lines[turn%len(lines)], Subject, subject)
}

package assets

import (
	"fmt"
	"regexp"
	"slices"
	"strings"

	"scrapsiege/internal/data/tomlfile"
	"scrapsiege/render"
)

// modText is a string in one of a mod's files.
type modText struct {
	in file
	tomlfile.Text
}

// room is the space that the screens give to some kinds of text, in the small font.
type room struct {
	keys         *regexp.Regexp // matches "FILE KEYS", as in "missions/raid trigger.say.text"
	width, lines int            // pixels, and lines of that width
}

// rooms lists every kind of text that is shown. The first that matches applies.
var rooms = []room{
	{regexp.MustCompile(`^weapons/\S+ label$`), 23, 1},
	{regexp.MustCompile(`^equipment/\S+ label$`), 25, 1},
	{regexp.MustCompile(`^equipment/\S+ (benefit|drawback)$`), 240, 1},
	{regexp.MustCompile(`^(weapons|equipment|chassis|voices)/\S+ name$|^chassis/\S+ role$|^missions/\S+ (type|.*\.(name|who))$`), 90, 1},
	{regexp.MustCompile(`^chassis/\S+ remark$`), 120, 5},
	{regexp.MustCompile(`^chassis/\S+ advice$`), 165, 6},
	{regexp.MustCompile(`^chassis/\S+ (warning|stage\.say)\.who$`), 90, 1},
	{regexp.MustCompile(`^chassis/\S+ (warning|stage\.say)\.text$`), 158, 5},
	{regexp.MustCompile(`^voices/\S+ temperament\.name$`), 39, 1},
	{regexp.MustCompile(`^voices/\S+ after\.`), 58, 6},
	{regexp.MustCompile(`^perks/\S+ name$`), 90, 1},
	{regexp.MustCompile(`^perks/\S+ remark$`), 190, 1},
	{regexp.MustCompile(`^campaign .*stakes\.(won|left)$`), 145, 3},
	{regexp.MustCompile(`^missions/\S+ name$|^campaign (towns|.*\.(name|who|title))$`), 150, 1},
	{regexp.MustCompile(`^missions/\S+ briefing$`), 165, 14},
	{regexp.MustCompile(`^missions/\S+ (objective\.(text|verdict)|extraction\.text|(trigger|lesson)\.fail)$`), 159, 2},
	{regexp.MustCompile(`^missions/\S+ lesson\.prompt$`), 200, 5},
	{regexp.MustCompile(`^missions/\S+ .*\.text$|^voices/\S+ lines\.|^campaign remarks\.`), 158, 5},
	{regexp.MustCompile(`^campaign .*\.text$`), 250, 5},
}

// placeholder stands for one of the player's keys.
var placeholder = regexp.MustCompile(`\{[A-Za-z0-9-]+\}`)

// checkTexts warns of a mod's text that would be cut short, or that the font cannot draw.
func checkTexts(small *render.Font, found *findings) {
	if small == nil {
		return
	}
	for _, t := range found.texts {
		i := slices.IndexFunc(rooms, func(r room) bool { return r.keys.MatchString(t.in.key() + " " + t.Keys) })
		if i < 0 {
			continue
		}
		warn := func(format string, args ...any) {
			found.add(Problem{t.in.name(), t.Line, t.Keys + fmt.Sprintf(format, args...), true})
		}
		r, text := rooms[i], placeholder.ReplaceAllString(t.Value, "KEY")
		if lacking := undrawable(small, text); lacking != "" {
			warn(" has characters that the font lacks: %.20q", lacking)
		}
		if widest := widestRun(small, text, r.lines > 1); widest > r.width {
			warn(" will be cut short: it needs %d pixels across, and has %d", widest, r.width)
		} else if lines := small.Lines(text, r.width); lines > r.lines {
			warn(" will be cut short: it needs %d lines, and has %d", lines, r.lines)
		}
	}
}

// widestRun returns the width of the widest piece of some text that cannot be broken.
func widestRun(font *render.Font, text string, wraps bool) (widest int) {
	if !wraps {
		return font.Width(text)
	}
	for word := range strings.FieldsSeq(text) {
		widest = max(widest, font.Width(word))
	}
	return widest
}

// undrawable returns the characters of some text that a font lacks, each once.
func undrawable(font *render.Font, text string) string {
	lacking := font.Lacking(strings.ReplaceAll(text, "\n", ""))
	slices.Sort(lacking)
	return strings.Join(slices.Compact(lacking), "")
}

package render

import (
	"maps"
	"math/bits"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"scrapsiege/internal/data/validate"
)

const maxAccentRows = 4

// accent is the picture of a combining mark.
type accent struct {
	width, height int
	rows          [maxAccentRows]uint16
	class         combiningClass
}

func (a *accent) isBelow() bool {
	return a.class == attachedBelow || a.class == below || a.class == iotaBelow
}

// AddAccents gives the font combining marks. Each is drawn as its rows from the top, parted by spaces.
func (ft *Font) AddAccents(pictures map[string]string) error {
	var faults validate.List
	for _, key := range slices.Sorted(maps.Keys(pictures)) {
		mark, size := utf8.DecodeRuneInString(key)
		rows := strings.Fields(pictures[key])
		a, most := accent{height: len(rows), class: classOf(mark)}, maxAccentRows
		if a.isBelow() {
			most = margin
		}
		for y, row := range rows[:min(len(rows), most)] {
			a.width, a.rows[y] = max(a.width, len(row)), inkOf(row)
		}
		switch at := faults.At("accents"); {
		case size != len(key) || !unicode.Is(unicode.Mn, mark):
			at.That(false, "the accent %+q must be one combining mark", key)
		case len(rows) < 1 || len(rows) > most || a.width > maxGlyphSize:
			at.That(false, "the accent %+q must have from 1 to %d rows, at most %d pixels wide", key, most, maxGlyphSize)
		default:
			ft.accents[mark] = a
		}
	}
	return faults.Err()
}

// compose returns a letter's glyph: as the font draws it, or else its plain capital with accents, or else a stand-in.
func (ft *Font) compose(l letter) glyph {
	l[0] = unicode.ToUpper(l[0])
	if g, found := ft.drawn[l]; found {
		return g
	}
	g, found := ft.drawn[letter{l[0]}]
	if twin, has := twins[l[0]]; has && !found {
		g, found = ft.drawn[letter{twin}]
	}
	var marks [len(l) - 1]accent
	count := 0
	for ; found && count < len(marks) && l[count+1] != 0; count++ {
		marks[count], found = ft.accents[l[count+1]]
	}
	if !found {
		return ft.standIn(l)
	}
	ft.accent(&g, marks[:count])
	return g
}

// accent puts marks on a glyph. There is no room to stack them, so a second one above goes beside the first.
func (ft *Font) accent(g *glyph, marks []accent) {
	across, taken := 0, 0 // the columns of the marks above, and the letter's rows that they need
	for _, a := range marks {
		if !a.isBelow() && a.class != attachedAboveRight {
			across, taken = across+a.width, max(taken, a.height-margin)
		}
	}
	widest := min(max(g.width, across), maxGlyphSize)
	const leastRows = 3 // that can be read as a letter
	taken = max(min(taken, ft.height-leastRows), 0)
	for i := range taken {
		shorten(g.rows[margin+i : margin+ft.height])
	}
	indent, letterWidth := (widest-g.width)/2, g.width
	for y := range g.rows {
		g.rows[y] <<= indent
	}
	g.width = widest
	free := max(widest-across, 0) / 2 // the first column that no mark above has taken
	for _, a := range marks {
		x, y := free, 0
		switch {
		case a.isBelow():
			x, y = indent+max(letterWidth-a.width, 0)/2, margin+ft.height
		case a.class == attachedAboveRight:
			x, y = indent+letterWidth, taken
		default:
			free = x + a.width
		}
		for j, row := range a.rows[:min(a.height, ft.height+2*margin-y)] {
			g.rows[y+j] |= row << x
		}
		g.width = min(max(g.width, x+a.width), maxGlyphSize)
	}
}

// shorten drops the row of a letter that will be missed least, and moves those above it down. That is the inner
// row most like a neighbour; ties go to the commonest row, then to the least ink, then to the middle.
func shorten(rows []uint16) {
	var least [4]int
	drop := 0
	for y := 1; y < len(rows)-1; y++ {
		fromMiddle := 2*y - (len(rows) - 1)
		unlike, copies := min(bits.OnesCount16(rows[y]^rows[y-1]), bits.OnesCount16(rows[y]^rows[y+1])), 0
		for _, row := range rows {
			if row == rows[y] {
				copies++
			}
		}
		cost := [...]int{unlike, -copies, bits.OnesCount16(rows[y]), fromMiddle * fromMiddle}
		if drop == 0 || slices.Compare(cost[:], least[:]) < 0 {
			drop, least = y, cost
		}
	}
	copy(rows[1:], rows[:drop])
	rows[0] = 0
}

package frontmap

import (
	"image"

	"scrapsiege/internal/front"
	"scrapsiege/render"
)

// Icon is a small picture of a kind of region: '#' is lit, '+' is in shade and '.' is dark.
type Icon [7]string

// IconWidth is that of every icon, in pixels.
const IconWidth = 9

var (
	town    = Icon{"   #     ", "  ###  # ", " ####+###", "#####+###", " #.#+.#.+", " ###+.##+", " #.#+.##+"}
	key     = Icon{"#   #   #", "# # # # #", "#   #   #", "   ###   ", "   #.+   ", "  ##.++  ", "  #   +  "}
	core    = Icon{"  #####  ", " ##...#+ ", "##.###.++", "##.#.#.++", "##.###.++", " ##...++ ", "  #++++  "}
	foundry = Icon{"       #+", "       #+", "#  #   #+", "## ##  #+", "########+", "#.#.#.##+", "########+"}
	radar   = Icon{" #    #  ", " ##  #   ", " ####    ", "  ###+   ", "   ##+++ ", "   #+    ", "  ##++   "}
	recruit = Icon{"   ##+   ", "   ##+   ", "         ", " ######+ ", " #.##+.+ ", "   #.+   ", "   #.+   "}
	road    = Icon{"   #.#   ", "   #+#   ", "  ##.##  ", "  ##+##  ", " ###+### ", " ###.### ", "####+####"}
	plans   = Icon{" ######  ", " #...#++ ", " ####### ", " #.....# ", " ####### ", " #....## ", " ####### "}
	flag    = Icon{"  #####+ ", "  ####+  ", "  #####+ ", "  #      ", "  #      ", "  #      ", " ###     "}
)

// IconOf goes by what a kind does, so that a mod's has one too. The kind that fills the rest of the map has none, unless it does something.
func IconOf(rules *front.Rules, k *front.Kind) *Icon {
	switch {
	case k.Role == front.Town:
		return &town
	case k.Role == front.Key:
		return &key
	case k.Role == front.Core:
		return &core
	case k.Income > 0:
		return &foundry
	case k.Warns > 0:
		return &radar
	case len(k.Recruits) > 0:
		return &recruit
	case k.Support != "":
		return &road
	case k.Designs > 0:
		return &plans
	case k.ID != rules.Kinds[0].ID:
		return &flag
	}
	return nil
}

// Draw draws the icon round a point, edged in black. The war's aims stand out in gold.
func (icon *Icon) Draw(f *render.Frame, at image.Point, ours bool) {
	lit, shade := render.Khaki.At(.86), render.Red.At(.92)
	switch {
	case ours:
		lit, shade = render.Cyan.At(.94), render.Cyan.At(.64)
	case icon == &key || icon == &core:
		lit, shade = render.Yellow.At(1), render.Yellow.At(.76)
	}
	at = at.Sub(image.Pt(IconWidth/2, len(icon)/2))
	icon.visit(func(x, y int, _ rune) { f.Rect(at.X+x-1, at.Y+y-1, 3, 3, black) })
	icon.visit(func(x, y int, pixel rune) {
		switch pixel {
		case '#':
			f.Set(at.X+x, at.Y+y, lit)
		case '+':
			f.Set(at.X+x, at.Y+y, shade)
		}
	})
}

func (icon *Icon) visit(pixel func(x, y int, kind rune)) {
	for y, row := range icon {
		for x, kind := range row {
			if kind != ' ' {
				pixel(x, y, kind)
			}
		}
	}
}

// DrawMarks gives each region its icon, and under that a pip for each of its walls.
func (m *Map) DrawMarks(f *render.Frame, w front.War) {
	for id := range front.RegionID(len(w.Regions)) {
		r, at := &w.Regions[id], m.Site(id)
		if icon := IconOf(w.Rules, w.Kind(r)); icon != nil {
			icon.Draw(f, at.Sub(image.Pt(0, 2)), r.Ours)
			at.Y += 5
		}
		DrawWalls(f, at, r.Walls, r.Ours)
	}
}

// DrawWalls draws a row of pips round a point.
func DrawWalls(f *render.Frame, at image.Point, walls int32, ours bool) {
	const pitch, most = 3, 7 // more would reach the next region
	pips, ink := int(min(walls, most)), render.Fire.At(.58)
	if ours {
		ink = Ours
	}
	left := at.X - (pips*pitch-1)/2
	f.Rect(left-1, at.Y-2, pips*pitch+1, 4, black)
	for i := range pips {
		f.Rect(left+i*pitch, at.Y-1, 2, 2, ink)
	}
}

// Package frontmap draws the map of an open war: its land in shaded relief, who holds each region, and the blows between them.
package frontmap

import (
	"image"
	"slices"

	"scrapsiege/internal/art/storyart"
	"scrapsiege/internal/front"
	"scrapsiege/render"
)

const width, height = front.Width, front.Height

// Area is where the map is in the frame.
var Area = render.Box(2, 9, width, height)

// Map is one district's land, painted once. Who holds it is laid over that as it is drawn.
type Map struct {
	palette render.Palette
	sites   []site
	picture [height][width]render.Ink
	region  [height][width]uint8 // a front.RegionID, or atSea

	// held is the picture with the sides as they were last drawn, since they seldom change.
	held  [height][width]render.Ink
	sides []bool
}

const atSea = 255

// site is all that the painting takes from a region.
type site struct {
	at      [2]int32
	terrain string
}

func sitesOf(s *front.State) (sites []site) {
	for _, r := range s.Regions {
		sites = append(sites, site{r.At, r.Terrain})
	}
	return sites
}

// New paints a war's present district, in the colours of the campaign's map.
func New(s *front.State, colours *storyart.Map, palette *render.Palette) *Map {
	m := &Map{palette: *palette, sites: sitesOf(s)}
	m.mixColours(colours)
	m.paint(s)
	return m
}

// Shows reports whether this is the land of a war.
func (m *Map) Shows(s *front.State) bool { return slices.Equal(m.sites, sitesOf(s)) }

// RegionAt returns the one that is drawn at a pixel of the frame. The painted borders wander from the war's own.
func (m *Map) RegionAt(p image.Point) (id front.RegionID, found bool) {
	p = p.Sub(Area.Min)
	at := m.regionAt(p.X, p.Y)
	return front.RegionID(at), at != atSea
}

func (m *Map) regionAt(x, y int) uint8 {
	if x < 0 || x >= width || y < 0 || y >= height {
		return atSea
	}
	return m.region[y][x]
}

// Site returns the pixel of the frame at which a region has its icon.
func (m *Map) Site(id front.RegionID) image.Point {
	return Area.Min.Add(image.Pt(int(m.sites[id].at[0]), int(m.sites[id].at[1])))
}

// Toward returns the nearest region in a direction from another, or that one if there is none.
func (m *Map) Toward(from front.RegionID, direction image.Point) front.RegionID {
	const asideCost = 2 // against 1 for each pixel along
	best, least := from, asideCost*(width+height)
	for id := range front.RegionID(len(m.sites)) {
		d := m.Site(id).Sub(m.Site(from))
		along, aside := d.X*direction.X+d.Y*direction.Y, d.X*direction.Y-d.Y*direction.X
		if aside = max(aside, -aside); 2*along > aside && along+asideCost*aside < least {
			best, least = id, along+asideCost*aside
		}
	}
	return best
}

// DrawLand fills the Area with the land as the sides hold it, and sets the frame's palette.
func (m *Map) DrawLand(f *render.Frame, s *front.State) {
	if !slices.EqualFunc(m.sides, s.Regions, func(ours bool, r front.Region) bool { return ours == r.Ours }) {
		m.divide(s)
	}
	f.Palette = &m.palette
	for y := range m.held {
		copy(f.Pix[Area.Min.Y+y][Area.Min.X:], m.held[y][:])
	}
}

// Light moves a region's land up its ramps by some steps.
func (m *Map) Light(f *render.Frame, id front.RegionID, steps int) {
	m.visit(id, func(x, y int) { f.Shift(Area.Min.X+x, Area.Min.Y+y, steps) })
}

// Outline draws round the inside of a region's border.
func (m *Map) Outline(f *render.Frame, id front.RegionID, ink render.Ink) {
	m.visit(id, func(x, y int) {
		if slices.ContainsFunc(beside[:], func(d image.Point) bool { return m.regionAt(x+d.X, y+d.Y) != uint8(id) }) {
			f.Set(Area.Min.X+x, Area.Min.Y+y, ink)
		}
	})
}

var beside = [...]image.Point{{1, 0}, {0, 1}, {-1, 0}, {0, -1}}

func (m *Map) visit(id front.RegionID, pixel func(x, y int)) {
	for y := range m.region {
		for x, at := range &m.region[y] {
			if at == uint8(id) {
				pixel(x, y)
			}
		}
	}
}

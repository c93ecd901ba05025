package screens

import (
	"fmt"
	"image"
	"slices"

	"scrapsiege/assets"
	"scrapsiege/game/internal/ui"
	"scrapsiege/game/internal/ui/frontmap"
	"scrapsiege/internal/front"
	"scrapsiege/internal/geom"
	"scrapsiege/render"
)

// frontTable is the picture beside the panel in every screen of an open war: a strip of figures, the map, and a band of words.
type frontTable struct {
	lib  *assets.Library
	land *frontmap.Map
}

// The parts of the table that are written in.
var (
	frontStrip = image.Rect(4, 2, 184, 8)
	frontBand  = image.Rect(4, 159, 182, render.Height)
)

// landOf paints a war's land, unless it was the last to be asked for.
func (t *frontTable) landOf(s *front.State) *frontmap.Map {
	if t.land == nil || !t.land.Shows(s) {
		t.land = frontmap.New(s, t.lib.Story.Continent, &t.lib.Palette)
	}
	return t.land
}

// drawLand clears the table and draws the land, with nothing on it.
func (t *frontTable) drawLand(f *render.Frame, s *front.State) *frontmap.Map {
	land := t.landOf(s)
	f.Fill(render.Bounds(), render.Steel.At(0))
	land.DrawLand(f, s)
	return land
}

// drawWar draws a war as it stands, with the blows of this turn. One region may be picked out and named.
func (t *frontTable) drawWar(ctx *frameContext, f *render.Frame, w front.War, picked *front.RegionID) {
	land := t.drawLand(f, w.State)
	if picked != nil {
		land.Light(f, *picked, 1)
		land.Outline(f, *picked, ui.Bright)
	}
	for _, o := range w.Offers {
		share, ink := float32(1), frontmap.InkOf(!o.Defence)
		if picked != nil && *picked == o.Region {
			share, ink = .9+.1*geom.Sin(ctx.seconds()*5), ink.Shifted(1)
		}
		back := offerAt(w.State, o.From)
		land.DrawBlow(f, o.From, o.Region, share, back != nil && back.From == o.Region, ink)
	}
	land.DrawMarks(f, w)
	if picked != nil {
		drawRegionName(ctx.kit, f, land.Site(*picked), w.Regions[*picked].Name, cameFrom(w.State, land, *picked))
	}
}

// cameFrom returns the site from which an arrow points at a region, or else the region's own.
func cameFrom(s *front.State, land *frontmap.Map, id front.RegionID) image.Point {
	if o := offerAt(s, id); o != nil {
		id = o.From
	}
	return land.Site(id)
}

// offerAt returns the offer that is fought in a region, or nil.
func offerAt(s *front.State, id front.RegionID) *front.Offer {
	if i := slices.IndexFunc(s.Offers, func(o front.Offer) bool { return o.Region == id }); i >= 0 {
		return &s.Offers[i]
	}
	return nil
}

// drawRegionName hangs a plate over a site or under it: on the side away from an arrow's tail, if the map has room there.
func drawRegionName(kit *ui.Kit, f *render.Frame, site image.Point, name string, tail image.Point) {
	const over, under = -14, 11
	name = elided(kit, name, placeWidth)
	area, width := frontmap.Area.Inset(2), kit.Small.Font.Width(name)
	plate := render.Box(max(area.Min.X, min(site.X-width/2, area.Max.X-width)), site.Y+over, width, kit.Small.Font.Height())
	if below := plate.Add(image.Pt(0, under-over)); !plate.In(area) || tail.Y < site.Y && below.In(area) {
		plate = below
	}
	f.Fill(plate.Inset(-2), render.Steel.At(0))
	f.Write(kit.Small.In(ui.Bright), plate.Min.X, plate.Min.Y, width, name)
}

// placeWidth is the most pixels that a region's name is given.
const placeWidth = 66

// drawStrip writes the turn, how many are left, and the wins that are still needed.
func drawStrip(kit *ui.Kit, f *render.Frame, w front.War, needed int32) {
	left, limited := w.TurnsLeft()
	turn, wins, ink := fmt.Sprintf("Turn %d, deadline in %d", w.Turn+1, left), fmt.Sprint("Wins needed ", needed), ui.Bright
	switch {
	case w.Over():
		turn, wins = "Lost after "+countOf(w.Turn, "turn"), ""
		if w.Won() {
			turn = "Won in " + countOf(w.Turn, "turn")
		}
	case !limited:
		turn = fmt.Sprintf("Turn %d: district %d", w.Turn+1, w.District+1)
	case needed >= left: // with none to spare
		ink = ui.Warning.Shifted(1)
	}
	strip := frontStrip
	f.Write(kit.Small.In(ink).Aligned(render.Right), strip.Min.X, strip.Min.Y, strip.Dx(), wins)
	kit.Row(f, &strip, kit.Small.In(ui.Money), elided(kit, turn, strip.Dx()-kit.Small.Font.Width(wins)-3), "")
}

// drawHint writes in the band.
func drawHint(kit *ui.Kit, f *render.Frame, hint string) {
	f.Wrap(kit.Small.In(ui.Bright), frontBand, abridged(kit, hint, frontBand))
}

// describeRegion writes in the band what a region is, who holds it and what it gives, and under that any stakes.
func describeRegion(kit *ui.Kit, f *render.Frame, w front.War, id front.RegionID, stakes []stake) {
	const signRoom = 8
	r, box, font := &w.Regions[id], frontBand, kit.Small.Font
	kind, holder := w.Kind(r), map[bool]string{true: "Ours, ", false: "Tally's, "}[r.Ours]+countOf(r.Walls, "wall")
	f.Write(kit.Small.In(frontmap.InkOf(r.Ours).Shifted(1)).Aligned(render.Right), box.Min.X, box.Min.Y, box.Dx(), holder)
	kit.Row(f, &box, kit.Small.In(ui.Money), elided(kit, r.Name+": "+kind.Name, box.Dx()-font.Width(holder)-3), "")

	// Each stake is sure of one line, and what the region gives of two.
	room := func(box image.Rectangle, linesKept int) image.Rectangle {
		box.Max.Y -= linesKept * font.Leading()
		return box
	}
	box.Min.Y = f.Wrap(kit.Small.In(ui.Plain), box, abridged(kit, kind.Gives, room(box, len(stakes))))
	box.Min.X += signRoom
	for i, s := range stakes {
		s.sign.draw(f, image.Pt(frontBand.Min.X, box.Min.Y))
		box.Min.Y = f.Wrap(kit.Small.In(s.sign.ink), box, abridged(kit, s.text, room(box, len(stakes)-1-i)))
	}
}

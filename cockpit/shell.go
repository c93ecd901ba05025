package cockpit

import (
	"image"

	"scrapsiege/herc"
	"scrapsiege/internal/art/panel"
	"scrapsiege/internal/art/terrain"
	"scrapsiege/internal/geom"
	"scrapsiege/render"
)

// wall is one screenful of the cockpit's inside, with holes for the glass.
type wall struct {
	render.Frame
	solid [render.Height][]span
}

// span is the columns from one up to, but not including, another.
type span struct{ from, to int }

// sockets returns the recesses and bezels that the instruments sit in.
func (l *Layout) sockets(mounts int) (castings []panel.Casting) {
	add := func(r image.Rectangle, margin, round, rise, bevel, tone float32) {
		box := &[4]float32{float32(r.Min.X) - margin, float32(r.Min.Y) - margin, float32(r.Dx()) + 2*margin, float32(r.Dy()) + 2*margin}
		castings = append(castings, panel.Casting{Box: box, Radius: round, Form: panel.Raise, Height: rise, Bevel: bevel, Tone: tone})
	}
	const black, bezel = .3, .62
	for i := range screenCount {
		add(l.screen(i), 4, 5, 1.5, 1, bezel)
		add(l.screen(i), 2, 3, -5, 2, black)
		add(l.tabs(i), 1.5, 1, -2, 1, black)
	}
	add(l.weapons(), 2, 2, -4, 1.5, black)
	if _, blank := l.gunRows(mounts); !blank.Empty() {
		const plate, louvrePitch = .8, 3
		add(blank, 1, 1, 4, 1, plate)
		// Louvres fill whatever the name plate leaves.
		for y := blank.Min.Y + namePlateRows + 2; y+1 < blank.Max.Y; y += louvrePitch {
			add(image.Rect(blank.Min.X+8, y, blank.Max.X-8, y+1), 0, 0, -2, .5, black/2)
		}
	}
	add(l.reserve(), 2, 1, -3, 1, black)
	add(l.strip(), 2, 1, -3, 1, black)
	add(l.throttle(), 0, 2, -1, 1, 0)
	add(l.leverSlot(), 0, 1, -4, 1, black)
	dial := &[2]float32{float32(l.Shield[0] + shieldRadius), float32(l.Shield[1] + l.shield().Dy()/2)}
	return append(castings,
		panel.Casting{Disc: dial, Radius: shieldRadius + 3, Form: panel.Raise, Height: 2, Bevel: 1.5, Tone: .9},
		panel.Casting{Disc: dial, Radius: shieldRadius + 1, Form: panel.Raise, Height: -5, Bevel: 1.5, Tone: black})
}

// bakeFront paints a chassis's dashboard and canopy in an environment's light.
func (l *Layout) bakeFront(chassis *herc.Chassis, font *render.Font, env *terrain.Environment, spill *render.Blend) *wall {
	var metal panel.Panel
	metal.Cast(l.Front...)
	metal.Cast(l.sockets(len(chassis.Mounts))...)
	w := bakeWall(&metal, env)
	for i := range screenCount {
		middle := centre(l.screen(i))
		w.Glow(float32(middle.X), float32(middle.Y), 62, 46, spill, .42)
	}
	for _, at := range l.Rivets {
		panel.Rivet(&w.Frame, at[0], at[1])
		panel.Rivet(&w.Frame, render.Width-2-at[0], at[1])
	}
	l.stampName(&w.Frame, chassis, font)
	// An instrument is drawn even where a layout has left no metal behind it.
	for _, area := range l.instruments() {
		for y := area.Min.Y; y < area.Max.Y; y++ {
			if !metal.Solid(area.Min.X, y) || !metal.Solid(area.Max.X-1, y) {
				w.solid[y] = append(w.solid[y], span{area.Min.X, area.Max.X})
			}
		}
	}
	return w
}

// namePlateRows is the height of the maker's plate.
const namePlateRows = 7

// stampName rivets the chassis's name over the rows of the weapon panel that it has no mounts for.
func (l *Layout) stampName(f *render.Frame, chassis *herc.Chassis, font *render.Font) {
	_, blank := l.gunRows(len(chassis.Mounts))
	if blank.Dy() < namePlateRows {
		return
	}
	for _, x := range [...]int{blank.Min.X + 2, blank.Max.X - 4} {
		panel.Rivet(f, x, blank.Min.Y+2)
		if blank.Dy() >= 2*namePlateRows {
			panel.Rivet(f, x, blank.Max.Y-4)
		}
	}
	plate := render.Box(blank.Min.X+8, blank.Min.Y+min(blank.Dy()-namePlateRows, 1), blank.Dx()-16, namePlateRows)
	f.Fill(plate, render.Khaki.At(.42))
	f.Rect(plate.Min.X, plate.Min.Y, plate.Dx(), 1, render.Khaki.At(.56))
	pen := render.Pen{Font: font, Ink: render.Khaki.At(.04), Align: render.Centre}
	f.Write(pen, plate.Min.X, plate.Min.Y+1, plate.Dx(), font.Cut(chassis.Name, plate.Dx()))
}

func (l *Layout) bakeSide(env *terrain.Environment) *wall {
	return sideWalls.get(wallKey{layout: l, night: env.Night, rim: env.Lighting.RimGlow}, func() *wall {
		var panel panel.Panel
		panel.Cast(l.Side...)
		return bakeWall(&panel, env)
	})
}

func bakeWall(panel *panel.Panel, env *terrain.Environment) *wall {
	w, daylight := new(wall), float32(1)
	if env.Night {
		daylight = .66
	}
	panel.Paint(&w.Frame, func(x, y float32) float32 {
		return daylight * (.9 + .36*geom.Smooth(80, 124, y) - .26*geom.Smooth(135, 205, y) + .08*(1-x/160))
	})
	for y := range render.Height {
		for x := range render.Width {
			if !panel.Solid(x, y) {
				continue
			}
			if !panel.Solid(x-1, y) || x == 0 {
				w.solid[y] = append(w.solid[y], span{from: x})
			}
			w.solid[y][len(w.solid[y])-1].to = x + 1
			// The sky catches every edge that faces the glass.
			inward := 1 - 2*(x/(render.Width/2))
			if !panel.Solid(x+inward, y) || !panel.Solid(x, y-1) || !panel.Solid(x, y+1) {
				w.Mix(x, y, env.Lighting.RimGlow, .45+.5*geom.Smooth(0, 80, float32(y)))
			}
		}
	}
	return w
}

// overlay copies a picture onto a frame wherever the wall is solid, moved by an offset and
// through a table of inks. Where it moves in from the screen's edge, the edge is repeated.
func (w *wall) overlay(f, picture *render.Frame, offset image.Point, mirrored bool, inks *[256]render.Ink) {
	const jolt = MaxJolt + 1
	for y := range render.Height {
		from := max(0, min(y-offset.Y, render.Height-1))
		source, row := &picture.Pix[from], &f.Pix[y]
		for _, s := range w.solid[from] {
			if mirrored {
				s = span{render.Width - s.to, render.Width - s.from}
			}
			if s.from == 0 {
				s.from = -jolt
			}
			if s.to == render.Width {
				s.to += jolt
			}
			start, end := max(s.from+offset.X, 0), min(s.to+offset.X, render.Width)
			// Between these columns the picture is neither repeated nor reflected, so it can be copied in one run.
			first, last := max(start, offset.X), min(end, render.Width+offset.X)
			if mirrored || first >= last {
				first, last = end, end
			} else {
				remap(row[first:last], source[first-offset.X:], inks)
			}
			for _, rest := range [...]span{{start, first}, {last, end}} {
				for x := rest.from; x < rest.to; x++ {
					column := max(0, min(x-offset.X, render.Width-1))
					if mirrored {
						column = render.Width - 1 - column
					}
					row[x] = inks[source[column]]
				}
			}
		}
	}
}

// remap fills to with the inks that a table gives for from.
func remap(to, from []render.Ink, inks *[256]render.Ink) {
	for ; len(to) >= 4 && len(from) >= 4; to, from = to[4:], from[4:] {
		to[0], to[1], to[2], to[3] = inks[from[0]], inks[from[1]], inks[from[2]], inks[from[3]]
	}
	for i := range to {
		to[i] = inks[from[i]]
	}
}

func centre(r image.Rectangle) image.Point { return r.Min.Add(r.Max).Div(2) }

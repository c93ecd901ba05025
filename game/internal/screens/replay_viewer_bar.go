package screens

import (
	"image"
	"slices"
	"time"

	"scrapsiege/combat"
	"scrapsiege/game/internal/input"
	"scrapsiege/game/internal/sortie/watch"
	"scrapsiege/game/internal/ui"
	"scrapsiege/internal/fixed"
	"scrapsiege/render"
)

// The viewer's bar, and the timeline on it.
var (
	viewerBar = image.Rect(0, 165, render.Width, render.Height)
	timeline  = image.Rect(30, 171, 290, 175)
)

// barShown is how long the bar stays after the player last touched anything.
const barShown = 4 * time.Second

func buttonBox(buttons []button, i int) image.Rectangle {
	const left, gap = 4, 3
	x := left
	for _, b := range buttons[:i] {
		x += b.width + gap
	}
	return render.Box(x, 181, buttons[i].width, 17)
}

func (v *viewer) draw(ctx *frameContext, f *render.Frame) {
	v.unpark()
	v.show.Draw(f)
	if ctx.clock-v.touchedAt > barShown {
		return
	}
	if v.show.Camera() != watch.Inside {
		v.drawHeading(ctx.kit, ctx.input, f)
	}
	ui.Slab(f, viewerBar)
	slot := image.Rect(2, timeline.Min.Y-3, render.Width-2, timeline.Max.Y+3)
	ctx.kit.Glass(f, slot)
	ui.Recess(f, slot)
	v.drawTimeline(ctx.kit, f)
	v.drawLatestKill(ctx.kit, f)
	buttons := v.buttons(ctx)
	for i, b := range buttons {
		box, ink, key := buttonBox(buttons, i), ui.Bright, "Up/down"
		if control := ctx.input.ShortcutControl(b.shortcut); control != "" {
			key = ctx.input.Label(control)
		}
		ctx.kit.Glass(f, box)
		if ctx.input.Pointer.In(box) {
			f.Fill(box, ctx.kit.Good.At(.2))
			ink = ui.Money
		}
		ui.Recess(f, box)
		f.Write(ctx.kit.Small.In(ink).Aligned(render.Centre), box.Min.X, box.Min.Y+3, box.Dx(), b.label)
		f.Write(ctx.kit.Dim().Aligned(render.Centre), box.Min.X, box.Min.Y+10, box.Dx(), key)
	}
}

// drawHeading names the mission, and says how to move.
func (v *viewer) drawHeading(kit *ui.Kit, in *input.State, f *render.Frame) {
	help := "Left, right: seek   WASD, QE, RF or drag: camera"
	if in.UsingPad() {
		help = "Left, right: seek   Sticks, triggers: camera"
	}
	f.Darken(render.Box(0, 0, render.Width, 11), .25)
	box := image.Rect(4, 3, render.Width-4, 11)
	f.Write(kit.Small.In(ui.Money), box.Min.X, box.Min.Y, box.Dx(), elided(kit, v.reel.Header.Name, 110))
	kit.Row(f, &box, kit.Small.In(ui.Plain), "", help)
	y := 11
	remark := func(text string) {
		f.Darken(render.Box(0, y, render.Width, 8), .25)
		f.Write(kit.Small.In(ui.Plain), box.Min.X, y, box.Dx(), text)
		y += 8
	}
	if v.reel.Differs != nil {
		remark("Recorded under other rules: machines may jump as it is put right.")
	}
	if off := assistNames(v.reel.Sortie.Player.Controls.Unaided); off != "" {
		remark("Assists off: " + off)
	}
}

func (v *viewer) drawTimeline(kit *ui.Kit, f *render.Frame) {
	now := v.reel.Sortie.Updates
	f.Write(kit.Small.In(ui.Bright), 4, timeline.Min.Y-1, 26, ui.Clock(now))
	f.Write(kit.Small.In(ui.Plain).Aligned(render.Right), timeline.Max.X, timeline.Min.Y-1, 26, ui.Clock(v.reel.End))
	f.Fill(timeline, kit.Good.At(.18))
	f.Rect(timeline.Min.X, timeline.Min.Y, v.column(now)-timeline.Min.X, timeline.Dy(), kit.Good.At(.55))
	for _, kill := range v.reel.Kills {
		// The enemy's losses stand above the line, and the company's hang below it.
		if x := v.column(kill.Update); kill.Victim.Side == combat.Tally {
			f.Rect(x, timeline.Min.Y-3, 1, 7, ui.Money)
			f.Rect(x-1, timeline.Min.Y-3, 3, 2, ui.Money)
		} else {
			f.Rect(x, timeline.Min.Y, 1, 7, ui.Warning)
			f.Rect(x-1, timeline.Max.Y+1, 3, 2, ui.Warning)
		}
	}
	f.Rect(v.column(now)-1, timeline.Min.Y-2, 3, timeline.Dy()+4, ui.Bright)
}

// drawLatestKill names the machine that has just gone down, over its mark on the timeline.
func (v *viewer) drawLatestKill(kit *ui.Kit, f *render.Frame) {
	const news = 4 * fixed.UpdatesPerSecond
	for _, kill := range slices.Backward(v.reel.Kills) {
		if age := v.reel.Sortie.Updates - kill.Update; age >= 0 && age < news {
			text := elided(kit, watch.Name(kill.Victim), 80) + ", " + fateOf(kill.Victim)
			width := kit.Small.Font.Width(text) + 6
			box := render.Box(max(0, min(v.column(kill.Update)-width/2, render.Width-width)), viewerBar.Min.Y-9, width, 9)
			f.Fill(box, render.Steel.At(.05))
			f.Write(kit.Small.In(ui.Money).Aligned(render.Centre), box.Min.X, box.Min.Y+2, width, text)
			return
		}
	}
}

// column returns where an update is on the timeline.
func (v *viewer) column(update int32) int {
	return timeline.Min.X + int(v.reel.Share(update)*float32(timeline.Dx()))
}

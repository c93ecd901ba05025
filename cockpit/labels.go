package cockpit

import (
	"image"
	"strings"

	"scrapsiege/combat"
	"scrapsiege/herc"
	"scrapsiege/internal/art/rig"
	"scrapsiege/internal/fixed"
	"scrapsiege/internal/geom"
	"scrapsiege/render"
)

// labels writes the HUD's words, wherever the room allows.
type labels struct {
	hud
	messages *messages
	room     *room
}

// drawFirst places what even the radio must make way for.
func (l labels) drawFirst(marks hud) {
	l.hud = marks
	if shell := l.incoming(); shell.due > 0 {
		l.shellAlert(shell)
	}
}

// draw goes from the most important to the least.
func (l labels) draw(marks hud) {
	l.hud = marks
	if attacker := l.firstAttacker(); attacker != nil {
		l.attackAlert(attacker)
	}
	l.warnings()
	if target := l.target(); target != nil && !l.sensors.out(targeting) {
		l.targetTag(target)
	}
	l.waypoint()
	l.modes()
	l.ladder()
	if !l.sensors.out(targeting) {
		l.friends()
	}
}

// tagRows is the height of a line with its edge, and barRows that of a bar.
const tagRows, barRows = 7, 3

// write places text whose top middle belongs at a point, with some spare rows under it, and returns the spare rows' place.
func (l labels) write(at image.Point, reach int, text string, ink render.Ink, spare int) (under image.Rectangle, shown bool) {
	width := l.Small.Width(text) + 2
	box, shown := l.room.place(render.Box(at.X-width/2, at.Y, width, tagRows+spare), reach)
	if shown {
		l.f.Write(render.Pen{Font: l.Small, Ink: ink, Edged: true}, box.Min.X+1, box.Min.Y+1, width, text)
		box.Min.Y += tagRows
	}
	return box, shown
}

func (l labels) warnings() {
	under := l.view.Reticle.Add(image.Pt(0, 12))
	if friend := l.friendUnderReticle(); friend != nil {
		l.write(under, anywhere, "FRIEND: "+friend.CallSign(), friendInk, 0)
	} else if l.view.Interlocked {
		l.write(under, anywhere, "FRIEND IN LINE", friendInk, 0)
	} else if l.gunsScreened() {
		l.write(under, anywhere, "GUNS BLOCKED BY GROUND", stopInk, 0)
	}
	under.Y += 18
	// A warning keeps its place while it blinks, so that nothing else hops.
	flashing := render.Red.At(.9)
	if !l.blink() {
		flashing = render.Fire.At(1)
	}
	if l.threatened() {
		l.write(under, anywhere, "MISSILE", flashing, 0)
	}
	if l.now < l.messages.alarmEnds {
		l.write(under, anywhere, "YOUR "+sectionLabels[l.messages.alarm]+" CRITICAL", flashing, 0)
	}
	if stop := l.twistStop(); stop != 0 {
		l.write(l.view.Reticle.Add(image.Pt(44*stop, -3)), anywhere, "TWIST LIMIT", stopInk, 0)
	}
}

// targetTag names the target over its brackets, with its distance and shield, or points to it if it is out of view.
func (l labels) targetTag(target *combat.Actor) {
	t := l.frame(target)
	distance := numeral(fixed.Length(t.at.Sub(rig.Vec(l.self.Eye())).Len()).Metres())
	over := image.Pt(centre(t.box).X, t.box.Min.Y-tagRows-barRows)
	switch {
	case !t.visible && !target.Down():
		l.pointTo(t.at, distance+"M", t.ink)
	case !t.visible:
	case target.Down():
		l.verdict(target, over)
	default:
		stage := strings.TrimPrefix(stageOf(target), "STAGE")
		tag := target.CallSign() + stage + " " + distance + "M"
		under, shown := l.write(over, anywhere, tag, t.ink, barRows)
		if !shown { // a tall machine reaches the top of the glass
			under, shown = l.write(image.Pt(over.X, t.box.Max.Y-tagRows-barRows), anywhere, tag, t.ink, barRows)
		}
		if share := l.shieldFacingMe(target); shown && t.live && share > 0 {
			l.gauge(under, min(share, 1), render.Cyan.At(.8))
		}
		l.targetNote(target, image.Pt(over.X, t.box.Max.Y+2), t.live)
	}
}

// wallInk is the colour of a bulwark, on the glass and on the target page.
var wallInk = render.Khaki.At(1)

// targetNote writes the one thing that matters most about the target, under its brackets.
func (l labels) targetNote(target *combat.Actor, at image.Point, live bool) {
	doing, wall := l.conductOf(target), l.wallFacingMe(target)
	switch {
	case live && doing.stake > 0:
		l.write(at, anywhere, doing.word+" "+thousands(doing.stake), render.Yellow.At(1), 0)
	case live && doing.word != "":
		l.write(at, anywhere, doing.word, render.Yellow.At(1), 0)
	case l.noneReaches():
		l.write(at, besideIt, "TOO FAR", render.Khaki.At(.7), 0)
	case !live:
	case !l.sortie.Ground.Land.Clear(l.self.Eye(), target.Eye()):
		l.write(at, besideIt, "BEHIND HILL", render.Khaki.At(.7), 0)
	case wall > 0:
		if under, shown := l.write(at, anywhere, "WALL: GO ROUND", wallInk, barRows); shown {
			l.gauge(under, wall, wallInk)
		}
	case l.sortie.LegsHidden(target, l.self.Eye()):
		l.write(at, besideIt, "LEGS HIDDEN", render.Khaki.At(.9), 0)
	case l.lockJammed():
		l.write(at, besideIt, "LOCK JAMMED", jamInk, 0)
	case l.locking() == 1:
		l.write(at, besideIt, "LOCK", render.Fire.At(.95), 0) // the lamp says it too
	}
}

// gauge draws a share of a short track, so that a nearly empty one still reads as a bar.
func (l labels) gauge(under image.Rectangle, share float32, ink render.Ink) {
	width := min(under.Dx()-2, 24)
	x := centre(under).X - width/2
	l.mark(x, under.Min.Y, width, 1, render.Steel.At(.4))
	l.f.Rect(x, under.Min.Y, max(int(share*float32(width)), 1), 1, ink)
}

// verdict says how a target ended, and what it will pay.
func (l labels) verdict(target *combat.Actor, at image.Point) {
	text := "DESTROYED"
	if !target.Dead {
		text = "CRIPPLED"
	}
	under, shown := l.write(at, anywhere, text, render.Khaki.At(1), 0)
	if worth := worthOf(target); shown && worth > 0 {
		l.write(centre(under), besideIt, "+"+thousands(worth), render.Yellow.At(1), 0)
	}
}

// pointTo draws arrows at the side of the glass toward something out of view, with some text beside them.
func (l labels) pointTo(at geom.Vec, text string, ink render.Ink) {
	const reach = 96
	right, ahead := l.view.Camera.Axes()
	line, toward := at.Sub(l.view.Camera.Eye), image.Pt(1, 0)
	switch {
	case geom.Abs(line.Dot(right))*l.view.Camera.Focal < line.Dot(ahead)*render.Width/3:
		toward = image.Pt(0, -1)
		if spot, _ := l.view.Camera.Project(at); spot.Y > 0 {
			toward.Y = 1
		}
	case line.Dot(right) < 0:
		toward.X = -1
	}
	const arrows = 11 // rows
	if under, shown := l.write(l.view.Reticle.Add(image.Pt(toward.X*reach, toward.Y*reach/3-12)), anywhere, text, ink, arrows); shown {
		tip := centre(under).Add(toward.Mul(3))
		l.arrow(tip, toward, ink)
		l.arrow(tip.Sub(toward.Mul(5)), toward, ink)
	}
}

// waypoint gives its distance: over the place itself if that is in view, and otherwise by its arrow on the tape.
func (l labels) waypoint() {
	_, at, ok := l.sortie.Waypoint()
	target := l.target()
	if !ok || target != nil && !l.sensors.out(targeting) && l.live(target) && target.Position.Level() == at.Level() {
		return // the target's tag has it
	}
	const height, arrow = 5200, 5 // above the ground, and in rows
	distance := numeral(at.Sub(l.self.Position).Level().Length().Metres())
	if p, visible := l.project(rig.Vec(l.sortie.Ground.Land.Under(at)).Add(geom.Vec{Z: height})); visible {
		p.Y = max(p.Y-7-tagRows-arrow, l.Layout.tapeBox().Max.Y) // a far one would lie on the reticle, and a near one on the tape
		if under, shown := l.write(p, besideIt/2, distance+"M", waypointInk, arrow); shown {
			l.arrow(image.Pt(centre(under).X, under.Max.Y-2), image.Pt(0, 1), waypointInk)
			return
		}
	}
	x, _ := l.waypointOnTape(at)
	l.write(image.Pt(x, l.Layout.tapeBox().Max.Y), anywhere, distance+"M", waypointInk, 0)
}

const ladderOffset, ladderReach = 74, 16

// modes names what is switched on that changes how the view moves, and says when the legs are in cover.
func (l labels) modes() {
	at := l.view.Reticle.Add(image.Pt(-ladderOffset, ladderReach+11))
	for _, mode := range [...]struct {
		on   bool
		name string
	}{{l.view.Zoomed, "ZOOM"}, {l.view.AutoWalk, "AUTO WALK"}, {l.view.FastTime, "TIME X4"}, {l.hullDown(), "HULL DOWN"}} {
		if mode.on {
			l.write(at, anywhere, mode.name, l.ramp.At(.86), 0)
			at.Y += tagRows
		}
	}
}

// ladder is beside the reticle, with a pointer at the guns' angle. Below its foot, only their swivels can follow.
func (l labels) ladder() {
	const dip = 6 // rows
	x, y := l.view.Reticle.X-ladderOffset, l.view.Reticle.Y
	box := image.Rect(x-3, y-ladderReach-3, x+6, y+ladderReach+dip+4)
	if !l.room.free(box) {
		return
	}
	l.room.take(box)
	for rung := -ladderReach; rung <= ladderReach; rung += 4 {
		width := 1
		if rung%ladderReach == 0 {
			width = 3
		}
		l.mark(x-width, y+rung, width, 1, l.ramp.At(.62))
	}
	raised, ink := geom.Floor(ratio(l.view.Elevation, l.self.Chassis.Elevation.Limit)*ladderReach+.5), l.ramp.At(.86)
	if raised < -ladderReach {
		raised, ink = max(raised, -ladderReach-dip), stopInk
	}
	l.arrow(image.Pt(x+1, y-raised), image.Pt(-1, 0), ink)
}

// friends names those that have a name, and gives the health of those that the pilot protects.
func (l labels) friends() {
	for _, a := range l.sortie.Actors {
		if a.Side != l.self.Side {
			continue
		}
		switch p, visible := l.overhead(a); {
		case !visible:
		case l.isWard(a):
			if under, shown := l.write(p.Sub(image.Pt(0, tagRows+barRows+1)), besideIt, a.CallSign(), friendInk, barRows); shown {
				condition := worstCondition(a.Machine)
				l.gauge(under, ratio(condition, herc.Perfect), l.healthInk(condition))
			}
		case a.Name != "" && a != l.friendUnderReticle():
			l.write(p.Sub(image.Pt(0, tagRows+2)), besideIt, a.Name, friendInk, 0)
		}
	}
}

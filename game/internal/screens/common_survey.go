package screens

import (
	"cmp"
	"fmt"
	"image"
	"slices"
	"strings"

	"scrapsiege/assets"
	"scrapsiege/combat/mission"
	"scrapsiege/game/internal/ui"
	"scrapsiege/herc"
	"scrapsiege/internal/fixed"
	"scrapsiege/render"
)

// survey is what a briefing says of a mission to help with choosing a fit.
type survey struct {
	lib     *assets.Library
	mission *mission.Mission
	figures figureCache

	ground        string
	sight, likely fixed.Length // how far the weather lets one see, and how far the ground mostly does
	// The damage that brings down every armed enemy, the slower way.
	shields, armour int
}

// newSurvey looks over a sortie that has not begun.
func newSurvey(lib *assets.Library, sortie *mission.Sortie) *survey {
	m := sortie.Mission
	s := &survey{lib: lib, mission: m, figures: figureCache{}, sight: lib.Rules.Senses.Sight}
	if m.Parts().PoorVisibility {
		s.sight = lib.Rules.Senses.PoorSight
	}
	s.lookRound(sortie)
	s.expect(m)
	return s
}

// expect reckons with the enemy of a mission, which may be less than the sortie's.
func (s *survey) expect(m *mission.Mission) {
	s.shields, s.armour = 0, 0
	for _, force := range m.Opposition() {
		its := guideFiguresOf(force.Chassis)
		s.shields, s.armour = s.shields+force.Count*its.shield, s.armour+force.Count*max(its.legs, its.cockpit)
	}
}

// lookRound casts sight lines from where each machine starts, since that is where the fighting will be.
func (s *survey) lookRound(sortie *mission.Sortie) {
	const (
		bearings              = 16
		eye      fixed.Length = 2000 // 12 m
		// The rise and fall, within sight, of ground that is rolling and that is hilly: 12 m and 36 m.
		rolling, hilly fixed.Length = 2000, 6000
	)
	ground := sortie.Ground
	var views, reliefs []fixed.Length
	var wet, walled int
	for _, a := range sortie.Actors {
		from := a.Position
		from.Z = ground.Elevation(from) + eye
		lowest, highest := from.Z-eye, from.Z-eye
		for i := range int32(bearings) {
			// The half step keeps the lines from running straight down streets.
			frame := fixed.Upright(from, fixed.Degrees((2*i+1)*180/bearings))
			view := ground.Raycast(from, frame.Y, s.sight)
			views = append(views, view)
			walled += oneIf(view < s.sight && view < ground.Land.Raycast(from, frame.Y, s.sight))
			for _, out := range [...]fixed.Length{s.sight / 4, s.sight / 2, s.sight} {
				at := frame.Point(fixed.Vec{Y: out})
				lowest, highest = min(lowest, ground.Elevation(at)), max(highest, ground.Elevation(at))
				wet += oneIf(ground.Land.Wet(at))
			}
		}
		reliefs = append(reliefs, highest-lowest)
	}
	median := func(lengths []fixed.Length) fixed.Length {
		return slices.Sorted(slices.Values(lengths))[len(lengths)/2]
	}
	s.likely = median(views)
	words := []string{[...]string{"flat", "rolling", "hilly"}[oneIf(median(reliefs) >= rolling)+oneIf(median(reliefs) >= hilly)]}
	if 3*walled > len(views) {
		words = append(words, "close")
	} else if s.likely == s.sight && 6*walled < len(views) {
		words = append(words, "open")
	}
	if wet > 0 {
		words = append(words, "water")
	}
	s.ground = strings.Join(words, ", ")
}

// fireNeeded returns the seconds for which a squad must hold its triggers, or 0 if it cannot win by them.
// Felling each enemy the slower way allows for misses: the autopilot fires for between about half and twice this.
func (s *survey) fireNeeded(squad []mission.Member) int {
	const roundTo = 5 // seconds
	var toShield, toArmour int
	for _, member := range squad {
		band := s.figures.of(s.lib, member).At(0)
		toShield, toArmour = toShield+int(band.Shield), toArmour+int(band.Armour)
	}
	if toShield == 0 || toArmour == 0 || s.armour == 0 {
		return 0
	}
	return ((s.shields/toShield+s.armour/toArmour)/roundTo + 1) * roundTo
}

// box returns the part of the console's window that the survey takes.
func (s *survey) box() image.Rectangle {
	return bottomRows(ui.Window, (3+oneIf(s.mission.LimitTonnes > 0))*s.lib.Small.Leading()+4)
}

// draw writes the survey for a squad, the player first.
func (s *survey) draw(kit *ui.Kit, f *render.Frame, squad []mission.Member) {
	const roundTo = 10 // metres
	box := s.box()
	kit.Glass(f, box)
	kit.Rule(f, box, box.Min.Y)
	box = image.Rect(box.Min.X+4, box.Min.Y+3, box.Max.X-4, box.Max.Y)
	row := func(label, value string, ink render.Ink) {
		f.Write(kit.Dim(), box.Min.X, box.Min.Y, box.Dx(), label)
		kit.Row(f, &box, kit.Small.In(ink), "", value)
	}
	row("Ground", s.ground, ui.Plain)
	row("Sight", fmt.Sprintf("%d m, fights to %d m", s.sight.Metres(), max((s.likely.Metres()+roundTo/2)/roundTo, 1)*roundTo), ui.Plain)
	need, carried := s.fireNeeded(squad[:max(s.mission.Seats(squad), 1)]), s.figures.of(s.lib, squad[0]).Ammunition()
	switch {
	case need == 0:
		row("Ammo", "-", ui.Plain)
	case carried == 0:
		row("Firing", fmt.Sprintf("for about %d s", need), ui.Plain)
	default:
		row("Ammo", fmt.Sprintf("need %d s, have %d s", need, carried), map[bool]render.Ink{false: ui.Plain, true: ui.Money}[carried < need])
	}
	if s.mission.LimitTonnes > 0 {
		text, ink := describeLimit(s.mission, squad)
		kit.Row(f, &box, kit.Small.In(ink), text, "")
	}
}

// invited returns those of a squad who would come on a mission but for its weight limit.
func invited(m *mission.Mission, squad []mission.Member) []mission.Member {
	if m.Solo {
		return squad[:1]
	}
	return squad
}

// describeLimit weighs a squad, the player first, against a mission's limit.
func describeLimit(m *mission.Mission, squad []mission.Member) (text string, ink render.Ink) {
	squad = invited(m, squad)
	var mass herc.Mass
	for _, member := range squad {
		mass += member.Mass()
	}
	switch seats := m.Seats(squad); {
	case seats == 0:
		ink = ui.Warning.Shifted(1)
	case seats < len(squad):
		ink = ui.Money
	default:
		ink = ui.Friend
	}
	return fmt.Sprintf("Squad %v, limit %d t", mass, m.LimitTonnes), ink
}

// squadNotice says the gravest thing that weight does to a squad on a mission, the player first, or nothing.
func squadNotice(m *mission.Mission, squad []mission.Member) string {
	if err := m.Admits(squad[0].Build); err != nil {
		return "Too heavy: " + sentence(err)
	}
	var notices []string
	if behind := invited(m, squad)[m.Seats(squad):]; len(behind) > 0 {
		var names []string
		for _, member := range behind {
			names = append(names, cmp.Or(member.Name, member.Chassis.Name))
		}
		notices = append(notices, "Left behind for weight: "+strings.Join(names, ", ")+".")
	}
	if i := slices.IndexFunc(squad[:m.Seats(squad)], func(member mission.Member) bool { return member.Excess() > 0 }); i >= 0 {
		whose := "Your "
		if i > 0 {
			whose = cmp.Or(squad[i].Name, "A wingmate") + "'s "
		}
		notices = append(notices, whose+squad[i].Chassis.Name+" "+overweightAdvice(squad[i].Build))
	}
	return strings.Join(notices, " ")
}

// overweightAdvice is the end of a sentence about a machine that is over its payload.
func overweightAdvice(b herc.Build) string {
	return fmt.Sprintf("is %v overweight, and slow. Trim it in %s.", b.Excess(), fittingLabel)
}

// layOutBriefing places a briefing's menu, and returns the boxes above it for the words and for a notice.
// Many words take the room of the large letters, and after that the menu scrolls.
func layOutBriefing(font *render.Font, menu *ui.Menu, items int, m *mission.Mission, goals []mission.Goal, notice string) (words, noticeBox image.Rectangle) {
	const fewestItems, menuGap = 3, 3
	noticeRows := font.Lines(notice, ui.Tube.Dx()) * font.Leading() * oneIf(notice != "")
	needed := font.Lines(m.Briefing, ui.Tube.Dx())*font.Leading() + ui.ParagraphGap + briefedHeight(font, ui.Tube.Dx(), m, goals)
	room := ui.Tube.Dy() - needed - noticeRows - ui.ParagraphGap*oneIf(notice != "") - menuGap
	menu.Large = true
	menu.Large = items*menu.Pitch() <= room
	menu.Area = bottomRows(ui.Tube, min(items, max(room/menu.Pitch(), fewestItems))*menu.Pitch())
	words = ui.Tube
	words.Max.Y = menu.Area.Min.Y - menuGap
	noticeBox = bottomRows(words, noticeRows)
	words.Max.Y = noticeBox.Min.Y - ui.ParagraphGap*oneIf(notice != "")
	return words, noticeBox
}

package hitreport

import (
	"fmt"
	"strings"

	"scrapsiege/combat"
	"scrapsiege/game/internal/ui"
	"scrapsiege/herc"
	"scrapsiege/render"
)

// Line is one sentence of an account, in the ink of its subject.
type Line struct {
	Text string
	Ink  render.Ink
}

// SectionName returns what a section of a machine is called.
func SectionName(m *herc.Machine, s herc.Section) string {
	if slot, isWeapon := s.Slot(); isWeapon && m.Loadout[slot].Weapon != nil {
		return fmt.Sprintf("gun %d (%s)", slot+1, m.Loadout[slot].Weapon.Label)
	}
	return strings.ReplaceAll(s.String(), "-", " ")
}

// InternalName returns what an internal is called.
func InternalName(i herc.Internal) string {
	if i >= herc.BodyInternals {
		return "its breech"
	}
	name := strings.ReplaceAll(i.String(), "-", " ")
	if strings.HasSuffix(name, " leg") || strings.HasSuffix(name, " arm") {
		return name + " drive"
	}
	return name
}

// HalfName returns what a half of a shield is called.
func HalfName(h herc.Half) string { return [...]string{herc.Front: "front", herc.Rear: "rear"}[h] }

// ShieldName returns what the shield that an event met is called: a half, or a bulwark.
func ShieldName(e *combat.Event) string {
	if e.Bulwark {
		return "bulwark"
	}
	return HalfName(e.Half) + " shield"
}

// Blame says what made a hit, given the name of the machine that caused it.
func (h *Hit) Blame(source string) string {
	switch weapon := h.Cause().Weapon; {
	case h.Shell():
		return "Shell called by " + source
	case weapon == nil:
		return "Collision with " + source
	default:
		return weapon.Name + " from " + source
	}
}

// Account tells what a hit did to a machine, step by step.
func (h *Hit) Account(m *herc.Machine) (lines []Line) {
	say := func(ink render.Ink, format string, args ...any) {
		lines = append(lines, Line{fmt.Sprintf(format, args...), ink})
	}
	var grazes int
	var grazed herc.Damage
	for i := range h.Events {
		e := &h.Events[i]
		section := SectionName(m, e.Section)
		switch e.Kind {
		case combat.ShieldHeld:
			say(ui.Friend, "%s had %d and needed %d: it held, and nothing got through.", ShieldName(e), e.Charge, e.Demand)
			if e.Bulwark {
				say(ui.Plain, "It covers only the way that the legs face.")
			}
		case combat.ShieldFailed:
			say(ui.Friend, "%s had %d, needed %d: gate open.", ShieldName(e), e.Charge, e.Demand)
		case combat.ArmourHit:
			if e == h.Wound() {
				say(ui.Plain, "%s took %d, all in its armour.", section, e.Amount)
			} else {
				grazes, grazed = grazes+1, grazed+e.Amount
			}
		case combat.Penetrated:
			say(ui.Bright, "%s took %d; %d overflowed.", section, e.Amount, e.Overflow)
		case combat.InternalHit:
			say(ui.Money, "> %s took %d, odds %d/%d.", InternalName(e.Strike.Internal), e.Strike.Amount, e.Strike.Weight, e.Strike.Total)
		case combat.SectionLost:
			if h.Events[max(i-1, 0)].Kind != combat.SectionLost {
				say(ui.Warning, "%s fell off%s.", section, carried(m, h.Events[i+1:]))
			}
		case combat.KnockedOff:
			say(ui.Warning, "%s was knocked loose.", section)
		case combat.Killed:
			say(ui.Warning, "That killed it.")
		case combat.Crippled:
			say(ui.Warning, "That crippled it.")
		default:
		}
	}
	switch {
	case grazes > 0:
		say(ui.Plain, "The blast spread %d over %d more %s.", grazed, grazes, map[bool]string{true: "plate", false: "plates"}[grazes == 1])
	case h.Wound() == nil && h.Cause().Kind == combat.ShieldFailed && h.Shell():
		say(ui.Plain, "The blast missed the body.")
	case h.Wound() == nil && h.Cause().Kind == combat.ShieldFailed:
		say(ui.Plain, "It passed by the body.")
	}
	return lines
}

// carried names the sections that fell with another: those in the events straight after its own.
func carried(m *herc.Machine, after []combat.Event) string {
	const mostNamed = 3
	var names []string
	for _, e := range after {
		if e.Kind != combat.SectionLost {
			break
		}
		names = append(names, SectionName(m, e.Section))
	}
	if len(names) > mostNamed {
		names = append(names[:mostNamed-1], fmt.Sprint(len(names)-mostNamed+1, " more parts"))
	}
	switch last := len(names) - 1; last {
	case -1:
		return ""
	case 0:
		return ", with " + names[0]
	default:
		return ", with " + strings.Join(names[:last], ", ") + " and " + names[last]
	}
}

package screens

import (
	"fmt"
	"image"
	"slices"
	"strings"

	"scrapsiege/game/internal/settings"
	"scrapsiege/game/internal/sound"
	"scrapsiege/game/internal/ui"
	"scrapsiege/herc"
	"scrapsiege/render"
)

// plan returns what the workshop can make of a build.
func (s *fitting) plan(want herc.Build) refitPlan {
	p, known := s.plans[want]
	if !known {
		p = planRefit(s.shop, want)
		s.plans[want] = p
	}
	return p
}

// refitItem previews and prices a whole refit, and does it as one job.
func (s *fitting) refitItem(label, hint string, p refitPlan) fitItem {
	machine := s.shop.machine()
	item := fitItem{after: new(rebuilt(machine, p.build, herc.Perfect)), Item: ui.Item{
		Label: label, Hint: hint, Choose: s.finishing(func() error { return s.shop.refit(p.build) }),
	}}
	switch {
	case p.refusal != nil:
		item.warn("No: " + sentence(p.refusal))
	case p.build == machine.Build:
		item.Value = "fitted"
	case p.price > 0:
		s.priced(&item, p.price)
	}
	if len(p.leftOff) > 0 {
		item.Hint, item.alarming = describeOmissions(p.leftOff), true
	}
	return item
}

// describeOmissions counts the parts that are left off, under each reason.
func describeOmissions(all []omission) string {
	var reasons []string
	for first, reason := range all {
		if slices.IndexFunc(all, func(o omission) bool { return o.why == reason.why }) != first {
			continue
		}
		var parts []string
		for _, o := range all {
			if o.why == reason.why {
				parts = append(parts, o.part)
			}
		}
		reasons = append(reasons, fmt.Sprintf("%s (%s)", countedList(parts), reason.why))
	}
	return "Left off: " + strings.Join(reasons, "; ") + "."
}

// countedList names each kind once, with its count if there are several.
func countedList(names []string) string {
	counts := map[string]int{}
	for _, name := range names {
		counts[name]++
	}
	var kinds []string
	for i, name := range names {
		switch {
		case slices.Index(names, name) != i:
		case counts[name] > 1:
			kinds = append(kinds, fmt.Sprint(name, " x", counts[name]))
		default:
			kinds = append(kinds, name)
		}
	}
	return strings.Join(kinds, ", ")
}

// fitPartsRows is the height of the list of a saved fit's parts, with the rule over it.
const fitPartsRows = 46

func (s *fitting) openFits() { s.open("Saved fits", fitPartsRows, s.savedFits) }

// savedFits is the page of the fits that the player has kept, those of this chassis first.
func (s *fitting) savedFits() []fitItem {
	const nameRoom = 72 // pixels
	var own, others []fitItem
	for _, fit := range s.editor.settings.Fits {
		item := s.savedItem(elided(s.kit, fit.Name, nameRoom), fit)
		item.Choose = func() { s.openFit(fit) }
		if fit.Chassis == s.shop.machine().Chassis.ID {
			own = append(own, item)
		} else {
			others = append(others, item)
		}
	}
	items := append([]fitItem{{Item: ui.Item{
		Label: "Save this fit...", Ink: ui.Money, Hint: "Every campaign, single mission and instant action can use it.", Choose: s.askToSave,
	}}}, own...)
	if len(others) > 0 {
		items = append(append(items, fitHeading("From other machines")), others...)
	}
	return append(items, s.backItem("Back"))
}

// savedItem puts a saved fit on the machine.
func (s *fitting) savedItem(label string, fit settings.Fit) fitItem {
	want, missing := readFit(s.lib, fit, s.shop.machine().Chassis)
	p := s.plan(want)
	p.leftOff = slices.Concat(missing, p.leftOff)
	hint := "All of it goes on."
	if made := s.lib.Chassis[fit.Chassis]; made != nil && made != want.Chassis {
		hint = "From the " + made.Name + ". " + hint
	}
	item := s.refitItem(label, hint, p)
	item.foot = func(f *render.Frame, box image.Rectangle) {
		s.kit.Rule(f, box, box.Min.Y+1)
		box.Min.Y += 4
		f.Wrap(s.kit.Small.In(ui.Plain), box, abridged(s.kit, countedList(partsOf(p.build)), box))
	}
	return item
}

func (s *fitting) openFit(fit settings.Fit) {
	s.open(fit.Name, fitPartsRows, func() []fitItem {
		return []fitItem{s.savedItem("Put it on", fit), {Item: ui.Item{Label: "Delete it", Choose: func() { s.askToDelete(fit.Name) }}}, s.backItem("Back")}
	})
}

func (s *fitting) askToDelete(name string) {
	s.dialogs.ask("Delete it?", "The fit called "+name+" will be forgotten. No machine is changed.", ui.Item{Label: "Delete", Ink: ui.Warning, Choose: func() {
		s.editor.settings.Fits.Delete(name)
		s.editor.save()
		s.closePage()
	}}, ui.Item{Label: "Keep it"})
}

func (s *fitting) askToSave() {
	fits, build := &s.editor.settings.Fits, s.shop.machine().Build
	s.dialogs.askName("Name the fit", unusedFitName(*fits, build.Chassis), func(name string) {
		keep := func() {
			if err := fits.Keep(settings.FitOf(name, build)); err != nil {
				s.refuse(err)
				return
			}
			s.sound.Cue(sound.Refit)
			s.editor.save()
		}
		if fits.Index(name) < 0 {
			keep()
			return
		}
		s.dialogs.ask("Replace it?", "There is already a fit called "+name+".", ui.Item{Label: "Replace", Choose: keep}, ui.Item{Label: "Back"})
	})
}

// unusedFitName returns the chassis's name with a number, so that nothing need be typed.
func unusedFitName(fits settings.Fits, c *herc.Chassis) string {
	const numberRoom = 4 // characters
	stem := []rune(c.Name)
	for n := 1; ; n++ {
		if name := fmt.Sprint(string(stem[:min(len(stem), settings.MaxFitName-numberRoom)]), " ", n); fits.Index(name) < 0 {
			return name
		}
	}
}

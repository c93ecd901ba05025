package screens

import (
	"fmt"
	"image"
	"slices"
	"strings"

	"scrapsiege/assets"
	"scrapsiege/game/internal/ui"
	"scrapsiege/herc"
	"scrapsiege/render"
)

// placeItem is the line on the first page for one of the places for equipment. They go by letter, as mounts go by number.
func (s *fitting) placeItem(place int) fitItem {
	item := fitItem{Item: ui.Item{
		Label: "Empty", Ink: render.Cyan.At(.5), Hint: "A place for equipment. Every piece has a benefit and a drawback.",
		Choose: func() { s.openPlace(place) },
	}}
	if e := s.shop.machine().Stowage[place]; e != nil {
		item.Label, item.Ink, item.Hint, item.mass = e.Name, ui.Friend, e.Benefit+" "+e.Drawback, e.Weight
	}
	item.Label = placeLetter(place) + " " + item.Label
	return item
}

func placeLetter(place int) string { return string(rune('A' + place)) }

// equipmentRows is the height of a piece's weight, benefit and drawback, with the rule over them.
const equipmentRows = 48

func (s *fitting) openPlace(place int) {
	s.open("Equipment "+placeLetter(place), equipmentRows, func() []fitItem { return s.equipmentFor(place) })
}

// equipmentFor is the page of what one place could carry. It lists what cannot be had too, as something to go after.
func (s *fitting) equipmentFor(place int) (items []fitItem) {
	machine := s.shop.machine()
	stowing := func(label string, e, described *herc.Equipment) fitItem {
		want := machine.Build
		want.Stowage[place] = e
		return fitItem{
			Item:  ui.Item{Label: label, Choose: s.finishing(func() error { return s.shop.stow(place, e) })},
			after: new(rebuilt(machine, want, 0)),
			foot:  func(f *render.Frame, box image.Rectangle) { drawEquipment(s.kit, f, box, described) },
		}
	}
	if fitted := machine.Stowage[place]; fitted != nil {
		items = append(items, stowing("Strip "+fitted.Name, nil, fitted))
	}
	for _, e := range s.lib.EquipmentList() {
		if slices.Contains(machine.Stowage[:], e) {
			continue
		}
		item, supply := stowing(e.Name, e, e), s.shop.supplyOf(e)
		switch {
		case supply.spares > 0:
			item.Value, item.Hint = fmt.Sprint("x", supply.spares), "You have it spare, so it costs nothing to fit."
		case supply.makeable:
			s.priced(&item, supply.price)
		case e.Supply.Chapter > 0:
			item.Value, item.Disabled = supply.due, true
			item.Hint = fmt.Sprintf("It can be made %s. %s", supply.duePhrase, yieldedBy(s.lib, e))
		default:
			item.Value, item.Disabled, item.Hint = "Capture", true, "It cannot be made. "+yieldedBy(s.lib, e)
		}
		if !item.Disabled {
			item.mass = e.Weight
			s.weighed(&item)
		}
		items = append(items, item)
	}
	return append(items, s.backItem("Back"))
}

// yieldedBy says which enemies give up a piece of equipment, or nothing if none does.
func yieldedBy(lib *assets.Library, e *herc.Equipment) string {
	const most = 4 // that fit in a hint
	var names []string
	for _, c := range lib.ChassisList() {
		if c.Yields == e.ID && len(names) < most {
			names = append(names, c.Name)
		}
	}
	if len(names) == 0 {
		return ""
	}
	return "Take one of these by the legs: " + strings.Join(names, ", ") + "."
}

// drawEquipment writes a piece's weight, benefit and drawback, as far as there is room.
func drawEquipment(kit *ui.Kit, f *render.Frame, box image.Rectangle, e *herc.Equipment) {
	const signRoom, mostLines = 6, 3
	kit.Rule(f, box, box.Min.Y+1)
	box.Min.Y += 4
	weight := e.Weight.String()
	kit.Row(f, &box, kit.Small.In(ui.Bright), elided(kit, e.Name, box.Dx()-kit.Small.Font.Width(weight)-2), weight)
	write := func(sign, text string, ink render.Ink) {
		words := image.Rect(box.Min.X+signRoom, box.Min.Y, box.Max.X, min(box.Min.Y+mostLines*kit.Small.Font.Leading(), box.Max.Y))
		f.Write(kit.Small.In(ink), box.Min.X, box.Min.Y, signRoom, sign)
		box.Min.Y = f.Wrap(kit.Small.In(ink), words, abridged(kit, text, words)) + 1
	}
	write("+", e.Benefit, ui.Friend)
	write("-", e.Drawback, ui.Warning.Shifted(1))
}

// abridged returns text from a player or a mod, with an ellipsis if it is too long for a box in the small font.
func abridged(kit *ui.Kit, text string, box image.Rectangle) string {
	font := kit.Small.Font
	text = ui.Breakable(ui.Printable(text), font, box.Dx())
	var lines []string
	for left := (box.Dy()-font.Height())/font.Leading() + 1; text != "" && left > 0; left-- {
		line, rest := font.Break(text, box.Dx())
		if left == 1 && rest != "" {
			line = ui.Elide(strings.ReplaceAll(text, "\n", " "), font, box.Dx())
		}
		lines, text = append(lines, line), rest
	}
	return strings.Join(lines, "\n")
}

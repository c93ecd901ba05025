package combat

import "scrapsiege/internal/fixed"

// cableFor returns the furthest that a wreck trails behind an actor with a winch, centre to centre.
func (a *Actor) cableFor(wreck *Actor) fixed.Length {
	return a.Chassis.Radius + wreck.Chassis.Radius + a.Chassis.Winch.Cable
}

// TowerOf returns the actor that has a wreck on its cable, or nil.
func (b *Battle) TowerOf(wreck *Actor) *Actor {
	for _, a := range b.winches {
		if a.Towing == wreck.ID {
			return a
		}
	}
	return nil
}

// tow hooks the wreck that a pilot asks for once it is within the cable's length, and drags it.
// Scenery can hold a wreck back, and at twice its length the cable parts.
func (b *Battle) tow(a *Actor) {
	wreck, hooked := b.Actor(a.Controls.Hook), a.Towing
	a.Towing = Nobody
	if wreck == nil || !a.Able() || !a.Winches() || !wreck.Salvageable() || !wreck.Fallen() || b.TowerOf(wreck) != nil {
		return
	}
	line, cable := a.Position.Sub(wreck.Position).Level(), a.cableFor(wreck)
	excess := line.Length() - cable
	if excess > cable || excess > 0 && hooked != wreck.ID {
		return
	}
	a.Towing = wreck.ID
	if hooked != wreck.ID {
		b.emit(Event{Kind: Hooked, Actor: wreck.ID, Source: a.ID, At: wreck.Position})
	}
	if pull := line.Unit().Times(excess); excess > 0 && b.Ground.Passable(wreck.Position.Add(pull), 0) {
		wreck.Shift(pull)
		b.index.file(wreck)
	}
}

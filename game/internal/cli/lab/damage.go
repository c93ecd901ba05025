package lab

import (
	"fmt"

	"scrapsiege/assets"
	"scrapsiege/herc"
	"scrapsiege/internal/fixed"
)

// maxAmount bounds damage and shield charge. It is far more than any part can take.
const maxAmount = 1_000_000

// damageResult lists sections and slots as ints, since JSON would write a slice of bytes as text.
type damageResult struct {
	Removed       []int                           `json:"removed"`
	Armour        [herc.SectionCount]herc.Damage  `json:"armour"`
	Internals     [herc.InternalCount]herc.Damage `json:"internals"`
	Dead          bool                            `json:"dead"`
	Disabled      bool                            `json:"disabled"`
	Legs          herc.Impairment                 `json:"legs"`
	Engine        herc.Impairment                 `json:"engine"`
	Generation    herc.Energy                     `json:"generation"`
	HullValue     herc.Salvage                    `json:"hull_value"`
	SalvagedSlots []int                           `json:"salvaged_slots"`
}

// damage deals hits in turn to a fresh machine, past its shields.
func damage(catalogue *assets.Catalogue, r *request) func() any {
	chassis, play := choice(r, "chassis", catalogue.Chassis), fixed.NewStream(r.seed("seed"))
	var hits []hit
	for i, text := range r.list("hits") {
		h, err := parseHit(text)
		r.faults.Part(fmt.Sprintf("hits[%d]", i), err)
		hits = append(hits, h)
	}
	return func() any {
		m, removed := fresh(catalogue, chassis), []int{}
		for _, h := range hits {
			if h.direct {
				m.HitInternal(h.internal, h.amount)
				continue
			}
			wound := m.Hit(h.section, h.amount, &play)
			for _, s := range wound.Removed() {
				removed = append(removed, int(s))
			}
		}
		return damageResult{
			Removed: removed, Armour: m.Armour, Internals: m.Internals, Dead: m.Dead, Disabled: m.Disabled,
			Legs: m.LegState, Engine: m.EngineState, Generation: m.Generation(),
			HullValue: m.HullValue(), SalvagedSlots: salvagedSlots(m),
		}
	}
}

// hit is damage to a section or, if it is direct, to an internal.
type hit struct {
	direct   bool
	section  herc.Section
	internal herc.Internal
	amount   herc.Damage
}

func parseHit(text []byte) (hit, error) {
	r := parse(text)
	h := hit{direct: r.has("internal")}
	r.faults.That(h.direct != r.has("section"), "it needs either a section or an internal")
	if h.direct {
		h.internal = number(r, "internal", 0, herc.InternalCount-1)
	} else {
		h.section = number(r, "section", 0, herc.SectionCount-1)
	}
	h.amount = number[herc.Damage](r, "amount", 0, maxAmount)
	return h, r.finish()
}

// fresh builds a chassis in its stock loadout, at the origin and facing along Y.
func fresh(catalogue *assets.Catalogue, chassis *herc.Chassis) *herc.Machine {
	return herc.New(chassis.Stock(), fixed.Vec{}, 0, catalogue.Rules.StartingReserve)
}

func salvagedSlots(m *herc.Machine) []int {
	slots := []int{}
	for slot := range herc.SlotCount {
		if m.Recoverable(slot) {
			slots = append(slots, int(slot))
		}
	}
	return slots
}

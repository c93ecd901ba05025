package campaign

import (
	"slices"

	"scrapsiege/herc"
	"scrapsiege/internal/fixed"
)

// Forecast is what holding every trigger does to a machine's power.
type Forecast struct {
	Makes, Draws herc.Energy // in a second
	// Lasts is the seconds until the reserve is empty, or 0 if it never is.
	Lasts int
}

// Predict finds a machine's Forecast by firing it, under the battle's own rules. It uses the machine up.
func Predict(m *herc.Machine) Forecast {
	const settling, measured, longest = 5, 30, 300 // seconds
	every, forecast := herc.Slots(1<<herc.SlotCount-1), Forecast{Makes: m.Generation() * fixed.UpdatesPerSecond}
	start := m.State
	for update := range int(longest * fixed.UpdatesPerSecond) {
		m.Trigger(every, false)
		m.Power(0)
		if m.Reserve <= herc.ReserveFloor {
			forecast.Lasts = update/fixed.UpdatesPerSecond + 1
			break
		}
	}
	// The draw is what the guns would take from a reserve that never ran down.
	m.State = start
	for update := range int((settling + measured) * fixed.UpdatesPerSecond) {
		const ample = herc.MaxReserve / 2
		m.Reserve = ample
		m.Trigger(every, false)
		m.Power(0)
		if update >= settling*fixed.UpdatesPerSecond {
			forecast.Draws += ample + m.Generation() - m.Reserve
		}
	}
	forecast.Draws /= measured
	return forecast
}

// FightSeconds is how long the triggers are held to find a Band: long enough for a small magazine or a weak reactor to tell.
const FightSeconds = 30

// Band is the damage that a machine deals in a second, if every shot hits, to what is nearer than a range and beyond the band before.
type Band struct {
	Within fixed.Length
	Shield herc.Energy
	Armour herc.Damage
}

// Firepower is what a machine's guns can do.
type Firepower struct {
	Bands []Band // the nearest first
	// Dry is the seconds of fire in each slot's magazine, or 0 if it has none.
	Dry [herc.SlotCount]int
}

// At returns the band that a distance lies in, which is empty beyond the reach of every gun.
func (p *Firepower) At(distance fixed.Length) Band {
	if i := slices.IndexFunc(p.Bands, func(b Band) bool { return distance < b.Within }); i >= 0 {
		return p.Bands[i]
	}
	return Band{}
}

// Ammunition returns the seconds until the last magazine is empty, or 0 if there is none.
func (p *Firepower) Ammunition() int { return slices.Max(p.Dry[:]) }

// Measure finds a machine's Firepower by firing it, under the battle's own rules. It leaves the machine as it was.
func Measure(m *herc.Machine) (p Firepower) {
	var ranges []fixed.Length
	for slot := range herc.SlotCount {
		if m.Usable(slot) {
			ranges = append(ranges, m.Loadout[slot].Weapon.Range)
			p.Dry[slot] = secondsOfFire(*m, slot)
		}
	}
	slices.Sort(ranges)
	for _, within := range slices.Compact(ranges) {
		p.Bands = append(p.Bands, fireAt(*m, within))
	}
	return p
}

// fireAt holds only the guns that reach, so those have all the power.
func fireAt(m herc.Machine, within fixed.Length) Band {
	var held herc.Slots
	for slot := range herc.SlotCount {
		if m.Usable(slot) && m.Loadout[slot].Weapon.Range >= within {
			held = held.With(slot)
		}
	}
	var shield, armour int64
	for range FightSeconds * fixed.UpdatesPerSecond {
		salvo := m.Trigger(held, false)
		m.Power(0)
		for slot := range herc.SlotCount {
			if w := m.Loadout[slot].Weapon; salvo.Fired.Has(slot) {
				shot := w.PayloadAt(salvo.Power[slot])
				shield, armour = shield+int64(shot.Shield)*int64(w.Barrels), armour+int64(shot.Armour)*int64(w.Barrels)
			}
		}
	}
	return Band{within, herc.Energy(shield / FightSeconds), herc.Damage(armour / FightSeconds)}
}

func secondsOfFire(m herc.Machine, slot herc.Slot) int {
	const longest = 999 // seconds
	if m.Loadout[slot].Weapon.Family.UsesEnergy() {
		return 0
	}
	updates := 0
	for ; m.Usable(slot) && updates < longest*fixed.UpdatesPerSecond; updates++ {
		m.Trigger(herc.Slots(0).With(slot), false)
	}
	return (updates + fixed.UpdatesPerSecond - 1) / fixed.UpdatesPerSecond
}

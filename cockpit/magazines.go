package cockpit

import "scrapsiege/herc"

// supply is how a gun stands for ammunition.
type supply uint8

const (
	plentiful supply = iota // or it needs none
	low
	dry
)

// supplyOf judges a magazine by what it set out with.
func supplyOf(m *herc.Machine, slot herc.Slot) supply {
	const lowShare = 4 // a quarter
	switch fitting, left := m.Loadout[slot], m.Mounts[slot].Rounds; {
	case !m.Armed(slot) || fitting.Weapon.Magazine == 0:
		return plentiful
	case left < fitting.Weapon.Full:
		return dry
	case left*lowShare <= fitting.Rounds():
		return low
	}
	return plentiful
}

// magazineShare returns what is left of the rounds that a gun set out with.
func magazineShare(m *herc.Machine, slot herc.Slot) float32 {
	return ratio(m.Mounts[slot].Rounds, m.Loadout[slot].Rounds())
}

// reportMagazines says once that a gun is low, and once that it is dry.
func (m *messages) reportMagazines() {
	for slot := range herc.SlotCount {
		if now := supplyOf(m.self.Machine, slot); now > m.supplies[slot] {
			m.notify(m.self.Loadout[slot].Weapon.Label, [...]string{low: "AMMO LOW", dry: "OUT OF AMMO"}[now], Setback)
		}
	}
	m.noteMagazines()
}

// noteMagazines takes the state of every magazine as already reported.
func (m *messages) noteMagazines() {
	for slot := range herc.SlotCount {
		m.supplies[slot] = supplyOf(m.self.Machine, slot)
	}
}

package herc

import "scrapsiege/internal/fixed"

// Energy is charge in the reserve, a capacitor or a shield. Rounds in a magazine are counted in it too.
type Energy int32

// The reserve. Nothing may be drawn from below ReserveFloor.
const (
	ReserveFloor Energy = 1500
	MaxReserve   Energy = 10_000
)

// Limits per update.
const (
	fullGeneration Energy = 15
	ordinaryIntake Energy = 20 // into one capacitor
	fastIntake     Energy = 60
	giveBack       Energy = 5 // from a capacitor behind one that is fast-charging
	shieldIntake   Energy = 4
	shieldTransfer Energy = 65 // between the halves
)

const fastPriority Energy = 10_000

// Generation returns what the engine makes in one update.
func (m *Machine) Generation() Energy {
	return fixed.Scale(max(fullGeneration+m.Effect.Generation, 0), [...]fixed.Q10{Healthy: fixed.One, Light: 600, Heavy: 200}[m.EngineState])
}

// FullReserve returns the most that the reserve holds.
func (m *Machine) FullReserve() Energy { return MaxReserve + m.Effect.Reserve }

// Power shares out one update's energy: the selected weapon first, then the
// others by priority, then the shield. What is left goes to the reserve.
func (m *Machine) Power(selected Slot) {
	budget := m.Reserve + m.Generation() - ReserveFloor
	starved := false // a capacitor earlier in the order is still fast-charging
	for _, slot := range m.chargingOrder(selected) {
		if !m.Armed(slot) || !m.Loadout[slot].Weapon.Family.UsesEnergy() {
			continue
		}
		mount := &m.Mounts[slot]
		gain := max(min(mount.intake(), budget, mount.goal()-mount.Charge), -mount.Charge)
		if starved {
			gain = -min(giveBack, mount.Charge)
		}
		mount.Charge += gain
		budget -= gain
		starved = starved || mount.Fast && mount.Charge < mount.goal()
	}
	budget -= m.Shield.charge(budget, m.Chassis.Shield.Capacity)
	m.Reserve = max(0, min(budget+ReserveFloor, m.FullReserve()))
}

// chargingOrder lists every slot once. The insertion sort is stable, so the lower slot wins a tie.
func (m *Machine) chargingOrder(selected Slot) (order [SlotCount]Slot) {
	priority := func(slot Slot) Energy {
		switch {
		case slot == selected:
			return fastPriority + 1
		case m.Mounts[slot].Fast:
			return fastPriority
		}
		return m.Mounts[slot].Setting
	}
	for slot := range SlotCount {
		i := slot
		for ; i > 0 && priority(order[i-1]) < priority(slot); i-- {
			order[i] = order[i-1]
		}
		order[i] = slot
	}
	return order
}

// Half is one side of a shield.
type Half uint8

// The halves.
const (
	Front Half = iota
	Rear
)

// Shield is the charge in each half, and the share of it that the pilot wants in front.
type Shield struct {
	Charge  ByHalf[Energy] `json:"charge,omitzero"`
	Balance fixed.Q10      `json:"balance,omitzero"`
}

const balanceStep fixed.Q10 = 102

func newShield(capacity Energy) Shield {
	return Shield{[2]Energy{capacity / 2, capacity - capacity/2}, fixed.One / 2}
}

// Total returns the charge in both halves.
func (s *Shield) Total() Energy { return s.Charge[Front] + s.Charge[Rear] }

// Rebalance moves the wanted share by steps of a tenth; positive is forward.
func (s *Shield) Rebalance(steps int8) {
	s.Balance = max(0, min(s.Balance+fixed.Q10(steps)*balanceStep, fixed.One))
}

// charge takes what it may of the budget, or pays a negative one back, then
// shifts charge toward the wanted balance. It returns what it took.
func (s *Shield) charge(budget, capacity Energy) Energy {
	gain := max(min(shieldIntake, budget, capacity-s.Total()), -s.Total())
	total := s.Total() + gain
	front := min(fixed.Approach(s.Charge[Front], fixed.Scale(total, s.Balance), shieldTransfer), total)
	s.Charge = [2]Energy{front, total - front}
	return gain
}

// Absorb takes as much of a shot's shield damage as one half can, and reports
// whether that was all of it. If not, the shot's whole armour damage gets through.
func (s *Shield) Absorb(half Half, amount Energy) (held bool) {
	held = s.Charge[half] >= amount
	s.Charge[half] -= min(amount, s.Charge[half])
	return held
}

// HalfFacing returns the half that takes a shot from a point. Dead abeam is the rear.
func (m *Machine) HalfFacing(origin fixed.Vec) Half {
	if origin.Sub(m.Position).Along(fixed.Direction(m.Heading, 0)) > 0 {
		return Front
	}
	return Rear
}

package herc

import (
	"scrapsiege/internal/data/enum"
	"scrapsiege/internal/fixed"
)

// Capacitor settings.
const (
	MaxCharge     Energy = 1200
	initialCharge Energy = 961
	presetCharge  Energy = 820
	settingStep   Energy = 80
)

// Mount is the state of one fitted weapon.
type Mount struct {
	Charge  Energy          `json:"charge,omitzero"`  // in its capacitor
	Setting Energy          `json:"setting,omitzero"` // the charge that it fills to
	Fast    bool            `json:"fast,omitzero"`    // it fills to MaxCharge, at the expense of the others
	Rounds  Energy          `json:"rounds,omitzero"`
	Refire  fixed.Countdown `json:"refire,omitzero"`
	Spin    fixed.Countdown `json:"spin,omitzero"` // how long an ELF has been spinning up
}

func newMount(f Fitting) Mount {
	switch w := f.Weapon; {
	case w == nil:
		return Mount{}
	case w.Family.UsesEnergy():
		return Mount{Charge: initialCharge, Setting: initialCharge}
	}
	return Mount{Rounds: f.Rounds()}
}

func (m *Mount) goal() Energy {
	if m.Fast {
		return MaxCharge
	}
	return m.Setting
}

func (m *Mount) intake() Energy {
	if m.Fast {
		return fastIntake
	}
	return ordinaryIntake
}

// Tuning is a change to a capacitor's controls.
type Tuning uint8

// The changes.
const (
	KeepTuning Tuning = iota
	RaiseSetting
	LowerSetting
	PresetSetting
	ToggleFastCharge
)

var tuningNames = []string{"keep", "raise", "lower", "preset", "fast"}

// MarshalText gives the name that is stored.
func (t Tuning) MarshalText() ([]byte, error) { return enum.Text(t, tuningNames) }

// UnmarshalText reads a stored name.
func (t *Tuning) UnmarshalText(text []byte) error { return enum.Parse(t, "tuning", tuningNames, text) }

// Tune changes the controls of a slot's capacitor, if it has a working one.
func (m *Machine) Tune(slot Slot, change Tuning) {
	if !m.Armed(slot) || !m.Loadout[slot].Weapon.Family.UsesEnergy() {
		return
	}
	mount := &m.Mounts[slot]
	switch change {
	case KeepTuning:
	case RaiseSetting:
		mount.Setting = min(mount.Setting+settingStep, MaxCharge)
	case LowerSetting:
		mount.Setting = max(mount.Setting-settingStep, 0)
	case PresetSetting:
		mount.Setting = presetCharge
	case ToggleFastCharge:
		mount.Fast = !mount.Fast
	}
}

// Armed reports whether a slot holds a weapon that is still on the machine.
func (m *Machine) Armed(slot Slot) bool { return slot < SlotCount && m.Present[slot.Section()] }

// Usable reports whether a slot has a weapon that can ever fire again.
func (m *Machine) Usable(slot Slot) bool {
	weapon := m.Loadout[slot].Weapon
	return m.Armed(slot) && weapon.Family != ECM && (weapon.Family.UsesEnergy() || m.Mounts[slot].Rounds >= weapon.Full)
}

// Carries reports whether the machine has a working weapon of a family.
func (m *Machine) Carries(family Family) bool {
	for slot := range SlotCount {
		if m.Armed(slot) && m.Loadout[slot].Weapon.Family == family {
			return true
		}
	}
	return false
}

// ChargeNeeded returns the charge at which an armed energy weapon will fire.
func (m *Machine) ChargeNeeded(slot Slot) Energy {
	w := m.Loadout[slot].Weapon
	if w.Low < w.Full {
		return max(w.Low, m.Mounts[slot].Setting)
	}
	return w.Low
}

// Ready reports whether a slot has a working weapon, cooled, with a shot in hand.
func (m *Machine) Ready(slot Slot) bool {
	if !m.Armed(slot) || m.Mounts[slot].Refire > 0 {
		return false
	}
	if w := m.Loadout[slot].Weapon; !w.Family.UsesEnergy() {
		return w.Family != ECM && m.Mounts[slot].Rounds >= w.Full
	}
	return m.Mounts[slot].Charge >= max(m.ChargeNeeded(slot), 1)
}

// Salvo is the shots of one update: which slots fired, and each at what power.
type Salvo struct {
	Fired Slots
	Power [SlotCount]Energy
}

// Trigger cools every weapon by one update, and fires those that are held and
// ready. With link on, holding one of two like twins holds both, and neither fires alone.
func (m *Machine) Trigger(held Slots, link bool) (salvo Salvo) {
	var ready Slots
	for slot := range SlotCount {
		if m.Armed(slot) {
			m.Mounts[slot].Refire.Tick()
		}
		if m.Ready(slot) {
			ready = ready.With(slot)
		}
	}
	for slot := range Slot(len(m.Chassis.Mounts)) {
		pulled, able := held.Has(slot), ready.Has(slot)
		if twin, ok := m.twinOf(slot); ok && link {
			pulled, able = pulled || held.Has(twin), able && ready.Has(twin)
		}
		switch mount := &m.Mounts[slot]; {
		case !pulled:
			mount.Spin = 0
		case !able:
		case mount.Spin < m.Loadout[slot].Weapon.SpinUp:
			mount.Spin += fixed.Update
		default:
			salvo.Fired, salvo.Power[slot] = salvo.Fired.With(slot), mount.discharge(m.Loadout[slot].Weapon)
		}
	}
	return salvo
}

// twinOf returns the working weapon of the same design that a slot is paired with.
func (m *Machine) twinOf(slot Slot) (Slot, bool) {
	twin := m.Chassis.Mounts[slot].Twin
	if twin == nil || !m.Armed(*twin) || !m.Armed(slot) {
		return 0, false
	}
	return *twin, m.Loadout[*twin].Weapon == m.Loadout[slot].Weapon
}

// discharge pays for one shot and returns its power.
func (m *Mount) discharge(w *Weapon) (power Energy) {
	m.Refire = w.Refire
	switch w.Family {
	case Laser:
		power, m.Charge = w.Full, max(m.Charge-w.Full, 0)
	case ELF:
		power, m.Charge = w.Power, max(m.Charge-w.Full, 0)
	case EMP, Particle:
		power, m.Charge = m.Charge, 0
	case Cannon, Missile, ECM:
		m.Rounds -= w.Full
	}
	return power
}

// Spent returns the price of the ammunition that the machine has fired, or lost with its weapons.
func (m *Machine) Spent() (price Salvage) {
	for slot := range SlotCount {
		if f := m.Loadout[slot]; f.Weapon != nil && f.Weapon.Magazine > 0 {
			gone := f.Rounds()
			if m.Armed(slot) {
				gone -= m.Mounts[slot].Rounds
			}
			price += fixed.Share(f.Weapon.Ammunition.Price, gone, f.Weapon.Magazine)
		}
	}
	return price
}

// Muzzle returns where a slot's shots start.
func (m *Machine) Muzzle(slot Slot) fixed.Vec {
	return m.Pose.Bones[slot.Bone()].Point(fixed.Vec{Y: m.Loadout[slot].Weapon.Muzzle})
}

package herc

import "scrapsiege/internal/fixed"

// RateOfFire returns a weapon's shots a minute with its trigger held and power to spare.
// It fires the weapon on a chassis under the battle's own rules, so the figure cannot drift from them.
func RateOfFire(c *Chassis, w *Weapon) int {
	const minute, shots = 60 * fixed.UpdatesPerSecond, 12
	m := New(Build{Chassis: c, Loadout: Loadout{{Weapon: w, Seeker: w.Seeker}}}, fixed.Vec{}, 0, 0)
	m.Mounts[0].Charge = 0 // a full capacitor would flatter the first shots
	var firedAt [shots]int
	fired := 0
	for update := 0; update < shots*minute && fired < shots; update++ {
		m.Reserve, m.Mounts[0].Rounds = MaxReserve, w.Full
		if m.Trigger(Slots(0).With(0), false).Fired != 0 {
			firedAt[fired] = update
			fired++
		}
		m.Power(0)
	}
	if fired < shots {
		return 0
	}
	const counted = shots - 2
	updates := firedAt[shots-1] - firedAt[shots-1-counted]
	return (counted*minute + updates/2) / updates
}

package campaign

import (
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

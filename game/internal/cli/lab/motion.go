package lab

import (
	"math"

	"scrapsiege/assets"
	"scrapsiege/combat"
	"scrapsiege/herc"
	"scrapsiege/internal/fixed"
)

// Limits that keep positions inside 32 bits, and answers to a modest size.
const (
	maxCoordinate fixed.Length = 10_000_000
	maxVelocity   fixed.Length = math.MaxInt16
	maxRequest    herc.Rate    = math.MaxInt16
	maxUpdates    int32        = 3600 * fixed.UpdatesPerSecond // an hour
)

type debrisResult struct {
	Path [][3]fixed.Length `json:"path"`
}

// debris follows a thrown piece until it comes to rest.
func debris(_ *assets.Catalogue, r *request) func() any {
	piece := combat.Tumbler{At: r.vector("position", maxCoordinate), Velocity: r.vector("velocity", maxVelocity)}
	return func() any {
		var result debrisResult
		for !piece.Retired {
			piece.Step(nil)
			result.Path = append(result.Path, [3]fixed.Length{piece.At.X, piece.At.Y, piece.At.Z})
		}
		return result
	}
}

type walkResult struct {
	Speed  []herc.Rate    `json:"speed"`
	Travel []fixed.Length `json:"travel"`
}

// walk holds one request from rest, with nothing in the way.
func walk(catalogue *assets.Catalogue, r *request) func() any {
	chassis := choice(r, "chassis", catalogue.Chassis)
	var legs herc.Impairment
	r.faults.Part("legs", legs.UnmarshalText([]byte(r.word("legs"))))
	rate, updates := number(r, "request", -maxRequest, maxRequest), number(r, "updates", 0, maxUpdates)
	return func() any {
		m := fresh(catalogue, chassis)
		m.LegState = legs
		result := walkResult{make([]herc.Rate, updates), make([]fixed.Length, updates)}
		for i := range updates {
			m.Steer(rate, 0)
			m.Stride()
			result.Speed[i], result.Travel[i] = m.Speed, m.Position.Y
		}
		return result
	}
}

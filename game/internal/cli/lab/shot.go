package lab

import (
	"math"

	"scrapsiege/assets"
	"scrapsiege/combat"
	"scrapsiege/herc"
	"scrapsiege/internal/fixed"
)

// referenceChassis is the one that the published figures were measured on.
const referenceChassis = "samson"

type shieldResult struct {
	BodyDamage herc.Damage `json:"body_damage"`
	Charge     herc.Energy `json:"charge"`
}

// shield has an enemy shoot the reference chassis in the left thigh, from behind.
func shield(catalogue *assets.Catalogue, r *request) func() any {
	charge := number[herc.Energy](r, "charge", 0, maxAmount)
	packet := herc.Payload{
		Shield: number[herc.Energy](r, "shield", 0, maxAmount),
		Armour: number[herc.Damage](r, "armour", 0, maxAmount),
	}
	return func() any {
		const distance fixed.Length = 10_000
		chassis, behind := catalogue.Chassis[referenceChassis], fixed.Vec{Y: -distance}
		b := combat.New(catalogue.Rules, combat.NewGround(2*distance), combat.Normal, 0)
		victim := b.Add(combat.Spawn{Build: chassis.Stock(), Side: combat.Company})
		shooter := b.Add(combat.Spawn{Build: chassis.Bare(), Side: combat.Tally, At: behind})
		victim.Shield.Charge = [2]herc.Energy{charge, charge}
		b.Cast(combat.Shot{
			Source: shooter.ID, Weapon: new(herc.Weapon), Payload: packet,
			Origin: victim.Place(herc.LeftThigh).Add(behind), Length: 2 * distance,
		})

		result := shieldResult{Charge: victim.Shield.Charge[herc.Rear]}
		for _, e := range b.Events {
			if e.Kind == combat.ArmourHit || e.Kind == combat.Penetrated {
				result.BodyDamage += e.Amount
			}
		}
		return result
	}
}

type payloadResult struct {
	Shield herc.Energy `json:"shield"`
	Armour herc.Damage `json:"armour"`
}

// payload gives what one shot of a weapon delivers, before any difficulty factor.
func payload(catalogue *assets.Catalogue, r *request) func() any {
	weapon, power := choice(r, "weapon", catalogue.Weapons), number[herc.Energy](r, "power", 0, math.MaxInt16)
	return func() any {
		p := weapon.PayloadAt(power)
		return payloadResult{p.Shield, p.Armour}
	}
}

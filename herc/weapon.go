package herc

import (
	"scrapsiege/internal/data/enum"
	"scrapsiege/internal/data/validate"
	"scrapsiege/internal/fixed"
)

// Family is how a weapon spends its charge or rounds, and how its shot travels.
type Family uint8

// The families.
const (
	Cannon   Family = iota // shells from a magazine
	Laser                  // an instant beam for a fixed charge
	ELF                    // an arc that spins up, then lashes every update
	EMP                    // a slow bolt that empties the capacitor
	Particle               // an instant beam that empties the capacitor
	Missile                // a rocket that gathers speed, and may be guided
	ECM                    // jams missiles, and never fires
)

var familyNames = []string{"cannon", "laser", "elf", "emp", "particle", "missile", "ecm"}

// String returns the name that data files use.
func (f Family) String() string { return familyNames[f] }

// UnmarshalText reads a family's name.
func (f *Family) UnmarshalText(text []byte) error { return enum.Parse(f, "family", familyNames, text) }

// UsesEnergy reports whether the family has a capacitor.
func (f Family) UsesEnergy() bool { return f.IsBeam() || f == EMP }

// IsBeam reports whether the family's shots arrive at once.
func (f Family) IsBeam() bool { return f == Laser || f == ELF || f == Particle }

// Seeker is how a missile finds its way.
type Seeker uint8

// The seekers.
const (
	RadarSeeker      Seeker = iota // locks only while the shooter's radar is on
	HeatSeeker                     // locks unaided
	EmissionSeeker                 // locks on a target's radar or jamming, and ignores the jamming
	ManualSeeker                   // steered by hand
	HeavyRadarSeeker               // the heavy rack's; behaves as RadarSeeker
	SeekerCount
)

var seekerNames = []string{"radar", "heat", "emission", "manual", "heavy-radar"}

// String returns the name that data files use.
func (s Seeker) String() string { return seekerNames[s] }

// MarshalText gives the seeker's name.
func (s Seeker) MarshalText() ([]byte, error) { return []byte(s.String()), nil }

// UnmarshalText reads a seeker's name.
func (s *Seeker) UnmarshalText(text []byte) error { return enum.Parse(s, "seeker", seekerNames, text) }

// Weapon is a design of weapon, as read from data.
type Weapon struct {
	ID         string     `toml:"-" json:"-"`
	Name       string     `toml:"name" json:"name"`
	Label      string     `toml:"label" json:"label"` // short enough for the dashboard
	Family     Family     `toml:"family" json:"family"`
	Seeker     Seeker     `toml:"seeker" json:"seeker"`
	Size       Size       `toml:"size" json:"size"`
	Supply     Supply     `toml:"supply" json:"supply"`
	Weight     Mass       `toml:"weight" json:"weight"` // unloaded
	Ammunition Ammunition `toml:"ammunition" json:"ammunition"`

	Range    fixed.Length    `toml:"range" json:"range"`
	Refire   fixed.Countdown `toml:"refire" json:"refire"`
	SpinUp   fixed.Countdown `toml:"spin_up" json:"spin_up"`
	Low      Energy          `toml:"low" json:"low"`   // the least charge that fires it
	Full     Energy          `toml:"full" json:"full"` // the charge or rounds that a shot costs
	Magazine Energy          `toml:"magazine" json:"magazine"`
	Power    Energy          `toml:"power" json:"power"` // of an ELF's beam, whatever it costs
	Barrels  int32           `toml:"barrels" json:"barrels"`
	Rating   int32           `toml:"rating" json:"rating"` // its worth when a pilot sizes up a fight

	Payload      Payload      `toml:"payload" json:"payload"` // at a power of 1,024
	Speed        fixed.Length `toml:"speed" json:"speed"`     // per update; a rocket's top speed
	Acceleration fixed.Length `toml:"acceleration" json:"acceleration"`
	Lifetime     int32        `toml:"lifetime" json:"lifetime"` // updates
	ShotRadius   fixed.Length `toml:"shot_radius" json:"shot_radius"`

	Armour   Damage       `toml:"armour" json:"armour"`
	Capacity Damage       `toml:"capacity" json:"capacity"`
	Muzzle   fixed.Length `toml:"muzzle" json:"muzzle"` // ahead of the mount
	Spheres  []Sphere     `toml:"spheres" json:"spheres"`
}

// Ammunition is what one whole magazine weighs and costs.
type Ammunition struct {
	Weight Mass    `toml:"weight" json:"weight"`
	Price  Salvage `toml:"price" json:"price"`
}

// Payload is what a shot delivers. The two amounts are independent.
type Payload struct {
	Shield Energy    `toml:"shield" json:"shield,omitzero"`
	Armour Damage    `toml:"armour" json:"armour,omitzero"`
	Splash fixed.Q10 `toml:"splash" json:"splash,omitzero"` // the share of Armour dealt as a blast
}

// Scaled returns the payload with both amounts multiplied.
func (p Payload) Scaled(by fixed.Q10) Payload {
	return Payload{fixed.Scale(p.Shield, by), fixed.Scale(p.Armour, by), p.Splash}
}

// PayloadAt returns what a shot of the given power delivers. For all but a beam, power 0 means unscaled.
func (w *Weapon) PayloadAt(power Energy) Payload {
	if power == 0 && !w.Family.IsBeam() {
		return w.Payload
	}
	return w.Payload.Scaled(fixed.Q10(power))
}

// Heavy reports whether one pull of the trigger can empty a shield or strip a section, as only the Tally's largest do.
func (w *Weapon) Heavy() bool {
	const blow = 4000
	return max(Damage(w.Payload.Shield), w.Payload.Armour)*Damage(w.Barrels) >= blow
}

// InRange reports whether a distance lies strictly between nothing and the weapon's range.
func (w *Weapon) InRange(distance fixed.Length) bool { return distance > 0 && distance < w.Range }

const (
	maxRange    fixed.Length = 200_000
	maxMagazine Energy       = 10_000
)

// Check reports each figure that is impossible.
func (w *Weapon) Check() error {
	var faults validate.List
	faults.At("name").That(w.Name != "", "it needs a name")
	faults.At("label").That(w.Label != "", "it needs a label")
	validate.Range(&faults, "size", w.Size, 0, MaxSize)
	faults.Part("supply", w.Supply.check())
	validate.Range(&faults, "weight", w.Weight, 0, maxMass)
	validate.Range(&faults, "ammunition weight", w.Ammunition.Weight, 0, maxMass)
	validate.Range(&faults, "ammunition price", w.Ammunition.Price, 0, maxPrice)
	validate.Range(&faults, "range", w.Range, 0, maxRange)
	validate.Range(&faults, "refire", w.Refire, 0, 1000*fixed.Update)
	validate.Range(&faults, "spin_up", w.SpinUp, 0, 1000*fixed.Update)
	validate.Range(&faults, "low", w.Low, 0, MaxCharge)
	validate.Range(&faults, "full", w.Full, 1, 10_000)
	validate.Range(&faults, "magazine", w.Magazine, 0, maxMagazine)
	validate.Range(&faults, "power", w.Power, 0, 10_000)
	validate.Range(&faults, "barrels", w.Barrels, 1, 8)
	validate.Range(&faults, "rating", w.Rating, 0, 10_000)
	validate.Range(&faults, "payload shield", w.Payload.Shield, 0, Energy(maxDamage))
	validate.Range(&faults, "payload armour", w.Payload.Armour, 0, maxDamage)
	validate.Range(&faults, "payload splash", w.Payload.Splash, 0, fixed.One)
	validate.Range(&faults, "acceleration", w.Acceleration, 0, maxSize)
	validate.Range(&faults, "shot_radius", w.ShotRadius, 0, 2000)
	validate.Range(&faults, "armour", w.Armour, 1, maxDamage)
	validate.Range(&faults, "capacity", w.Capacity, 1, maxDamage)
	validate.Range(&faults, "muzzle", w.Muzzle, 0, maxSize)
	validate.Range(&faults, "its count of spheres", len(w.Spheres), 1, maxSpheres)
	checkSpheres(&faults, w.Spheres)
	if !w.Family.IsBeam() && w.Family != ECM {
		validate.Range(&faults, "speed", w.Speed, 500, maxSize)
		validate.Range(&faults, "lifetime", w.Lifetime, 1, 1000)
	}
	return faults.Err()
}

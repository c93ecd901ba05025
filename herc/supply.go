package herc

import "scrapsiege/internal/data/validate"

// Supply is what the company's workshop needs in order to make a chassis or a weapon.
type Supply struct {
	Price    Salvage `toml:"price" json:"price"`       // of a chassis, without its guns
	Missions int32   `toml:"missions" json:"missions"` // that a chassis takes to build
	Chapter  int32   `toml:"chapter" json:"chapter"`   // of the campaign, from which it can be made; 0 for never
}

const maxPrice = 10_000_000

func (s Supply) check() error {
	var faults validate.List
	validate.Range(&faults, "price", s.Price, 0, maxPrice)
	validate.Range(&faults, "missions", s.Missions, 0, 20)
	validate.Range(&faults, "chapter", s.Chapter, 0, 100)
	return faults.Err()
}

// Size is how much room a weapon takes, or a mount has, from 1 to MaxSize.
type Size int32

// MaxSize is the size of the Tally's heavy weapons.
const MaxSize Size = 4

// MountSize returns the largest weapon that a slot takes, which is never less than the one that it is built with.
func (c *Chassis) MountSize(slot Slot) Size {
	size := max(c.Mounts[slot].Size, 1)
	if stock := c.stock[slot].Weapon; stock != nil {
		return max(size, stock.Size)
	}
	return size
}

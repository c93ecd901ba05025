package campaign

import "scrapsiege/herc"

// Groups returns the fire groups of the machine in a bay. A gun that was fitted since they were set is in its default groups.
func (c *Campaign) Groups(bay int) herc.Groups {
	groups := herc.DefaultGroups(new(c.Member(bay).Loadout))
	for slot := range herc.SlotCount {
		groups.Set(slot, c.Company.Bays[bay].Guns[slot].Groups)
	}
	return groups
}

// SetGroups changes a machine's fire groups, as a job that can be undone.
func (c *Campaign) SetGroups(bay int, groups herc.Groups) error {
	return c.spend(0, func() error {
		c.Company.Bays[bay].setGroups(groups, c.Chassis(bay), new(c.Member(bay).Loadout))
		return nil
	})
}

// KeepGroups gives the player's machine the fire groups that it has in a sortie.
func (c *Campaign) KeepGroups(fought *herc.Machine, groups herc.Groups) {
	c.Company.Bays[c.Company.Lead].setGroups(groups, fought.Chassis, &fought.Loadout)
}

// setGroups goes by the mounts' ids, since a suspended mission may have them in another order.
// Groups that are the default are not stored, so that they follow a refit.
func (m *Machine) setGroups(groups herc.Groups, chassis *herc.Chassis, loadout *herc.Loadout) {
	own := groups != herc.DefaultGroups(loadout)
	for i := range m.Guns {
		gun := &m.Guns[i]
		gun.Groups = 0
		if slot, found := chassis.MountCalled(m.Mounts[i]); own && found && gun.Weapon != "" {
			gun.Groups = groups.Of(slot)
		}
	}
}

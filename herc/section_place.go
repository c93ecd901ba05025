package herc

import "scrapsiege/internal/fixed"

// HasBulk reports whether a section is on the machine and can be hit.
func (m *Machine) HasBulk(s Section) bool { return m.Present[s] && len(m.Section(s).Volumes) > 0 }

// SectionAt returns a point inside a section, a fraction of the way from the prior pose to
// the present one: the centre of the middle sphere of its first volume. The section must have bulk.
func (m *Machine) SectionAt(s Section, blend fixed.Q10) fixed.Vec {
	volume := &m.Section(s).Volumes[0]
	bone := m.BoneAt(volume.Bone, blend)
	if len(volume.Spheres) == 0 {
		return bone.Origin
	}
	return bone.Point(volume.Spheres[len(volume.Spheres)/2].Centre())
}

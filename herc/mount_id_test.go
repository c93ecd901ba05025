package herc_test

import (
	"slices"
	"strings"
	"testing"

	"scrapsiege/internal/testutil/fixture"
)

func TestAMountIsKnownByItsIDOrElseItsNumberAndNoTwoAlike(t *testing.T) {
	c := *fixture.Samson(t)
	c.Mounts = slices.Clone(c.Mounts)
	c.Mounts[0].ID, c.Mounts[1].ID = "chin", ""
	fixture.Equal(t, "the ids", []string{c.MountID(0), c.MountID(1)}, []string{"chin", "2"})
	fixture.Equal(t, "the fault", c.Prepare(fixture.Armoury(t)), nil)
	c.Mounts[0].ID = "2"
	if err := c.Prepare(fixture.Armoury(t)); err == nil || !strings.Contains(err.Error(), `two mounts have the id "2"`) {
		t.Errorf("the answer is %v", err)
	}
}

package herc_test

import (
	"errors"
	"strings"
	"testing"

	"scrapsiege/herc"
	"scrapsiege/internal/testutil/fixture"
)

func TestARefitIsRefusedIfTheMountIsTooSmall(t *testing.T) {
	stock, armoury := fixture.Samson(t).Stock(), fixture.Armoury(t)
	if after, err := stock.With(2, herc.Fitting{Weapon: armoury("laser-300")}); !errors.Is(err, herc.ErrTooLarge) || after != stock {
		t.Errorf("a large laser on a small mount gave %v", err)
	}
	if after, err := stock.With(2, herc.Fitting{}); err != nil || after.Loadout[2].Weapon != nil {
		t.Errorf("emptying a mount gave %v", err)
	}
}

func TestAListOfWeaponsReplacesTheStockBuild(t *testing.T) {
	samson, armoury := fixture.Samson(t), fixture.Armoury(t)
	if b, err := herc.ReadBuild(samson, nil, armoury); err != nil || b != samson.Stock() {
		t.Errorf("no list did not give the stock build: %v", err)
	}
	b, err := herc.ReadBuild(samson, []string{"", "missile-6:manual"}, armoury)
	if want := (herc.Loadout{1: {Weapon: armoury("missile-6"), Seeker: herc.ManualSeeker}}); err != nil || b.Loadout != want {
		t.Errorf("got %v, %v", b.Loadout, err)
	}
	for list, want := range map[string]string{"laser-100:manual": "takes no seeker", "lazer": "lazer", ",,,,,,,,,,,": "12 weapons"} {
		if _, err := herc.ReadBuild(samson, strings.Split(list, ","), armoury); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q gave %v", list, err)
		}
	}
}

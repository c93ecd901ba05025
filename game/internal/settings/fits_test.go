package settings

import (
	"crypto/sha256"
	"errors"
	"fmt"
	"os"
	"strings"
	"testing"

	"scrapsiege/internal/testutil/fixture"
	"scrapsiege/saves"
)

func loadFits(t *testing.T, store saves.Store) *File {
	t.Helper()
	file, err := Load(store)
	if err != nil {
		t.Fatal(err)
	}
	return file
}

func keepFit(t *testing.T, file *File, name string) {
	t.Helper()
	if err := errors.Join(file.Fits.Keep(Fit{Name: name, Chassis: "c", Weapons: []string{"w"}}), file.Save()); err != nil {
		t.Fatal(err)
	}
}

func TestTheFirstStoredFitsAreReadAndOutliveASaveWithoutTheirMod(t *testing.T) {
	content, err := os.ReadFile("testdata/fits-1.json")
	if err != nil {
		t.Fatal(err)
	}
	fixture.Equal(t, "the sum of a file that is never rewritten", fmt.Sprintf("%x", sha256.Sum256(content)), "491cf2ec7522edab90935db74595b3376db3aae6d68a3228bec54ba7fde560a4")
	store := saves.Memory{fileName: content}
	keepFit(t, loadFits(t, store), "New")
	fixture.Equal(t, "the fits", loadFits(t, store).Fits, Fits{
		{"Long day", "lurcher", []string{"atc-35@150", "", "laser-200", "missile-6:emission@50"}, []string{"capacitor-bank"}},
		{"<b>Åsa's {x}%d", "stilt", []string{"rail", "laser-100"}, nil},
		{"New", "c", []string{"w"}, nil},
	})
}

func TestTwoCopiesOfTheGameKeepEachOthersFitsAndDeletions(t *testing.T) {
	store := saves.Memory{}
	keepFit(t, loadFits(t, store), "Old")
	one, other := loadFits(t, store), loadFits(t, store)
	one.Fits.Delete("Old")
	keepFit(t, one, "One")
	keepFit(t, other, "Other")
	var names []string
	for _, fit := range loadFits(t, store).Fits {
		names = append(names, fit.Name)
	}
	fixture.Equal(t, "the names", names, []string{"One", "Other"})
}

func TestAFullListRefusesANewFitButReplacesAnOld(t *testing.T) {
	file := loadFits(t, saves.Memory{})
	for i := range MaxFits {
		keepFit(t, file, fmt.Sprint(i))
	}
	fixture.Equal(t, "one more", file.Fits.Keep(Fit{Name: "More"}), ErrTooManyFits)
	fixture.Equal(t, "a replacement", file.Fits.Keep(Fit{Name: "3", Chassis: "other"}), nil)
	fixture.Equal(t, "its chassis", file.Fits[3].Chassis, "other")
}

func TestAFitThatNoMachineCouldHoldIsAFaultOfTheFile(t *testing.T) {
	for _, fit := range []string{
		`{"name": ""}`, `{"name": "x", "equipment": ["a", "b", "c", "d"]}`, `{"name": "x", "weapons": [""` + strings.Repeat(`, ""`, 40) + `]}`,
	} {
		if _, _, err := Parse([]byte(`{"fits": [` + fit + `]}`)); !strings.Contains(fmt.Sprint(err), "fits") {
			t.Errorf("%s gives %v", fit, err)
		}
	}
}

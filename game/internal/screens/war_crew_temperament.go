package screens

import (
	"strings"

	"scrapsiege/combat/ai"
)

// describeTemperament puts the two things that most set a wingmate apart into a few words.
func describeTemperament(t ai.Temperament) string {
	const most = 2
	var traits []string
	for _, trait := range [...]struct {
		holds bool
		words string
	}{
		{t.Range > 0 && t.Range < 90, "fights close"},
		{t.Range > 110, "hangs back"},
		{t.Chases, "chases runners"},
		{t.Nerve >= 4, "slow to give ground"},
		{t.Flank > 0, "works the flank"},
		{t.Leash > 0 && t.Leash <= 70, "stays by you"},
		{t.Screens, "screens the hurt"},
		{t.Nerve > 0 && t.Nerve < 4, "keeps their nerve"},
		{t.Nerve < 0, "quick to fall back"},
		{t.Cover >= 6, "takes cover"},
		{t.Leash > 110, "roams"},
	} {
		if trait.holds && len(traits) < most {
			traits = append(traits, trait.words)
		}
	}
	return strings.Join(traits, ", ")
}

package assets

import (
	"scrapsiege/combat/mission"
	"scrapsiege/internal/data/campaignfile"
	"scrapsiege/internal/data/validate"
)

// voiceFile is a voice, and what it says between missions, which no replay needs.
type voiceFile struct {
	mission.Voice
	After campaignfile.Afterwords `toml:"after" refers:"lower"`
}

func (l *loader) loadVoices() (voices []*mission.Voice) {
	l.afterwords = map[string]campaignfile.Afterwords{}
	files := loadAll(l.source, "voices", func(_ string, v *voiceFile) error { return validate.Join(v.Prepare(), v.After.Check()) })
	for _, file := range inOrder(files) {
		voices = append(voices, &file.Voice)
		if _, taken := l.afterwords[file.Name]; !taken {
			l.afterwords[file.Name] = file.After
		}
	}
	return voices
}

func (l *loader) loadPerks() {
	l.Perks = loadAll(l.source, "perks", func(id string, p *campaignfile.Perk) error {
		p.ID = id
		return p.Check()
	})
}

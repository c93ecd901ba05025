package campaign

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strconv"

	"scrapsiege/combat"
	"scrapsiege/herc"
)

// Version 1 of a save. These types are frozen: its checksum was taken over their
// encoding, so the order of their fields and their tags are part of the format.
// It holds places and parts by number, one `mod`, and the company as it `returned`, which becomes one step to undo.

type v1Save struct {
	Label     string   `json:"label"`
	SavedAt   string   `json:"saved_at"`
	Campaign  *v1State `json:"campaign"`
	Suspended string   `json:"suspended,omitempty"`
}

type v1State struct {
	Pilot      string     `json:"pilot"`
	Seed       uint64     `json:"seed,string"`
	Difficulty int8       `json:"difficulty"`
	Ironman    bool       `json:"ironman"`
	Mod        string     `json:"mod,omitempty"` // the folder last played with, needed or not
	Chapter    int        `json:"chapter"`
	Step       int        `json:"step"`
	Towns      int        `json:"towns"`
	Ending     string     `json:"ending"`
	Results    []v1Result `json:"results"`
	Told       int        `json:"told"` // a count of chapters
	Company    v1Company  `json:"company"`
	Returned   v1Company  `json:"returned"` // as it came back from the last mission
}

type v1Result struct {
	Mission string `json:"mission"`
	Chapter int    `json:"chapter"`
	Step    int    `json:"step"`
	Won     bool   `json:"won"`
	Bonus   bool   `json:"bonus"`
	Wrecks  int    `json:"wrecks"`
	Whole   int    `json:"whole"`
	Salvage int32  `json:"salvage"`
	Hash    uint64 `json:"hash,string"`
}

type v1Company struct {
	Salvage int32        `json:"salvage"`
	Bays    []v1Machine  `json:"bays"`
	Lead    int          `json:"lead"`
	Stock   []v1Gun      `json:"stock"`
	Crew    []v1Wingmate `json:"crew"`
	Kills   int32        `json:"kills"`
}

type v1Machine struct {
	Chassis   string    `json:"chassis"`
	Driver    string    `json:"driver"`
	Building  int32     `json:"building"`
	Armour    [13]int32 `json:"armour"`
	Internals [10]int32 `json:"internals"`
	Guns      [9]v1Gun  `json:"guns"`
}

type v1Gun struct {
	Weapon    string `json:"weapon,omitempty"`
	Seeker    string `json:"seeker,omitempty"`
	Condition int32  `json:"condition,omitempty"`
}

type v1Wingmate struct {
	Name     string `json:"name"`
	Skill    string `json:"skill"`
	Sorties  int32  `json:"sorties"`
	Kills    int32  `json:"kills"`
	Practice int32  `json:"practice"`
	Wounded  int32  `json:"wounded"`
	Scarred  bool   `json:"scarred"`
	Dead     bool   `json:"dead"`
}

// What the places in a v1Machine's lists, and a seeker that was left out, stood for.
var (
	v1Sections = []string{
		"front-cockpit", "rear-cockpit", "left-bracket", "right-bracket", "left-shoulder", "right-shoulder", "torso",
		"left-thigh", "right-thigh", "left-shin", "right-shin", "left-foot", "right-foot",
	}
	v1Internals = []string{"left-leg", "right-leg", "left-arm", "right-arm", "sensors", "engine", "hydraulics", "gyroscope", "life-support", "pilot"}
	v1Seeker    = "radar"
)

// respellV1 returns reformatted content as version 1 wrote it.
func respellV1(content []byte) ([]byte, error) {
	var old v1Save
	decoder := json.NewDecoder(bytes.NewReader(content))
	decoder.DisallowUnknownFields()
	if err := decoder.Decode(&old); err != nil {
		return nil, err
	}
	return json.Marshal(old)
}

// readV1 returns version 1 content as today's Save.
func readV1(content []byte) (*Save, error) {
	var old v1Save
	if err := json.Unmarshal(content, &old); err != nil {
		return nil, err
	}
	s := &Save{Label: old.Label, Suspended: old.Suspended}
	if err := s.SavedAt.UnmarshalText([]byte(old.SavedAt)); err != nil {
		return nil, errors.New(`"saved_at" is not a time`)
	}
	if old.Campaign == nil {
		return s, nil
	}
	state, err := old.Campaign.migrate()
	s.Campaign = state
	return s, err
}

func (old *v1State) migrate() (*State, error) {
	company, badCompany := old.Company.migrate()
	returned, badReturned := old.Returned.migrate()
	if err := cmp.Or(badCompany, badReturned); err != nil {
		return nil, err
	}
	s := &State{
		Pilot: old.Pilot, Seed: old.Seed, Difficulty: combat.Difficulty(old.Difficulty), Ironman: old.Ironman,
		Chapter: old.Chapter, Reached: old.Chapter + 1, Towns: old.Towns, Ending: old.Ending, Company: company,
	}
	returned.Crew, returned.Kills = slices.Clone(company.Crew), company.Kills // which the bay never alters
	s.History.note(&returned, &company)
	placeOf, builtIn := v1UnknownPlace, old.followsBuiltIn()
	if builtIn {
		placeOf = v1BuiltInPlace
	}
	s.At = placeOf(old.Chapter, old.Step)
	s.Launched = s.At
	for _, r := range old.Results {
		at := placeOf(r.Chapter, r.Step)
		s.Results = append(s.Results, Result{
			Mission: r.Mission, Chapter: at.Chapter, Step: at.Step, Won: r.Won, Bonus: r.Bonus,
			Wrecks: r.Wrecks, Whole: r.Whole, Salvage: herc.Salvage(r.Salvage), Hash: r.Hash,
		})
	}
	const mostChapters = 20
	for chapter := range min(old.Told, old.Chapter+1, mostChapters) {
		s.Told = append(s.Told, placeOf(chapter, 0).Chapter)
	}
	if old.Mod == "" {
		return s, nil
	}
	// Anything may have come from the mod, and its campaign may part from the built-in one at this very step.
	mod := Mod{Name: old.Mod, Campaign: !builtIn}
	mod.Chassis, mod.Weapons = company.owns()
	if mod.Campaign {
		for _, r := range old.Results {
			mod.Missions = append(mod.Missions, r.Mission)
		}
	}
	s.Mods, s.Launched = []Mod{mod}, Place{Chapter: s.At.Chapter}
	return s, nil
}

func (old *v1Company) migrate() (Company, error) {
	c := Company{Salvage: herc.Salvage(old.Salvage), Lead: old.Lead, Kills: old.Kills}
	var fault error
	gunOf := func(g v1Gun) Gun {
		gun := Gun{Weapon: g.Weapon, Condition: herc.Condition(g.Condition)}
		fault = cmp.Or(fault, gun.Seeker.UnmarshalText([]byte(cmp.Or(g.Seeker, v1Seeker))))
		return gun
	}
	for _, m := range old.Bays {
		stored := storedMachine{
			Chassis: m.Chassis, Driver: m.Driver, Building: m.Building, Armour: v1Parts(v1Sections, m.Armour[:]), Internals: v1Parts(v1Internals, m.Internals[:]),
		}
		for slot, gun := range m.Guns {
			if gun != (v1Gun{}) {
				stored.Guns = append(stored.Guns, storedGun{strconv.Itoa(slot + 1), gunOf(gun)})
			}
		}
		machine, err := stored.machine()
		c.Bays, fault = append(c.Bays, machine), cmp.Or(fault, err)
	}
	for _, gun := range old.Stock {
		c.Stock = append(c.Stock, gunOf(gun))
	}
	for _, w := range old.Crew {
		mate := Wingmate{Name: w.Name, Sorties: w.Sorties, Kills: w.Kills, Practice: w.Practice, Wounded: w.Wounded, Scarred: w.Scarred, Dead: w.Dead}
		fault = cmp.Or(fault, mate.Skill.UnmarshalText([]byte(w.Skill)))
		c.Crew = append(c.Crew, mate)
	}
	return c, fault
}

func v1Parts(ids []string, conditions []int32) map[string]herc.Condition {
	parts := map[string]herc.Condition{}
	for i, id := range ids {
		parts[id] = herc.Condition(conditions[i])
	}
	return parts
}

// v1UnknownPlace names a place in a mod's campaign. No plot has such a chapter, so Open finds it from the missions.
func v1UnknownPlace(chapter, _ int) Place { return Place{Chapter: fmt.Sprint("#", chapter+1)} }

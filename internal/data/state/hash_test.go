package state

import (
	"encoding/json"
	"testing"

	"pgregory.net/rapid"
)

type twoLegs [2]int32

func (twoLegs) Keys() []string { return []string{"left", "right"} }

type threeLegs [3]int32

func (threeLegs) Keys() []string { return []string{"middle", "right", "left"} }

type earlier struct {
	Speed int16    `json:"speed"`
	Dead  bool     `json:"dead"`
	Legs  twoLegs  `json:"legs"`
	Names []string `json:"names"`
	Smoke int      `json:"smoke" hash:"-"`
}

type motion struct {
	Pace int64 `json:"speed"`
}

// later holds the same state after fields have been added, moved, widened and renamed in Go.
type later struct {
	Heat  int32     `json:"heat"`
	Names []string  `json:"names"`
	Legs  threeLegs `json:"legs"`
	Gone  bool      `json:"dead"`
	motion
}

var hashEarlier, hashLater = Hasher[earlier](), Hasher[later]()

func TestTheHashDependsOnNamesAndValuesAndNotOnLayout(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		e := rapid.Make[earlier]().Draw(t, "state")
		l := later{Names: e.Names, Legs: threeLegs{0, e.Legs[1], e.Legs[0]}, Gone: e.Dead, motion: motion{int64(e.Speed)}}
		if hashEarlier(&e) != hashLater(&l) {
			t.Fatal("the hashes differ")
		}
		l.Heat = 1
		if hashEarlier(&e) == hashLater(&l) {
			t.Fatal("a new field that is in use adds nothing")
		}
	})
}

func TestValuesThatChangePlacesChangeTheHash(t *testing.T) {
	seen := map[uint64]earlier{}
	for _, e := range []earlier{
		{}, {Speed: 1}, {Speed: -1}, {Dead: true}, {Legs: twoLegs{1, 2}}, {Legs: twoLegs{2, 1}}, {Legs: twoLegs{3, 0}},
		{Names: []string{""}}, {Names: []string{"a", "b"}}, {Names: []string{"b", "a"}}, {Names: []string{"ab"}}, {Names: []string{"ba"}},
	} {
		if twin, taken := seen[hashEarlier(&e)]; taken {
			t.Errorf("%v and %v have one hash", e, twin)
		}
		seen[hashEarlier(&e)] = e
	}
}

func TestHashingAllocatesNothing(t *testing.T) {
	e := &earlier{Speed: 3, Names: []string{"a"}}
	if n := testing.AllocsPerRun(1, func() { hashEarlier(e) }); n != 0 {
		t.Errorf("%v allocations", n)
	}
}

func TestAKeyedArrayIsReadByNameIntoOneWithMoreElements(t *testing.T) {
	text, err := MarshalKeyed(twoLegs{}.Keys(), []int32{7, 0})
	legs := threeLegs{1, 1, 1}
	if err == nil {
		err = UnmarshalKeyed(legs.Keys(), legs[:], text)
	}
	if err != nil || string(text) != `{"left":7}` || legs != (threeLegs{0, 0, 7}) || !json.Valid(text) {
		t.Errorf("%s gave %v: %v", text, legs, err)
	}
}

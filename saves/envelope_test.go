package saves

import (
	"bytes"
	"errors"
	"fmt"
	"strings"
	"testing"
)

func TestTheChecksumIgnoresSpellingButNotMeaning(t *testing.T) {
	kind := Format{Name: "test", Version: 2}
	const written = `{"pilot":"Zoë \u003cb\u003e/","bays":[{"a":1,"b":2},3]}`
	file, err := kind.Seal([]byte(written))
	if err != nil {
		t.Fatal(err)
	}
	for text, want := range map[string]error{
		written: nil,
		`{ "bays": [{"b": 2, "a": 1.0}, 3], "pilot": "Zo\u00eb <b>\/" }  `: nil,
		`{"pilot":"Zoë <b>/","bays":[3,{"a":1,"b":2}]}`:                    ErrAltered,
		`{"pilot":"Zoë <b>/","bays":[{"a":2,"b":1},3]}`:                    ErrAltered,
		`{"pilot":"Zoë <b>/ ","bays":[{"a":1,"b":2},3]}`:                   ErrAltered,
		`{"pilot":"Zoë <b>/","bays":[{"a":1,"b":2},3],"more":0}`:           ErrAltered,
		`{"pilot":"Zoë <b>/","bays":[{"a":1,"b":2},3],"pilot":"Zed"}`:      ErrAltered,
	} {
		if _, _, err := kind.Unseal(bytes.Replace(file, []byte(written), []byte(text), 1)); !errors.Is(err, want) {
			t.Errorf("%s gave %v, want %v", text, err, want)
		}
	}
}

func TestANewerFileIsCalledNewerWhateverItsShape(t *testing.T) {
	for _, file := range []string{
		`{"format":"test","version":3}`,
		`{"checksum":{"blake3":"00"},"content":"packed","parts":[],"version":3,"format":"test"}`,
	} {
		if _, _, err := (Format{Name: "test", Version: 2}).Unseal([]byte(file)); !errors.Is(err, ErrNewer) {
			t.Errorf("%s gave %v", file, err)
		}
	}
}

func BenchmarkSeal400KB(b *testing.B) {
	large := fmt.Appendf(nil, `{"label":"","suspended":%q,"behind":true}`, strings.Repeat(strings.Repeat("x", 79)+"\n", 5000))
	for b.Loop() {
		if _, err := (Format{Name: "test", Version: 2}).Seal(large); err != nil {
			b.Fatal(err)
		}
	}
}

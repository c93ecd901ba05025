package replay

import (
	"encoding"
	"errors"
	"fmt"
	"reflect"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"

	"scrapsiege/internal/data/limits"
	"scrapsiege/internal/fixed"
)

// The game's data is carried as JSON under the keys and names of its data files, with zeros left out.
// Those are a public format, so each field has a json tag beside its toml tag, and can be renamed freely.

// Limits on carried data. They follow from those on a mod: JSON takes up to twice the
// room of TOML, the built-in data comes on top, and a table may gain a level.
const (
	maxDataBytes  = 2*limits.ModBytes + 4<<20 // as text
	maxDataMemory = 8 * limits.ModBytes       // in lists, once read
	maxDataDepth  = 2 * limits.Depth
)

var errWrongKind = errors.New("it is the wrong kind of value")

// named is a value that data files give by name. Snapshots may know more names for it, or store its number.
type named interface {
	fmt.Stringer
	encoding.TextUnmarshaler
}

// vecByKey is a Vec as data files give it, with a key for each part. Snapshots store a list.
type vecByKey fixed.Vec

var writeAsData = json.JoinMarshalers(
	json.MarshalToFunc(func(out *jsontext.Encoder, value named) error { return out.WriteToken(jsontext.String(value.String())) }),
	json.MarshalToFunc(func(out *jsontext.Encoder, v fixed.Vec) error { return json.MarshalEncode(out, vecByKey(v)) }),
)

var readAsData = json.JoinUnmarshalers(
	json.UnmarshalFromFunc(func(in *jsontext.Decoder, value named) error {
		var name string
		if err := json.UnmarshalDecode(in, &name); err != nil {
			return err
		}
		return value.UnmarshalText([]byte(name))
	}),
	json.UnmarshalFromFunc(func(in *jsontext.Decoder, v *fixed.Vec) error { return json.UnmarshalDecode(in, (*vecByKey)(v)) }),
)

func marshal(s *setup) ([]byte, error) {
	return json.Marshal(s, json.WithMarshalers(writeAsData), json.OmitZeroStructFields(true), json.Deterministic(true), jsontext.AllowInvalidUTF8(true))
}

// unmarshal passes over keys that it does not know. If one mattered, the hashes will tell.
func unmarshal(text []byte, into *setup) error {
	err := json.Unmarshal(text, into, json.WithUnmarshalers(json.JoinUnmarshalers(withinLimits(), readAsData)))
	wrong, ok := errors.AsType[*json.SemanticError](err)
	switch {
	case err == nil:
		return nil
	case !ok:
		return errDamaged
	case wrong.Err == nil:
		return fmt.Errorf("%.80s: %w", wrong.JSONPointer, errWrongKind)
	}
	return fmt.Errorf("%.80s: %w", wrong.JSONPointer, wrong.Err)
}

// withinLimits sees each value before it is read, and refuses one that lies too deep or takes the last of the memory.
func withinLimits() *json.Unmarshalers {
	room := maxDataMemory
	return json.UnmarshalFromFunc(func(in *jsontext.Decoder, target any) error {
		t := reflect.TypeOf(target).Elem()
		if within, _ := in.StackIndex(in.StackDepth()); within == '[' {
			room -= int(t.Size())
		}
		if t.Kind() == reflect.Pointer {
			room -= int(t.Elem().Size())
		}
		switch {
		case in.StackDepth() > maxDataDepth:
			return fmt.Errorf("it nests more than %d deep", maxDataDepth)
		case room < 0:
			return errors.New("there is too much of it")
		}
		return json.SkipFunc
	})
}

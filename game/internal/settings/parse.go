package settings

import (
	"encoding/json"
	"errors"
	"fmt"
	"reflect"
	"regexp"
	"slices"

	"scrapsiege/game/internal/input"
	"scrapsiege/internal/data/enum"
	"scrapsiege/internal/data/textfile"
	"scrapsiege/saves"
)

var tellingKey = regexp.MustCompile(`(?i)"(difficulty|sensitivity|invert_mouse|volumes|fullscreen|square_pixels|bindings)"\s*:`)

// Is reports whether a file is meant as settings, though it may be cut short or have every key misspelt.
func Is(content []byte) bool {
	text := textfile.Text(content)
	if tellingKey.Match(text) {
		return true
	}
	file, err := parseTree(text)
	if err != nil {
		return false
	}
	known := treeOf(Default()).keys()
	return slices.ContainsFunc(file.keys(), func(key string) bool {
		meant := enum.Nearest(key, known)
		return meant != "" && meant != "version" // which all sorts of files have
	})
}

// Parse reads a settings file, and lists the keys in it that the game does not know.
// Of a newer release's file it gives the settings that this one can use, with saves.ErrNewer.
func Parse(content []byte) (*Settings, []UnknownKey, error) {
	text := textfile.Text(content)
	file, err := parseTree(text)
	if err != nil {
		return nil, nil, err
	}
	s, err := settingsIn(file)
	if errors.Is(err, saves.ErrNewer) {
		return s, nil, err
	}
	return s, unknownKeys(text, file), err
}

func settingsIn(file *node) (*Settings, error) {
	known := treeOf(Default())
	if isNewer(file) {
		overlay(known, file, func() bool {
			_, err := decode(known)
			return err == nil
		})
		s, err := decode(known)
		return s, errors.Join(saves.ErrNewer, err)
	}
	overlay(known, file, func() bool { return true })
	s, err := decode(known)
	if err == nil {
		yieldToPlayersBindings(&s.Bindings, file)
	}
	return s, err
}

// yieldToPlayersBindings takes from each action that a file lacks, such as one newer than the
// file, any first control that the player has given to another.
func yieldToPlayersBindings(b *input.Bindings, file *node) {
	buttons := file
	for _, key := range [...]string{"bindings", "buttons"} {
		buttons = buttons.member(key)
		if buttons == nil {
			return
		}
	}
	for action := range input.ActionCount {
		if name, _ := action.MarshalText(); buttons.member(string(name)) == nil {
			b.Buttons[action] = slices.DeleteFunc(b.Buttons[action], func(c input.Control) bool { return b.Rival(action, c) != "" })
		}
	}
}

func isNewer(file *node) bool {
	var number float64
	stated := file.member("version")
	return stated != nil && json.Unmarshal(stated.text(), &number) == nil && number > version
}

// overlay gives each known key the file's value, one at a time, and takes back any that is not accepted.
func overlay(known, file *node, accepted func() bool) {
	if !known.isObject() || !file.isObject() {
		before := *known
		known.assign(file)
		if !accepted() {
			*known = before
		}
		return
	}
	for _, member := range known.members {
		if given := file.member(member.key); given != nil {
			overlay(member, given, accepted)
		}
	}
}

func decode(known *node) (*Settings, error) {
	s := Default()
	err := json.Unmarshal(known.text(), s)
	if wrong, ok := errors.AsType[*json.UnmarshalTypeError](err); ok {
		needed := map[reflect.Kind]string{reflect.Int: "; it must be a whole number, such as 1", reflect.Bool: "; it must be true or false"}
		return nil, fmt.Errorf("%q cannot be a %s%s", wrong.Field, wrong.Value, needed[wrong.Type.Kind()])
	}
	if err != nil {
		return nil, err
	}
	return s, s.check()
}

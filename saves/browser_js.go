package saves

import (
	"errors"
	"io/fs"
	"slices"
	"strings"
	"syscall/js"
)

// Open returns the page's localStorage. A browser has no folders, so home is not used.
func Open(_ string) Store { return browser{} }

type browser struct{}

const keyPrefix = "scrapsiege/"

var errBlocked = errors.New("the browser's storage is blocked or full")

// use passes localStorage to a function, and turns what it throws into an error.
func use(f func(storage js.Value)) (err error) {
	defer func() {
		if recover() != nil {
			err = errBlocked
		}
	}()
	// A getter that throws under js.Global().Get cannot be recovered from; under Call it can.
	f(js.Global().Get("Reflect").Call("get", js.Global(), "localStorage"))
	return nil
}

// call calls a method of localStorage on one file.
func (browser) call(method, name string, more ...any) (result js.Value, err error) {
	if err := checkName(name); err != nil {
		return result, err
	}
	err = use(func(storage js.Value) { result = storage.Call(method, append([]any{keyPrefix + name}, more...)...) })
	return result, err
}

func (b browser) Read(name string) ([]byte, error) {
	value, err := b.call("getItem", name)
	switch {
	case err != nil:
		return nil, err
	case value.IsNull():
		return nil, fs.ErrNotExist
	}
	return ReadAll(strings.NewReader(value.String()))
}

func (b browser) Write(name string, content []byte) error {
	_, err := b.call("setItem", name, string(content))
	return err
}

func (b browser) Remove(name string) error {
	_, err := b.call("removeItem", name)
	return err
}

func (browser) Names() (names []string, err error) {
	err = use(func(storage js.Value) {
		for i := range storage.Length() {
			if name, ours := strings.CutPrefix(storage.Call("key", i).String(), keyPrefix); ours {
				names = append(names, name)
			}
		}
	})
	slices.Sort(names)
	return names, err
}

package saves

import (
	"errors"
	"io/fs"
	"syscall/js"
)

// Open returns the page's localStorage. A browser has no folders, so home is not used.
func Open(_ string) Store { return browser{} }

type browser struct{}

const keyPrefix = "scrapsiege/"

var errBlocked = errors.New("the browser's storage is blocked or full")

// call calls a method of localStorage, and turns what it throws into an error.
func (browser) call(method, name string, more ...any) (result js.Value, err error) {
	if err := checkName(name); err != nil {
		return result, err
	}
	defer func() {
		if recover() != nil {
			err = errBlocked
		}
	}()
	// A getter that throws under js.Global().Get cannot be recovered from; under Call it can.
	storage := js.Global().Get("Reflect").Call("get", js.Global(), "localStorage")
	return storage.Call(method, append([]any{keyPrefix + name}, more...)...), nil
}

func (b browser) Read(name string) ([]byte, error) {
	value, err := b.call("getItem", name)
	switch {
	case err != nil:
		return nil, err
	case value.IsNull():
		return nil, fs.ErrNotExist
	case len(value.String()) > MaxSize:
		return nil, ErrTooLarge
	}
	return []byte(value.String()), nil
}

func (b browser) Write(name string, content []byte) error {
	_, err := b.call("setItem", name, string(content))
	return err
}

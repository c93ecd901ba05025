package game

import (
	"syscall/js"

	"scrapsiege/game/internal/screens"
	"scrapsiege/saves"
)

// pageExchange downloads and uploads files through the page.
type pageExchange struct{ picker js.Value }

func newExchange(_ string, arrivals chan<- screens.File) screens.Exchange {
	picker := js.Global().Get("document").Call("getElementById", "picker")
	picker.Set("onchange", js.FuncOf(func(js.Value, []js.Value) any {
		if picked := picker.Get("files").Index(0); picked.Truthy() {
			go func() { arrivals <- upload(picked) }()
		}
		picker.Set("value", "") // so that picking the same file again is a change
		return nil
	}))
	return pageExchange{picker}
}

func upload(picked js.Value) screens.File {
	file := screens.File{Name: picked.Get("name").String()}
	if picked.Get("size").Float() > saves.MaxSize {
		file.Err = saves.ErrTooLarge
		return file
	}
	done := make(chan struct{})
	read := js.FuncOf(func(_ js.Value, result []js.Value) any {
		bytes := js.Global().Get("Uint8Array").New(result[0])
		file.Content = make([]byte, bytes.Length())
		js.CopyBytesToGo(file.Content, bytes)
		close(done)
		return nil
	})
	defer read.Release()
	failed := js.FuncOf(func(_ js.Value, reason []js.Value) any {
		file.Err = js.Error{Value: reason[0]}
		close(done)
		return nil
	})
	defer failed.Release()
	picked.Call("arrayBuffer").Call("then", read, failed)
	<-done
	return file
}

func (pageExchange) Export(name string, content []byte) (string, error) {
	bytes := js.Global().Get("Uint8Array").New(len(content))
	js.CopyBytesToJS(bytes, content)
	link := js.Global().Get("document").Call("createElement", "a")
	link.Set("href", js.Global().Get("URL").Call("createObjectURL", js.Global().Get("Blob").New([]any{bytes})))
	link.Set("download", name)
	link.Call("click")
	return "The browser is downloading " + name + ".", nil
}

func (e pageExchange) Import() (string, []screens.File) {
	e.picker.Call("click")
	return "", nil
}

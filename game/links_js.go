package game

import (
	"syscall/js"

	"scrapsiege/game/internal/screens"
	"scrapsiege/internal/front"
)

// pageLinks shares wars by the page's own address.
type pageLinks struct{}

func newLinks() screens.Links { return pageLinks{} }

func (pageLinks) To(code front.Code) string {
	location := js.Global().Get("location")
	return location.Get("origin").String() + location.Get("pathname").String() + "?war=" + code.String()
}

func (pageLinks) Copy(link string, done func(copied bool)) {
	clipboard := js.Global().Get("navigator").Get("clipboard") // which a page on plain http lacks
	if !clipboard.Truthy() {
		done(false)
		return
	}
	var answer js.Func
	answer = js.FuncOf(func(_ js.Value, refusal []js.Value) any {
		answer.Release()
		done(len(refusal) == 0 || refusal[0].IsUndefined())
		return nil
	})
	clipboard.Call("writeText", link).Call("then", answer, answer)
}

package screens

import (
	"scrapsiege/game/internal/input"
	"scrapsiege/game/internal/ui"
)

// navigator is the stack of open screens. The title is always at the bottom.
type navigator struct {
	input *input.State // released at each change, so that one press does not act on two screens
	stack []screen
}

func (n *navigator) top() screen { return n.stack[len(n.stack)-1] }

func (n *navigator) push(s screen) {
	n.stack = append(n.stack, s)
	n.input.Release()
}

func (n *navigator) pop() {
	n.stack[len(n.stack)-1] = nil
	n.stack = n.stack[:len(n.stack)-1]
	n.input.Release()
}

// popTo closes every screen above one.
func (n *navigator) popTo(s screen) {
	for n.top() != s {
		n.pop()
	}
}

// popToTitle also marks the title's first item, which is Continue once anything has been saved.
func (n *navigator) popToTitle() {
	n.popTo(n.stack[0])
	n.stack[0].(*title).menu.Marked = 0
}

// under returns the screen that another was opened over.
func (n *navigator) under(s screen) screen {
	for i := len(n.stack) - 1; i > 0; i-- {
		if n.stack[i] == s {
			return n.stack[i-1]
		}
	}
	return nil
}

// sortie returns the sortie in play, under whatever is open over it, or nil.
func (n *navigator) sortie() *sortieScreen {
	for _, s := range n.stack {
		if sc, ok := s.(*sortieScreen); ok {
			return sc
		}
	}
	return nil
}

// war returns the campaign in play, under whatever is open over its war room, or nil.
func (n *navigator) war() *war {
	for _, s := range n.stack {
		switch room := s.(type) {
		case *warRoom:
			return room.war
		case *frontRoom:
			return room.war
		}
	}
	return nil
}

// backItem is the last item of most menus.
func (n *navigator) backItem() ui.Item { return ui.Item{Label: "Back", Choose: n.pop} }

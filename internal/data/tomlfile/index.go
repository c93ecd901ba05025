package tomlfile

import (
	"slices"
	"strconv"
	"strings"

	"github.com/pelletier/go-toml/v2/unstable"
)

// kind is what a node holds.
type kind uint8

const (
	table kind = iota
	list
	quoted
	whole
	fraction
	truth
	date
)

// String describes a kind to someone who may not know TOML's terms.
func (k kind) String() string {
	return [...]string{"a table", "a list", "text in quotes", "a whole number", "a number", "true or false", "a date"}[k]
}

// node is an entry in the index of a file: a value, and the line on which it was written.
type node struct {
	kind    kind
	key     string // "" for an item of a list
	text    string // of anything but a table or a list
	line    int
	parent  *node
	members []*node
	named   map[string]*node
	spoiled bool // it could not be decoded
	unknown bool // its key is not one that its table has
}

func (n *node) add(key string, line int) *node {
	member := &node{key: key, line: line, parent: n}
	n.members = append(n.members, member)
	if n.kind == table {
		if n.named == nil {
			n.named = map[string]*node{}
		}
		n.named[key] = member
	}
	return member
}

// all visits a node and everything in it, in the order of the file.
func (n *node) all(yield func(*node) bool) { n.walk(yield) }

func (n *node) walk(yield func(*node) bool) bool {
	return yield(n) && !slices.ContainsFunc(n.members, func(m *node) bool { return !m.walk(yield) })
}

// below returns the first node that lies more than some levels within this one, or nil.
func (n *node) below(levels int) *node {
	if levels < 0 {
		return n
	}
	for _, member := range n.members {
		if deep := member.below(levels - 1); deep != nil {
			return deep
		}
	}
	return nil
}

// name returns the node's key, or that of the list that it is in.
func (n *node) name() string {
	for n.key == "" && n.parent != nil {
		n = n.parent
	}
	return n.key
}

func (n *node) path() string {
	if n.parent == nil {
		return ""
	}
	return strings.Trim(n.parent.path()+"."+n.key, ".")
}

// is reports whether the node holds a value that fmt.Sprint gave: a scalar, or a short list of them.
func (n *node) is(value string) bool {
	switch n.kind {
	case whole, fraction:
		number, err := strconv.ParseFloat(value, 64)
		return err == nil && float32(number) == float32(n.number())
	case list:
		if !strings.HasPrefix(value, "[") {
			return false
		}
		return slices.EqualFunc(n.members, strings.Fields(strings.Trim(value, "[]")), (*node).is)
	default:
		return n.kind == quoted && strings.EqualFold(n.text, value) // since Respell may have changed its case
	}
}

func (n *node) number() float64 {
	if i, err := strconv.ParseInt(n.text, 0, 64); err == nil {
		return float64(i)
	}
	f, err := strconv.ParseFloat(strings.ReplaceAll(n.text, "_", ""), 64)
	if err != nil {
		f, _ = strconv.ParseFloat("nan", 64) // TOML also spells it with a sign
	}
	return f
}

// reader builds the index of a file, as far as its first error of syntax.
type reader struct {
	unstable.Parser
	breaks []int // the offset of each line's end
}

func parse(text []byte) *node {
	var r reader
	for offset, c := range text {
		if c == '\n' {
			r.breaks = append(r.breaks, offset)
		}
	}
	root := &node{line: 1}
	current := root
	for r.Reset(text); r.NextExpression(); {
		switch e := r.Expression(); e.Kind {
		case unstable.Table:
			current = r.reach(root, e).latest()
		case unstable.ArrayTable:
			tables := r.reach(root, e)
			tables.kind = list
			current = tables.add("", r.line(e.Child(), tables.line))
		default:
			r.fill(r.reach(current, e), e.Value())
		}
	}
	return root
}

// latest returns the table that a header's key stands for, which in a list of tables is the last.
func (n *node) latest() *node {
	if n.kind == list && len(n.members) > 0 {
		return n.members[len(n.members)-1]
	}
	return n
}

// reach follows an expression's dotted key, making what is not there yet.
func (r *reader) reach(n *node, e *unstable.Node) *node {
	for keys := e.Key(); keys.Next(); {
		within, key := n.latest(), string(keys.Node().Data)
		n = within.named[key]
		if n == nil {
			n = within.add(key, r.line(keys.Node(), within.line))
		}
	}
	return n
}

func (r *reader) fill(n *node, value *unstable.Node) {
	n.text = string(value.Data)
	switch value.Kind {
	case unstable.InlineTable:
		for pairs := value.Children(); pairs.Next(); {
			r.fill(r.reach(n, pairs.Node()), pairs.Node().Value())
		}
	case unstable.Array:
		n.kind = list
		for items := value.Children(); items.Next(); {
			r.fill(n.add("", r.line(items.Node(), n.line)), items.Node())
		}
	case unstable.String:
		n.kind = quoted
	case unstable.Integer:
		n.kind = whole
	case unstable.Float:
		n.kind = fraction
	case unstable.Bool:
		n.kind = truth
	default:
		n.kind = date
	}
}

// line returns where something starts. The parser gives no place for a list, so that of its first item serves.
func (r *reader) line(n *unstable.Node, otherwise int) int {
	for n.Valid() && n.Raw.Length == 0 {
		n = n.Child()
	}
	if !n.Valid() {
		return otherwise
	}
	before, _ := slices.BinarySearch(r.breaks, int(n.Raw.Offset))
	return before + 1
}

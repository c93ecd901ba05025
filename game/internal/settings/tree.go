package settings

import (
	"bytes"
	"encoding/json"
	"slices"
	"strings"
)

// node is a JSON value as its file has it, with every key and in their order, so that one part can be changed alone.
type node struct {
	key     string          // in its parent
	offset  int             // of the end of the key, in bytes from the start of the file
	value   json.RawMessage // nil if it is an object
	members []*node
}

// parseTree reads a JSON file.
func parseTree(text []byte) (*node, error) {
	// Objects deeper than any setting stay as text, so that nonsense costs little.
	const deepest = 8
	if err := json.Unmarshal(text, new(json.RawMessage)); err != nil {
		return nil, err
	}
	root := &node{value: text}
	return root, root.open(0, deepest)
}

// open splits a value into its members, if it is an object. start is the value's offset in the file.
func (n *node) open(start, levels int) error {
	if levels == 0 || !bytes.HasPrefix(bytes.TrimSpace(n.value), []byte("{")) {
		return nil
	}
	decoder := json.NewDecoder(bytes.NewReader(n.value))
	n.value = nil
	if _, err := decoder.Token(); err != nil {
		return err
	}
	for decoder.More() {
		key, err := decoder.Token()
		if err != nil {
			return err
		}
		member := &node{offset: start + int(decoder.InputOffset())}
		member.key, _ = key.(string) // the decoder allows no other kind of key
		if err := decoder.Decode(&member.value); err != nil {
			return err
		}
		if err := member.open(start+int(decoder.InputOffset())-len(member.value), levels-1); err != nil {
			return err
		}
		n.members = append(n.members, member)
	}
	return nil
}

// treeOf returns settings as they are written.
func treeOf(s *Settings) *node {
	text, _ := json.Marshal(s) // it holds nothing that JSON cannot
	tree, _ := parseTree(text)
	return tree
}

func (n *node) isObject() bool { return n.value == nil }

// member returns the value of a key, or nil. As in package json, case is ignored and the last of two counts.
func (n *node) member(key string) *node {
	for _, m := range slices.Backward(n.members) {
		if strings.EqualFold(m.key, key) {
			return m
		}
	}
	return nil
}

func (n *node) keys() (keys []string) {
	for _, m := range n.members {
		keys = append(keys, m.key)
	}
	return keys
}

// assign gives a node another's value, under its own key.
func (n *node) assign(from *node) { n.value, n.members = from.value, from.members }

// text returns the value as JSON.
func (n *node) text() []byte {
	if !n.isObject() {
		return n.value
	}
	var members [][]byte
	for _, m := range n.members {
		key, _ := json.Marshal(m.key) // any string can be written
		members = append(members, slices.Concat(key, []byte(":"), m.text()))
	}
	return slices.Concat([]byte("{"), bytes.Join(members, []byte(",")), []byte("}"))
}

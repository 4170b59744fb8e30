// Package msg names the sentences of the catalogues, so that the compiler
// refuses one that does not exist.
package msg

//go:generate go test . -run TestKeys -update

import (
	"iter"
	"slices"
	"strings"
)

// A Key stands for a sentence. The zero Key is none.
type Key uint16

// String returns the sentence's name in the catalogues.
func (k Key) String() string { return names[k] }

// A Family holds a sentence for each value of some type.
type Family string

// The families. A test of package explain holds each against its type's values.
const (
	Commands  Family = "command."
	Options   Family = "option."
	Errors    Family = "error."
	Grades    Family = "grade."
	Variants  Family = "variant."
	Kinds     Family = "kind."
	Units     Family = "unit."
	Solutions Family = "solutions."
	Topics    Family = "topic."
	Aliases   Family = "alias."
	Lessons   Family = "learn."
	Rules     Family = "rule."
	Breaches  Family = "breach."
	Asks      Family = "asks."
	Shared    Family = "shared."
)

// Of returns a family's sentence for a value. It panics if there is none.
func Of[Value ~string](family Family, value Value) Key {
	key, found := Find(family, value)
	if !found {
		panic("msg: no sentence " + string(family) + string(value))
	}
	return key
}

// Find is Of for a value that comes from a user.
func Find[Value ~string](family Family, value Value) (key Key, found bool) {
	at, found := slices.BinarySearch(names[:], string(family)+string(value))
	return Key(at), found
}

// All yields each value of a family, and its sentence.
func All(family Family) iter.Seq2[string, Key] {
	return func(yield func(string, Key) bool) {
		for key, name := range names {
			value, isMember := strings.CutPrefix(name, string(family))
			if isMember && !yield(value, Key(key)) {
				return
			}
		}
	}
}

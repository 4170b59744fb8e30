package link

import (
	"encoding/json"
	"errors"
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/sudokubot/sudokubot/parse/internal/board"
	"github.com/sudokubot/sudokubot/parse/internal/text"
)

// This file serves the sites whose links carry compressed JSON.

var (
	errSwollen = errors.New("compressed data swells too much")
	errCorrupt = errors.New("compressed data is corrupt")
)

// unpackLimit is generous for real puzzles, which shrink about tenfold, and
// keeps the work in proportion to the input.
func unpackLimit(packed string) int {
	const allowance, mostGrowth = 4096, 100
	return min(text.MaxStretch, allowance+mostGrowth*len(packed))
}

func notUnpacked(err error) *draft {
	if errors.Is(err, errSwollen) {
		return failed(board.Fault{Cause: board.TooLarge})
	}
	return broken()
}

// decode reads unpacked JSON twice: for what a site is known to write, and for every field that it has.
func decode[State any](data []byte, unpacking error) (state State, fields properties, err error) {
	if unpacking != nil {
		return state, nil, unpacking
	}
	err = errors.Join(json.Unmarshal(data, &state), json.Unmarshal(data, &fields))
	return state, fields, err
}

// A scalar is a number that a site may write as a string, or a string.
type scalar string

func (s *scalar) UnmarshalJSON(data []byte) error {
	*s = scalarOf(data)
	return nil
}

func scalarOf(data []byte) scalar {
	var text string
	err := json.Unmarshal(data, &text)
	if err != nil {
		return scalar(data)
	}
	return scalar(text)
}

// number is 0 for what is none.
func (s scalar) number() int {
	n, err := strconv.Atoi(string(s))
	if err != nil {
		return 0
	}
	return n
}

// regionLabel reads the number of a cell's region.
func regionLabel(s scalar) int {
	n, err := strconv.Atoi(string(s))
	if err != nil || n < 0 {
		return noRegion
	}
	return n
}

// properties are the fields of an object.
type properties map[string]json.RawMessage

// used returns, in order, the keys of the fields that are neither off nor empty.
func (p properties) used() []string {
	return slices.DeleteFunc(slices.Sorted(maps.Keys(p)), func(key string) bool {
		value := strings.Join(strings.Fields(string(p[key])), "")
		return slices.Contains([]string{"false", `"false"`, "null", "0", `""`, "[]", "{}"}, value)
	})
}

// saysOnly reports whether all that is used, but for style, is among some keys.
func (p properties) saysOnly(keys ...string) bool {
	return !slices.ContainsFunc(p.used(), func(key string) bool { return !slices.Contains(keys, key) && !isStyle(key) })
}

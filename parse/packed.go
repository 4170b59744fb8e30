package parse

import (
	"bytes"
	"compress/zlib"
	"encoding/base32"
	"encoding/json"
	"errors"
	"io"
	"slices"
	"strconv"
	"strings"

	"github.com/sudokubot/sudokubot/sudoku"
)

// This file reads the links that carry compressed JSON.

var (
	errSwollen = errors.New("parse: compressed data swells too much")
	errCorrupt = errors.New("parse: compressed data is corrupt")
)

// unpackLimit is generous for real puzzles, which shrink about tenfold, and
// keeps the work in proportion to the input.
func unpackLimit(packed string) int { return min(maxStretch, 4096+100*len(packed)) }

// properties are the top-level fields of a puzzle's JSON.
type properties map[string]json.RawMessage

// declares reports whether a field whose name holds one of the words is in use.
func (p properties) declares(words ...string) bool {
	for name, value := range p {
		inUse := !slices.Contains([]string{"false", "null", "0", `""`, "[]", "{}"}, string(value))
		if inUse && slices.ContainsFunc(words, func(word string) bool { return strings.Contains(strings.ToLower(name), word) }) {
			return true
		}
	}
	return false
}

func (p properties) declaresVariant() bool {
	return p.declares("cage", "killer", "diagonal", "anti", "knight", "king", "disjoint", "consecutive", "extraregion",
		"thermo", "arrow", "palindrome", "sandwich", "kropki", "difference", "ratio", "xv", "clone", "quadruple", "between",
		"minimum", "maximum", "odd", "even", "renban", "whisper", "regionsum", "line", "negative", "constraint", "windoku")
}

func complainOfUnpacking(err error, at *stretch) finding {
	if errors.Is(err, errSwollen) {
		return at.complain(Error{Cause: TooLarge})
	}
	return brokenLink(at)
}

func readFPuzzles(packed string, at *stretch) finding {
	var puzzle struct {
		Size int
		Grid [][]struct {
			Value             json.Number
			Given             bool
			Region            *int
			CenterPencilMarks []json.Number
			CornerPencilMarks []json.Number
		}
	}
	var fields properties
	data, err := unpackLZString(packed, unpackLimit(packed))
	if err == nil {
		err = errors.Join(json.Unmarshal(data, &puzzle), json.Unmarshal(data, &fields))
	}
	if err != nil {
		return complainOfUnpacking(err, at)
	}
	if puzzle.Size != 9 && puzzle.Size > 0 {
		return at.complain(Error{Cause: Size, Count: puzzle.Size})
	}
	var cells []cell
	for _, row := range puzzle.Grid {
		if len(row) != 9 {
			return brokenLink(at)
		}
		for _, given := range row {
			if given.Region != nil && *given.Region+1 != sudoku.Cell(len(cells)).Box().Number() {
				return at.complain(Error{Cause: Size, Detail: Jigsaw})
			}
			c := cellOf(string(given.Value))
			if c.marks {
				return brokenLink(at)
			}
			c.entered = !given.Given
			c.marks = c.digit == sudoku.Blank && len(given.CenterPencilMarks)+len(given.CornerPencilMarks) > 0
			cells = append(cells, c)
		}
	}
	f := readLinkCells(cells, at)
	f.Variant = fields.declaresVariant()
	return f
}

// readCoachState reads sudoku.coach's "SCv7_32_" state.
func readCoachState(code string, at *stretch) finding {
	var state struct {
		GridSize                json.Number
		GivenDigits, UserDigits string
	}
	var fields properties
	_, packed, _ := strings.Cut(code, "_32_")
	data, err := unpackCoachState(packed)
	if err == nil {
		err = errors.Join(json.Unmarshal(data, &state), json.Unmarshal(data, &fields))
	}
	if err != nil {
		return complainOfUnpacking(err, at)
	}
	if side, _ := strconv.Atoi(string(state.GridSize)); side != 9 && side > 0 {
		return at.complain(Error{Cause: Size, Count: side})
	}
	if fields.declares("jigsaw", "irregular") {
		return at.complain(Error{Cause: Size, Detail: Jigsaw})
	}
	cells, entries := token{text: state.GivenDigits}.appendCharacters(nil), token{text: state.UserDigits}.appendCharacters(nil)
	if len(entries) != 0 && len(entries) != len(cells) {
		return brokenLink(at)
	}
	for i, entry := range entries {
		if cells[i] == (cell{}) {
			entry.entered = true
			cells[i] = entry
		}
	}
	f := readLinkCells(cells, at)
	f.Variant = fields.declaresVariant()
	return f
}

func unpackCoachState(packed string) ([]byte, error) {
	compressed, err := base32.HexEncoding.WithPadding(base32.NoPadding).DecodeString(strings.ToUpper(packed))
	if err != nil {
		return nil, err
	}
	inflater, err := zlib.NewReader(bytes.NewReader(compressed))
	if err != nil {
		return nil, err
	}
	limit := unpackLimit(packed)
	data, err := io.ReadAll(io.LimitReader(inflater, int64(limit)+1))
	if len(data) > limit {
		return nil, errSwollen
	}
	return data, err
}

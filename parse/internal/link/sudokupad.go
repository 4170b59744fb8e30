package link

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"

	"github.com/sudokubot/sudokubot/parse/internal/board"
	"github.com/sudokubot/sudokubot/sudoku/puzzle"
)

// readSudokuPad reads SudokuPad's own form: "scl" or "ctc" and compressed JSON.
func readSudokuPad(a address) []board.Finding {
	const longestName = 20 // of a puzzle on the site, which may start with the same letters
	packed, _ := a.packedAfter("/scl", "=scl", "/ctc", "=ctc")
	if !strings.HasPrefix(packed, "N") || len(packed) <= longestName {
		return nil
	}
	data, err := unpackLZString(packed, unpackLimit(packed))
	if err != nil {
		return one(a.notUnpacked(err))
	}
	return one(a.readPadJSON(data))
}

type padPuzzle struct {
	Cells [][]struct {
		Value                    scalar
		Given                    *bool
		PencilMarks, CentreMarks []scalar
	}
	Regions  [][][2]int
	Cages    []padCage
	Global   []string
	Metadata properties
}

type padCage struct {
	Cells      [][2]int
	Value, Sum scalar
	Unique     *bool
	Hidden     bool
}

func (a address) readPadJSON(data []byte) board.Finding {
	if !json.Valid(data) {
		data = expandPadJSON(data)
	}
	var state padPuzzle
	var fields properties
	err := errors.Join(json.Unmarshal(data, &state), json.Unmarshal(data, &fields))
	side := len(state.Cells)
	if err != nil || side == 0 {
		return a.broken()
	}
	d, ok := newDraft(side)
	hasMargin := side != board.Side && len(state.Regions) > 0 && len(state.Regions) < side // for clues outside a smaller board
	if !ok || hasMargin {
		return a.otherSize(side)
	}
	for r, row := range state.Cells {
		if len(row) != side {
			return a.otherSize(len(row))
		}
		for c, written := range row {
			cell := d.cellOf(written.Value, written.PencilMarks, written.CentreMarks)
			cell.Entered = written.Given != nil && !*written.Given
			d.put(d.cellAt(r+1, c+1), cell)
		}
	}
	if len(state.Regions) > 0 {
		d.setPadRegions(state.Regions)
	}
	for _, cage := range state.Cages {
		d.addPadCage(cage)
	}
	for _, key := range slices.Concat(state.Global, state.Metadata.used(), fields.used()) {
		switch strings.ToLower(key) {
		case "cells", "regions", "cages", "global", "metadata":
		case "lines", "arrows", "overlays", "underlays", "bgimage":
			d.skip(otherRules)
		default:
			d.note(key)
		}
	}
	return a.finish(d)
}

// padCells reads rows and columns that count from 0.
func (d *draft) padCells(places [][2]int) (cells []puzzle.Cell) {
	for _, at := range places {
		cells = append(cells, d.cellAt(at[0]+1, at[1]+1))
	}
	return cells
}

func (d *draft) setPadRegions(regions [][][2]int) {
	labels := map[puzzle.Cell][]int{}
	for label, region := range regions {
		for _, c := range d.padCells(region) {
			labels[c] = append(labels[c], label)
		}
	}
	d.setRegions(func(c puzzle.Cell) int {
		if len(labels[c]) != 1 {
			return noRegion
		}
		return labels[c][0]
	})
}

func (d *draft) addPadCage(cage padCage) {
	if d.noteInCage(cage.Value) {
		return
	}
	cells, total := d.padCells(cage.Cells), cmp.Or(cage.Value, cage.Sum)
	unique := total != "" // unless it says otherwise
	if cage.Unique != nil {
		unique = *cage.Unique
	}
	key, _, isField := strings.Cut(string(cage.Value), ":")
	switch {
	case len(cells) == 0 && isField:
		d.note(key)
	case len(cells) == 0:
	case !unique, cage.Sum != "" && cage.Sum != total:
		d.skip(puzzle.KillerCage)
	case cage.Hidden && total == "":
		d.addClue(puzzle.ExtraRegion, cells, "")
	default:
		d.addClue(puzzle.KillerCage, cells, total)
	}
}

var padToken = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`(?s)"(?:[^"\\]|\\.)*"|'(?:[^'\\]|\\.)*'|[\[\]{},]|[^\[\]{},:'"\s]+:?|:`)
})

// expandPadJSON makes JSON of the shortened form, which has bare and short
// keys, single quotes, t and f, bare colours, and nothing for an empty object.
func expandPadJSON(short []byte) []byte {
	keys := map[string]string{
		"ce": "cells", "re": "regions", "ca": "cages", "v": "value", "cs": "cellSize", "t": "title", "vs": "videos",
		"l": "lines", "a": "arrows", "o": "overlays", "u": "underlays",
	}
	var out bytes.Buffer
	previous := ""
	for _, token := range padToken().FindAllString(string(short), -1) {
		if slices.Contains([]string{"[,", ",,", ",]"}, previous+token) {
			out.WriteString("{}")
		}
		previous = token
		key, isKey := strings.CutSuffix(token, ":")
		switch {
		case token[0] == '\'':
			quoted, _ := json.Marshal(token[1 : len(token)-1]) // a string always marshals
			out.Write(quoted)
		case isKey && key != "":
			out.WriteString(strconv.Quote(cmp.Or(keys[key], key)) + ":")
		case token == "t", token == "f":
			out.WriteString(strconv.FormatBool(token == "t"))
		case strings.ContainsAny(token, "[]{},:"), json.Valid([]byte(token)):
			out.WriteString(token)
		default:
			out.WriteString(strconv.Quote(token))
		}
	}
	return out.Bytes()
}

package link

import (
	"bytes"
	"cmp"
	"encoding/json"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"

	"github.com/sudokubot/sudokubot/parse/internal/board"
	"github.com/sudokubot/sudokubot/sudoku/puzzle"
)

// readSudokuPad reads SudokuPad's own forms: "scf" and a short code, or "scl" or "ctc" and compressed JSON.
func readSudokuPad(a address) []board.Finding {
	const longestName = 20 // of a puzzle on the site, which may start with the same letters
	const shortestCode = 10
	if packed, ok := a.packedAfter("/scl", "=scl", "/ctc", "=ctc"); ok && strings.HasPrefix(packed, "N") && len(packed) > longestName {
		data, err := unpackLZString(packed, unpackLimit(packed))
		if err != nil {
			return one(a.notUnpacked(err))
		}
		return one(a.readPadJSON(data))
	}
	code, _ := a.after("scf")
	fields := strings.Split(trimCode(code), "*") // the cells, then "tTitle", "aAuthor" or "x"
	if len(fields[0]) < shortestCode {
		return nil
	}
	cells := shortCodeCells(fields[0])
	if dotted, _, _ := strings.Cut(code, "*"); cells == nil && arePlainCells(dotted) {
		cells = board.Characters(dotted)
	}
	diagonals := slices.Contains(fields[1:], "x")
	return one(a.read(cells, ruleSet{rising: diagonals, falling: diagonals}.names()...))
}

type padPuzzle struct {
	Cells [][]struct {
		Value                    scalar
		Given                    *bool
		PencilMarks, CentreMarks []scalar
	}
	Regions [][][2]int
	Cages   []struct {
		Cells []json.RawMessage
		Value scalar
	}
	Global                             []string
	Metadata                           properties
	Lines, Arrows, Overlays, Underlays []json.RawMessage
}

func (a address) readPadJSON(data []byte) board.Finding {
	if !json.Valid(data) {
		data = expandPadJSON(data)
	}
	var state padPuzzle
	err := json.Unmarshal(data, &state)
	if err != nil || len(state.Cells) == 0 {
		return a.broken()
	}
	if len(state.Cells) != board.Side {
		return a.otherSize(len(state.Cells))
	}
	if slices.ContainsFunc(state.Regions, isNoBox) {
		return a.jigsaw()
	}
	var cells []board.Cell
	for _, row := range state.Cells {
		if len(row) != board.Side {
			return a.otherSize(len(row))
		}
		for _, written := range row {
			cell := cellOf(written.Value, written.PencilMarks, written.CentreMarks)
			cell.Entered = written.Given != nil && !*written.Given
			cells = append(cells, cell)
		}
	}
	return a.read(cells, state.rules()...)
}

// isNoBox reports whether a region's rows and columns lie in more than one box.
func isNoBox(region [][2]int) bool {
	box := func(at [2]int) int { return board.BoxOf(at[0]*board.Side + at[1]) }
	return slices.ContainsFunc(region, func(at [2]int) bool { return box(at) != box(region[0]) })
}

func (p *padPuzzle) rules() []puzzle.RuleName {
	drawings := len(p.Lines) + len(p.Arrows) + len(p.Overlays) + len(p.Underlays)
	rules := ruleSet{otherRules: drawings > 0}
	for _, flag := range p.Global {
		rules.add(flag)
	}
	for _, flag := range []string{"antiknight", "antiking"} {
		if p.Metadata.uses(flag) {
			rules.add(flag)
		}
	}
	for _, cage := range p.Cages {
		name, _, _ := strings.Cut(string(cage.Value), ":") // a cage without cells is a field of the metadata
		switch {
		case len(cage.Cells) > 0:
			rules[killerCage] = true
		case strings.HasPrefix(name, "anti") && !strings.HasSuffix(string(cage.Value), "false"):
			rules.add(name)
		}
	}
	return rules.names()
}

var padToken = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`(?s)"(?:[^"\\]|\\.)*"|'(?:[^'\\]|\\.)*'|[\[\]{},]|[^\[\]{},:'"\s]+:?|:`)
})

// expandPadJSON makes JSON of the shortened form, which has bare and short
// keys, single quotes, t and f, bare colours, and nothing for an empty object.
func expandPadJSON(short []byte) []byte {
	keys := map[string]string{"ce": "cells", "re": "regions", "ca": "cages", "v": "value", "l": "lines", "a": "arrows", "o": "overlays", "u": "underlays"}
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

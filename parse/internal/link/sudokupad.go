package link

import (
	"bytes"
	"cmp"
	"encoding/json"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"github.com/sudokubot/sudokubot/parse/internal/board"
	"github.com/sudokubot/sudokubot/parse/internal/text"
	"github.com/sudokubot/sudokubot/sudoku/puzzle"
)

// padData finds SudokuPad's own form: "scl" or "ctc" and compressed JSON.
func (a address) padData() (packed string, ok bool) {
	const longestName = 20 // of a puzzle on the site, which may start with the same letters
	packed, _ = a.packedAfter("/scl", "=scl", "/ctc", "=ctc")
	return packed, strings.HasPrefix(packed, "N") && len(packed) > longestName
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
	Title    scalar
}

type padCage struct {
	Cells      [][2]int
	Value, Sum scalar
	Unique     *bool
	Hidden     bool
	Style      scalar
}

func readSudokuPad(a address) *draft {
	packed, ok := a.padData()
	if !ok {
		return nil
	}
	state, fields, err := decode[padPuzzle](unpackJSON(packed, expandPadJSON))
	side := len(state.Cells)
	if err != nil || side == 0 {
		return notUnpacked(err)
	}
	d, ok := newDraft(side)
	hasMargin := side != board.Side && len(state.Regions) > 0 && len(state.Regions) < side // for clues outside a smaller board
	if !ok || hasMargin {
		return otherSize(side)
	}
	for r, row := range state.Cells {
		if len(row) != side {
			return otherSize(len(row))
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
	d.title = string(cmp.Or(scalarOf(state.Metadata["title"]), state.Title))
	for _, cage := range state.Cages {
		d.addPadCage(cage)
	}
	for _, key := range slices.Concat(state.Global, state.Metadata.used(), fields.used()) {
		switch strings.ToLower(key) {
		case "cells", "regions", "cages", "global", "metadata":
		case "lines", "arrows", "overlays", "underlays", "bgimage":
			d.skip(puzzle.OtherRule)
		case "antiratio", "antixv":
			d.skip(negative)
		default:
			d.note(key)
		}
	}
	switch {
	case d.skips(puzzle.OtherRule): // any drawing may be a dot, across which digits are consecutive
		d.giveUp(func(rule puzzle.Rule) bool { return rule.Name == puzzle.NonConsecutive })
	case !d.Prose:
		d.skipRulesInTitle(state.titles())
	}
	return d
}

// titles joins the title from each place where it may stand.
func (p padPuzzle) titles() string {
	titles := []string{string(p.Title), string(p.Metadata["title"])}
	for _, cage := range p.Cages {
		if strings.HasPrefix(string(cage.Value), "title:") {
			titles = append(titles, string(cage.Value))
		}
	}
	return strings.Join(titles, ";")
}

// skipRulesInTitle names the rules that need no drawing, and that only the title speaks of.
func (d *draft) skipRulesInTitle(title string) {
	words := strings.FieldsFunc(strings.ToLower(title), func(r rune) bool { return !unicode.IsLetter(r) })
	for i, word := range words {
		pair := strings.Join(words[i:min(i+2, len(words))], "") // "Anti-Knight" is two words
		for _, name := range slices.Concat(rulesOfTitles[word], rulesOfTitles[pair]) {
			if !slices.Contains(d.Names(), name) {
				d.skip(name)
			}
		}
	}
}

var rulesOfTitles = map[string][]puzzle.RuleName{
	"xsudoku": diagonals, "sudokux": diagonals, "diagonalsudoku": diagonals, "windoku": {puzzle.ExtraRegion},
	"antiknight": {puzzle.AntiKnight}, "antiking": {puzzle.AntiKing}, "nonconsecutive": {puzzle.NonConsecutive},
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
	case cage.Hidden && total == "", cage.Style == "extraregion": // the site gives the latter the least sum that it could have
		d.addClue(puzzle.ExtraRegion, cells, "")
	default:
		d.addClue(puzzle.KillerCage, cells, total)
	}
}

var padToken = text.Lazy(`(?s)"(?:[^"\\]|\\.)*"|'(?:[^'\\]|\\.)*'|[\[\]{},]|[^\[\]{},:'"\s]+:?|:`)

// expandPadJSON makes JSON of the shortened form, which has bare and short
// keys, single quotes, t and f, bare colours, and nothing for an empty object.
func expandPadJSON(short []byte) []byte {
	if json.Valid(short) {
		return short
	}
	keys := map[string]string{
		"ce": "cells", "re": "regions", "ca": "cages", "v": "value", "cs": "cellSize", "t": "title", "vd": "videos", "d": "duration",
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
			out.Write(jsonOf(token[1 : len(token)-1]))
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

package main

import (
	"encoding/json"
	"fmt"
	"slices"

	"github.com/sudokubot/sudokubot/internal/intake"
	"github.com/sudokubot/sudokubot/parse"
	"github.com/sudokubot/sudokubot/sudoku"
	"github.com/sudokubot/sudokubot/sudoku/puzzle"
)

// Objects with a million instances are written by hand, since reflection would cost more than solving.

// openObject starts a board's object.
func openObject(text []byte, p *puzzle.Position) []byte {
	return appendGrid(append(text, `{"board":`...), p, &p.Digits)
}

// closeObject ends it with what else was read.
func closeObject(text []byte, b *board) []byte {
	if !b.Entered.Empty() {
		givens := b.Givens()
		text = appendGrid(append(text, `,"givens":`...), &givens, &givens.Digits)
	}
	if len(b.Notes) > 0 {
		text = appendJSON(append(text, `,"notes":`...), notesText(&b.Position))
	}
	if b.Size != puzzle.ClassicSize {
		text = fmt.Appendf(text, `,"size":%d,"symbols":%q`, b.Size, b.Alphabet())
	}
	text = appendRules(text, &b.Rules)
	if len(b.Unchecked) > 0 {
		text = appendJSON(append(text, `,"unchecked":`...), uncheckedOf(b))
	}
	if b.Prose {
		text = append(text, `,"prose_rules":true`...)
	}
	if b.pictured || !b.Unsure.Empty() {
		text = appendCells(append(text, `,"unsure":`...), b.Unsure)
	}
	return append(text, "}\n"...)
}

// uncheckedOf gives each picture with drawings the name that programs look for, even if those are only diagonals.
func uncheckedOf(b *board) []puzzle.RuleName {
	hasDiagonals := b.pictured && len(intake.UncheckedDiagonals(&b.Rules)) > 0
	if hasDiagonals && !slices.Contains(b.Unchecked, puzzle.OtherRule) {
		return append(slices.Clip(b.Unchecked), puzzle.OtherRule)
	}
	return b.Unchecked
}

// appendRules adds the names of the checked rules, the regions and the cages.
func appendRules(text []byte, r *puzzle.Rules) []byte {
	names := r.Names()
	if len(names) > 0 {
		text = appendJSON(append(text, `,"rules":`...), names)
	}
	if slices.Contains(names, puzzle.Jigsaw) {
		text = appendJSON(append(text, `,"regions":`...), regionsText(r))
	}
	if cages := cagesOf(r); cages != nil {
		text = appendJSON(append(text, `,"cages":`...), cages)
	}
	return text
}

// regionsText writes each cell's region as a digit, counting from 1.
func regionsText(r *puzzle.Rules) string {
	numbered := puzzle.Position{Rules: puzzle.Rules{Size: r.Size}}
	for i, region := range r.Regions {
		for c := range region.All() {
			numbered.Digits[c] = puzzle.Digit(i + 1)
		}
	}
	return numbered.String()
}

type cageJSON struct {
	Sum   int           `json:"sum,omitempty"`
	Cells []puzzle.Cell `json:"cells"`
}

func cagesOf(r *puzzle.Rules) (cages []cageJSON) {
	for _, rule := range r.Extra {
		if rule.Name == puzzle.KillerCage {
			cages = append(cages, cageJSON{rule.Value, rule.Cells})
		}
	}
	return cages
}

func notesText(p *puzzle.Position) map[puzzle.Cell]string {
	notes := map[puzzle.Cell]string{}
	for c, digits := range p.Notes {
		for d := range digits.All() {
			notes[c] += p.Symbol(d)
		}
	}
	return notes
}

func appendGrid(text []byte, p *puzzle.Position, digits *puzzle.Grid) []byte {
	return append(p.AppendDigits(append(text, '"'), digits), '"')
}

func appendSolutions(text []byte, count sudoku.Solutions) []byte {
	return append(append(append(text, `,"solutions":"`...), count...), '"')
}

func appendCells(text []byte, cells puzzle.Cells) []byte {
	text = append(text, '[')
	for c := range cells.All() {
		if c != cells.First() {
			text = append(text, ',')
		}
		text = append(append(append(text, '"'), c.String()...), '"')
	}
	return append(text, ']')
}

func appendJSON[T any](text []byte, value T) []byte {
	encoded, _ := json.Marshal(value) // plain data cannot fail
	return append(text, encoded...)
}

// appendFields adds a struct's fields to an open object.
func appendFields[T any](text []byte, fields T) []byte {
	object := appendJSON(nil, fields)
	return append(append(text, ','), object[1:len(object)-1]...)
}

func appendErrorJSON(text []byte, err *parse.Error, message string) []byte {
	type details struct {
		Cause   parse.Cause `json:"cause"`
		Line    int         `json:"line,omitempty"`
		Message string      `json:"message"`
	}
	return append(appendJSON(text, map[string]details{"error": {err.Cause, err.Line, message}}), '\n')
}

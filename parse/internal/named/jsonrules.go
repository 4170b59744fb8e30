package named

import (
	"slices"
	"strconv"
	"strings"

	"github.com/sudokubot/sudokubot/parse/internal/board"
	"github.com/sudokubot/sudokubot/parse/internal/link"
	"github.com/sudokubot/sudokubot/sudoku/puzzle"
)

// This file reads what an object says of the rules of the boards in it, as the bot's own JSON does.

// A declaration is all that an object says of rules and doubts.
type declaration struct {
	link.Declaration
	hasCages bool
	cages    []puzzle.Rule // nil unless all are in the bot's form: each program writes them in its own way
	unsure   puzzle.Cells
	regions  [][]string // each could be a symbol to a cell
}

func (v value) declaration() (d declaration) {
	for _, item := range v.items {
		switch {
		case mentions(item.key, "cage") && len(item.items) > 0:
			d.cages = item.cages()
			if d.hasCages { // a second list may mean anything
				d.cages = nil
			}
			d.hasCages = true
		case mentions(item.key, "region"):
			d.regions = append(d.regions, item.leaves(), strings.Split(strings.Join(item.leaves(), ""), ""))
		case item.key == "prose_rules":
			d.Prose = item.Text == "true"
		case item.key == "rules" && item.kind == list:
			d.Rules = item.names()
		case item.key == "unchecked" && item.kind == list:
			d.Unchecked = item.names()
		case item.key == "unsure":
			d.unsure = item.cells()
		}
	}
	return d
}

// layOn gives a board the rules that it can be held to, and names the others as not checked.
func (d declaration) layOn(rules *puzzle.Rules) {
	for _, symbols := range d.regions {
		if len(symbols) == rules.Size.Cells().Len() {
			mapped := puzzle.Rules{Size: rules.Size}
			mapped.Regions = board.Group(rules.Size, func(c puzzle.Cell) string { return symbols[board.IndexOf(c, rules.Size)] })
			if mapped.Validate() == nil && !slices.Equal(mapped.Regions, rules.Boxes()) {
				rules.Regions = mapped.Regions
			}
		}
	}
	if d.hasCages && !slices.Contains(rules.Names(), puzzle.KillerCage) {
		caged := *rules
		caged.Extra = slices.Concat(rules.Extra, d.cages)
		if d.cages != nil && caged.Validate() == nil {
			*rules = caged
		} else {
			d.Unchecked = append([]string{string(puzzle.KillerCage)}, d.Unchecked...)
		}
	}
	*rules = d.AddTo(*rules)
}

// cages reads a list such as [{"sum": 3, "cells": ["r1c1", "r1c2"]}], or returns nil.
func (v value) cages() (cages []puzzle.Rule) {
	for _, item := range v.items {
		cells, _ := item.member("cells")
		sum, hasSum := item.member("sum")
		total, err := strconv.Atoi(sum.Text)
		saysNoMore := len(item.items) == 1 || len(item.items) == 2 && hasSum && err == nil
		if !saysNoMore || cells.kind != list {
			return nil
		}
		cage := puzzle.Rule{Name: puzzle.KillerCage, Value: total, Cells: make([]puzzle.Cell, len(cells.items))}
		for i, name := range cells.items {
			err = cage.Cells[i].UnmarshalText([]byte(name.Text))
			if err != nil {
				return nil
			}
		}
		cages = append(cages, cage)
	}
	return cages
}

// cells reads a list such as ["r1c1", "r1c2"], and passes over what is no cell.
func (v value) cells() (cells puzzle.Cells) {
	for _, name := range v.items {
		var c puzzle.Cell
		err := c.UnmarshalText([]byte(name.Text))
		if err == nil {
			cells = cells.With(c)
		}
	}
	return cells
}

// names returns the first words of a list: many boards may have to be given each.
func (v value) names() []string {
	const most = 100 // more than there are rules
	names := v.leaves()
	return names[:min(len(names), most)]
}

// leaves returns the scalars in v, in order.
func (v value) leaves() (texts []string) {
	if v.kind == scalar {
		return []string{v.Text}
	}
	for _, item := range v.items {
		texts = append(texts, item.leaves()...)
	}
	return texts
}

// complete returns the findings in an object with its rules. A board that only repeats the digits of its link is left out.
func (v value) complete(findings []board.Finding) []board.Finding {
	at := slices.IndexFunc(findings, func(f board.Finding) bool { return f.Link != "" && f.IsBoard() })
	if at >= 0 {
		linked := findings[at]
		findings = slices.DeleteFunc(findings, func(f board.Finding) bool {
			isBare := f.Link == "" && f.Entered.Empty() && len(f.Notes) == 0 && f.Plain() && !f.Prose
			return isBare && f.Size == linked.Size && f.Digits == linked.Digits
		})
	}
	declared := v.declaration()
	for i := range findings {
		if findings[i].IsBoard() {
			declared.layOn(&findings[i].Rules)
			findings[i].Unsure = declared.unsure.And(findings[i].Size.Cells())
		}
	}
	return findings
}

package explain

import (
	"slices"
	"strings"

	"github.com/sudokubot/sudokubot/sudoku"
	"github.com/sudokubot/sudokubot/sudoku/logic"
)

// chain walks through a chain, a line to each strong link.
func (l Language) chain(step logic.Step) string {
	claim := func(node logic.Node, single, group Key) string {
		if node.Cells.Len() > 1 {
			single = group
		}
		return l.Say(single, Args{"cells": l.Cells(node.Cells), "digit": node.Digit.String()})
	}
	is := func(node logic.Node) string { return claim(node, "chain.is", "chain.one-is") }
	var lines []string
	key, units, first, last := Key("chain.first"), step.Units, step.Chain[0], step.Chain[0]
	for pair := range slices.Chunk(step.Chain, 2) {
		why := l.Say("chain.by-cell")
		if pair[0].Digit == pair[1].Digit {
			why, units = l.Say("chain.by-unit", Args{"unit": l.unit(units[0])}), units[1:]
		}
		not := claim(pair[0], "chain.is-not", "chain.none-is")
		lines = append(lines, l.Say(key, Args{"not": not, "clash": l.clash(last, pair[0]), "is": is(pair[1]), "why": why}))
		key, last = "chain.next", pair[1]
	}
	if key = "chain.takes-or-sees"; first.Digit == last.Digit {
		key = "chain.sees-both"
	} else if first.Cells == last.Cells {
		key = "chain.one-cell"
	}
	end := l.Paragraph(l.Say("chain.end", Args{"first": is(first), "last": is(last)}), l.Say(key, Args{"out": l.eliminations(step.Eliminate)}))
	return strings.Join(append(lines, end), "\n")
}

// clash says why a true node makes the next one false.
func (l Language) clash(a, b logic.Node) string {
	both := a.Cells.Or(b.Cells)
	for _, u := range []sudoku.Unit{both.First().Row(), both.First().Column(), both.First().Box()} {
		if a.Digit == b.Digit && both.Minus(u.Cells()).Empty() {
			return l.Say("chain.same-unit", Args{"kind": l.Say("kind." + Key(u.Kind()))})
		}
	}
	return l.Say("chain.same-cell")
}

package explain

import (
	"slices"
	"strings"

	"github.com/sudokubot/sudokubot/internal/explain/msg"
	"github.com/sudokubot/sudokubot/sudoku"
	"github.com/sudokubot/sudokubot/sudoku/logic"
)

// chain walks through a chain, a line to each strong link.
func (l Language) chain(step logic.Step) string {
	claim := func(node logic.Node, single, group msg.Key) string {
		if node.Cells.Len() > 1 {
			single = group
		}
		return l.Say(single, Args{"cells": l.cells(node.Cells), "digit": node.Digit.String()})
	}
	is := func(node logic.Node) string { return claim(node, msg.ChainIs, msg.ChainOneIs) }
	var lines []string
	key, units, first, last := msg.ChainFirst, step.Units, step.Chain[0], step.Chain[0]
	for pair := range slices.Chunk(step.Chain, 2) {
		why := l.Say(msg.ChainByCell)
		if pair[0].Digit == pair[1].Digit {
			why, units = l.Say(msg.ChainByUnit, Args{"unit": l.unit(units[0])}), units[1:]
		}
		not := claim(pair[0], msg.ChainIsNot, msg.ChainNoneIs)
		lines = append(lines, l.Say(key, Args{"not": not, "clash": l.clash(last, pair[0]), "is": is(pair[1]), "why": why}))
		key, last = msg.ChainNext, pair[1]
	}
	key = msg.ChainTakesOrSees
	if first.Digit == last.Digit {
		key = msg.ChainSeesBoth
	} else if first.Cells == last.Cells {
		key = msg.ChainOneCell
	}
	end := l.Paragraph(l.Say(msg.ChainEnd, Args{"first": is(first), "last": is(last)}), l.Say(key, Args{"out": l.eliminations(step.Eliminate)}))
	return strings.Join(append(lines, end), "\n")
}

// clash says why a true node makes the next one false.
func (l Language) clash(a, b logic.Node) string {
	both := a.Cells.Or(b.Cells)
	for _, u := range []sudoku.Unit{both.First().Row(), both.First().Column(), both.First().Box()} {
		if a.Digit == b.Digit && both.Minus(u.Cells()).Empty() {
			return l.Say(msg.ChainSameUnit, Args{"kind": l.Say(msg.Of(msg.Kinds, u.Kind()))})
		}
	}
	return l.Say(msg.ChainSameCell)
}

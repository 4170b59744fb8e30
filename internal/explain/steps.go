package explain

import (
	"slices"
	"strings"

	"github.com/sudokubot/sudokubot/sudoku"
	"github.com/sudokubot/sudokubot/sudoku/logic"
)

// Technique names a technique.
func (l Language) Technique(t logic.Technique) string { return l.Topic(Topic(t)) }

// WhereToLook says where a step is to be found, and gives nothing else away.
func (l Language) WhereToLook(step logic.Step) string {
	where := l.Say("hint.look", Args{"place": l.cells(step.Cells)})
	if usesUnits(step) && step.Place == nil {
		where = l.Say("hint.look-digit", Args{"digits": l.digits(step.Digits), "place": l.units(step.Units)})
	} else if usesUnits(step) {
		where = l.Say("hint.look-unit", Args{"place": l.units(step.Units)})
	}
	switch {
	case step.Technique == logic.Reveal:
		return where
	case step.Place != nil:
		return l.Paragraph(where, l.Say("hint.direct"))
	}
	return l.Paragraph(where, l.Say("hint.indirect"))
}

// usesUnits reports whether a step is found by looking along its units, and not at its cells.
func usesUnits(step logic.Step) bool {
	return len(step.Units) > 0 && step.Pivot.Empty() && (step.Chain == nil || step.Digits.Len() == 1)
}

// Step is Why and, if it places a digit, the Answer.
func (l Language) Step(step logic.Step) string { return l.Paragraph(l.Why(step), l.Answer(step)) }

// Answer says which digit a step places, or nothing.
func (l Language) Answer(step logic.Step) string {
	if step.Place == nil {
		return ""
	}
	return l.Say("hint.digit", Args{"cell": step.Place[0].Cell.String(), "digit": step.Place[0].Digit.String()})
}

// Why says why a step works here. Where it places a digit, the last word is left to the reader.
func (l Language) Why(step logic.Step) string {
	args := Args{
		"cell": step.Cells.First().String(), "cells": l.cells(step.Cells), "either": l.list(names(step.Cells.All()), "list.or"),
		"digits": l.digits(step.Digits), "pivot": l.cells(step.Pivot), "wings": l.cells(step.Cells.Minus(step.Pivot)),
		"units": l.units(step.Units), "cover": l.units(step.Cover), "out": l.eliminations(step.Eliminate),
	}
	switch step.Technique {
	case logic.HiddenSingle:
		return l.hiddenSingle(step)
	case logic.NakedSingle:
		return l.nakedSingle(step)
	case logic.Pointing, logic.Claiming:
		return l.Say("step.locked", args)
	case logic.NakedPair, logic.NakedTriple, logic.NakedQuad:
		return l.Say("step.naked", args)
	case logic.HiddenPair, logic.HiddenTriple, logic.HiddenQuad:
		return l.Say("step.hidden", args)
	case logic.XWing, logic.Swordfish, logic.Jellyfish:
		return l.Say("step.fish", args)
	case logic.UniqueRectangle:
		return l.Paragraph(l.Say("step.rectangle", args), l.rectangleEnd(step, args))
	case logic.XYZWing:
		args["z"] = step.Eliminate[0].Digit.String()
	case logic.XYWing, logic.WWing:
		chain := step.Chain
		args["z"], args["x"], args["y"] = chain[0].Digit.String(), chain[2].Digit.String(), chain[3].Digit.String()
		args["first"], args["last"] = l.cells(chain[0].Cells), l.cells(chain[5].Cells)
	case logic.Skyscraper, logic.TwoStringKite, logic.TurbotFish, logic.XChain, logic.XYChain, logic.AIC:
		return l.chain(step)
	}
	return l.Say("step."+Key(step.Technique), args)
}

func (l Language) hiddenSingle(step logic.Step) string {
	args := Args{"digit": step.Place[0].Digit.String(), "units": l.units(step.Units)}
	blockers, suffice := blockersOf(step)
	blocked := ""
	if args["cells"] = l.cells(blockers); !blockers.Empty() {
		blocked = l.Say("step.hidden-single.blocked", args)
	}
	return l.Paragraph(l.Say("step.hidden-single", args), blocked, l.earlierUnless(suffice), l.Say("step.hidden-single.left"))
}

// blockersOf returns a few placed digits that keep a hidden single out of its
// unit's other blanks, and whether they do so without earlier eliminations.
func blockersOf(step logic.Step) (blockers sudoku.Cells, suffice bool) {
	rest := step.Units[0].Cells().Minus(step.Board.Filled()).Minus(step.Cells)
	for !rest.Empty() {
		best, most := sudoku.Cell(0), 0
		for c := range step.Board.Filled().All() {
			if n := rest.And(c.Peers()).Len(); step.Digits.Has(step.Board[c]) && n > most {
				best, most = c, n
			}
		}
		if most == 0 {
			return blockers, false
		}
		blockers, rest = blockers.With(best), rest.Minus(best.Peers())
	}
	return blockers, true
}

func (l Language) nakedSingle(step logic.Step) string {
	seen := seenFrom(step)
	return l.Paragraph(l.Say("step.naked-single", Args{"cell": l.cells(step.Cells), "digits": l.digits(seen)}),
		l.earlierUnless(seen.Len() == 8), l.Say("step.naked-single.left"))
}

func seenFrom(step logic.Step) (seen sudoku.Digits) {
	for peer := range step.Cells.First().Peers().All() {
		seen |= sudoku.DigitsOf(step.Board[peer])
	}
	return seen & sudoku.AllDigits
}

func (l Language) earlierUnless(plain bool) string {
	if plain {
		return ""
	}
	return l.Say("step.earlier")
}

func (l Language) rectangleEnd(step logic.Step, args Args) string {
	out := step.Eliminate[0].Digit
	switch {
	case step.Pivot.Len() == 1:
		return l.Say("step.rectangle.corner", args)
	case step.Units == nil:
		return l.Say("step.rectangle.extra", args, Args{"z": out.String()})
	}
	return l.Say("step.rectangle.locked", args, Args{"x": l.digits(step.Digits &^ sudoku.DigitsOf(out))})
}

// chain walks through a chain, a line to each strong link.
func (l Language) chain(step logic.Step) string {
	claim := func(node logic.Node, single, group Key) string {
		if node.Cells.Len() > 1 {
			single = group
		}
		return l.Say(single, Args{"cells": l.cells(node.Cells), "digit": node.Digit.String()})
	}
	is := func(node logic.Node) string { return claim(node, "chain.is", "chain.one-is") }
	var lines []string
	key, units := Key("chain.first"), step.Units
	for pair := range slices.Chunk(step.Chain, 2) {
		why := l.Say("chain.by-cell")
		if pair[0].Digit == pair[1].Digit {
			why, units = l.Say("chain.by-unit", Args{"unit": l.unit(units[0])}), units[1:]
		}
		lines = append(lines, l.Say(key, Args{"not": claim(pair[0], "chain.is-not", "chain.none-is"), "is": is(pair[1]), "why": why}))
		key = "chain.next"
	}
	end := l.Say("chain.end", Args{"first": is(step.Chain[0]), "last": is(step.Chain[len(step.Chain)-1]), "out": l.eliminations(step.Eliminate)})
	return strings.Join(append(lines, end), "\n")
}

func (l Language) eliminations(candidates []sudoku.Candidate) string {
	var cellsOf [10]sudoku.Cells
	for _, c := range candidates {
		cellsOf[c.Digit] = cellsOf[c.Digit].With(c.Cell)
	}
	var texts []string
	for d, cells := range cellsOf {
		if !cells.Empty() {
			texts = append(texts, l.Say("out.digit", Args{"digit": sudoku.Digit(d).String(), "cells": l.list(names(cells.All()), "list.nor")}))
		}
	}
	return strings.Join(texts, l.Say("list.semicolon"))
}

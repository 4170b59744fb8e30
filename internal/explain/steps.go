package explain

import (
	"strings"

	"github.com/sudokubot/sudokubot/internal/explain/msg"
	"github.com/sudokubot/sudokubot/sudoku"
	"github.com/sudokubot/sudokubot/sudoku/logic"
)

// Technique names a technique.
func (l Language) Technique(t logic.Technique) string { return l.Topic(Topic(t)) }

// WhereToLook says where a step is to be found, and gives nothing else away.
func (l Language) WhereToLook(step logic.Step) string {
	where := l.Say(msg.HintLook, Args{"place": l.cells(step.Cells)})
	if usesUnits(step) && step.Place == nil {
		where = l.Say(msg.HintLookDigit, Args{"digits": l.digits(step.Digits), "place": l.units(step.Units, msg.ListAnd)})
	} else if usesUnits(step) {
		where = l.Say(msg.HintLookUnit, Args{"place": l.units(step.Units, msg.ListAnd)})
	}
	switch {
	case step.Technique == logic.Reveal:
		return where
	case step.Place != nil:
		return l.Paragraph(where, l.Say(msg.HintDirect))
	}
	return l.Paragraph(where, l.Say(msg.HintIndirect))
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
	return l.Say(msg.HintDigit, Args{"cell": step.Place[0].Cell.String(), "digit": step.Place[0].Digit.String()})
}

// Why says why a step works here. Where it places a digit, the last word is left to the reader.
func (l Language) Why(step logic.Step) string {
	switch step.Technique {
	case logic.HiddenSingle:
		return l.hiddenSingle(step)
	case logic.NakedSingle:
		return l.nakedSingle(step)
	case logic.Skyscraper, logic.TwoStringKite, logic.TurbotFish, logic.XChain, logic.XYChain, logic.AIC:
		return l.chain(step)
	}
	return l.pattern(step)
}

// pattern explains a technique whose sentence names the parts of its step.
func (l Language) pattern(step logic.Step) string {
	args := Args{
		"cell": step.Cells.First().String(), "cells": l.cells(step.Cells), "either": l.list(names(step.Cells.All()), msg.ListOr),
		"digits": l.digits(step.Digits), "pivot": l.cells(step.Pivot),
		"units": l.units(step.Units, msg.ListAnd), "cover": l.units(step.Cover, msg.ListAnd), "lines": l.units(step.Cover, msg.ListOr),
		"bridge": l.list(names(step.Pivot.All()), msg.ListOr), "out": l.eliminations(step.Eliminate),
	}
	switch step.Technique {
	case logic.Pointing, logic.Claiming:
		return l.Say(msg.StepLocked, args)
	case logic.NakedPair, logic.NakedTriple, logic.NakedQuad:
		return l.Say(msg.StepNaked, args)
	case logic.HiddenPair, logic.HiddenTriple, logic.HiddenQuad:
		return l.Say(msg.StepHidden, args)
	case logic.XWing, logic.Swordfish, logic.Jellyfish:
		return l.Say(msg.StepFish, args)
	case logic.UniqueRectangle:
		return l.Paragraph(l.Say(msg.StepRectangle, args), l.rectangleEnd(step, args))
	case logic.XYZWing:
		z, wings := step.Eliminate[0].Digit, step.Cells.Minus(step.Pivot)
		first, last := wings.First(), wings.Without(wings.First()).First()
		args["z"], args["first"], args["last"] = z.String(), first.String(), last.String()
		args["x"], args["y"] = l.digits(step.Candidates[first]&^sudoku.DigitsOf(z)), l.digits(step.Candidates[last]&^sudoku.DigitsOf(z))
	case logic.XYWing, logic.WWing:
		chain := step.Chain
		args["z"], args["x"], args["y"] = chain[0].Digit.String(), chain[2].Digit.String(), chain[3].Digit.String()
		args["first"], args["last"] = l.cells(chain[0].Cells), l.cells(chain[5].Cells)
	}
	return l.Say(msg.Of(msg.Steps, step.Technique), args)
}

func (l Language) rectangleEnd(step logic.Step, args Args) string {
	out := step.Eliminate[0].Digit
	switch {
	case step.Pivot.Len() == 1:
		var struck sudoku.Digits
		for _, e := range step.Eliminate {
			struck |= sudoku.DigitsOf(e.Digit)
		}
		return l.Say(msg.StepRectangleCorner, Args{"out": l.list(names(struck.All()), msg.ListOr)}, args)
	case step.Units == nil:
		return l.Say(msg.StepRectangleExtra, args, Args{"z": out.String()})
	}
	return l.Say(msg.StepRectangleLocked, args, Args{"x": l.digits(step.Digits &^ sudoku.DigitsOf(out))})
}

func (l Language) eliminations(candidates []sudoku.Candidate) string {
	var cellsOf [10]sudoku.Cells
	for _, c := range candidates {
		cellsOf[c.Digit] = cellsOf[c.Digit].With(c.Cell)
	}
	var texts []string
	for d, cells := range cellsOf {
		if !cells.Empty() {
			texts = append(texts, l.Say(msg.OutDigit, Args{"digit": sudoku.Digit(d).String(), "cells": l.list(names(cells.All()), msg.ListNor)}))
		}
	}
	return strings.Join(texts, l.Say(msg.ListSemicolon))
}

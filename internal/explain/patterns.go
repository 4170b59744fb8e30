package explain

import (
	"slices"

	"github.com/sudokubot/sudokubot/internal/explain/msg"
	"github.com/sudokubot/sudokubot/sudoku"
	"github.com/sudokubot/sudokubot/sudoku/logic"
)

// patternParts names a step's fields, and its groups as $a, $b and $c with their candidates.
func (l Language) patternParts(step logic.Step) Args {
	args := l.parts(step)
	for i, group := range step.Groups {
		name := string(rune('a' + i))
		args[name], args[name+"_digits"] = l.cells(group), l.digits(candidatesIn(step, group))
	}
	args["struck"] = l.digits(struckDigits(step))
	args["kept"] = l.digits(step.Digits &^ struckDigits(step))
	return args
}

func candidatesIn(step logic.Step, cells sudoku.Cells) (digits sudoku.Digits) {
	for c := range cells.All() {
		digits |= step.Candidates[c]
	}
	return digits
}

func struckDigits(step logic.Step) (digits sudoku.Digits) {
	for _, e := range step.Eliminate {
		digits |= sudoku.DigitsOf(e.Digit)
	}
	return digits
}

func (l Language) finnedFish(step logic.Step) string {
	args := l.patternParts(step)
	switch step.Variety {
	case logic.Siamese:
		shared := len(step.Cover) - 2
		coverWith := func(own sudoku.Unit) string {
			return l.units(slices.Sorted(slices.Values(append(slices.Clone(step.Cover[:shared]), own))), msg.ListOr)
		}
		return l.Say(msg.PatternSiamese, args, Args{"first": coverWith(step.Cover[shared]), "last": coverWith(step.Cover[shared+1])})
	case logic.Sashimi:
		return l.Paragraph(l.Say(msg.PatternFinned, args, Count(step.Pivot.Len())), l.Say(msg.PatternSashimi))
	}
	return l.Say(msg.PatternFinned, args, Count(step.Pivot.Len()))
}

func (l Language) emptyRectangle(step logic.Step) string {
	args := l.patternParts(step)
	args["box"], args["pairs"] = l.unit(step.Units[0]), l.units(step.Units[1:], msg.ListAnd)
	if step.Variety == logic.Dual {
		args["others"] = l.cells(step.Groups[1].Minus(step.Pivot))
		return l.Paragraph(l.Say(msg.PatternCross, args), l.Say(msg.PatternCrossDual, args))
	}
	return l.Paragraph(l.Say(msg.PatternCross, args), l.Say(msg.PatternCrossSingle, args, Args{
		"far": l.cells(step.Chain[0].Cells), "near": l.cells(step.Chain[1].Cells), "arm": l.unit(step.Cover[1]),
	}))
}

func (l Language) coloring(step logic.Step) string {
	args, end := l.patternParts(step), msg.PatternColoringTrap
	if step.Variety == logic.Wrap {
		end = msg.PatternColoringWrap
	}
	return l.Paragraph(l.Say(msg.PatternColoring, args), l.Say(end, args))
}

func (l Language) remotePair(step logic.Step) string {
	return l.Say(msg.PatternRemotePair, l.patternParts(step))
}

// rectangleParts adds the corners' further candidates as $extras.
func (l Language) rectangleParts(step logic.Step) Args {
	args := l.patternParts(step)
	args["extras"] = l.list(names((candidatesIn(step, step.Pivot) &^ step.Digits).All()), msg.ListOr)
	return args
}

var rectangleEnds = map[logic.Variety]msg.Key{
	logic.OneCorner:        msg.PatternRectangleCorner,
	logic.ExtraDigit:       msg.PatternRectangleExtra,
	logic.ExtraDigitAcross: msg.PatternRectangleExtra,
	logic.ExtraSubset:      msg.PatternRectangleSubset,
	logic.LockedSide:       msg.PatternRectangleSide,
	logic.LockedCorners:    msg.PatternRectangleCorners,
}

func (l Language) uniqueRectangle(step logic.Step) string {
	args := l.rectangleParts(step)
	if step.Variety == logic.ExtraSubset {
		args["subset"] = l.digits(candidatesIn(step, step.Pivot)&^step.Digits | candidatesIn(step, step.Groups[1]))
	}
	return l.Paragraph(l.Say(msg.PatternRectangle, args), l.Say(rectangleEnds[step.Variety], args))
}

func (l Language) hiddenRectangle(step logic.Step) string {
	args := l.patternParts(step)
	return l.Paragraph(l.Say(msg.PatternRectangle, args), l.Say(msg.PatternRectangleHidden, args))
}

func (l Language) avoidableRectangle(step logic.Step) string {
	args := l.rectangleParts(step)
	args["filled"] = l.cells(step.Cells.Minus(step.Pivot))
	return l.Paragraph(l.Say(msg.PatternAvoidable, args), l.Say(rectangleEnds[step.Variety], args))
}

// almostLockedSets introduces each of a step's sets, and then argues with the digits that join them.
func (l Language) almostLockedSets(step logic.Step) string {
	sentences := []string{l.Say(msg.PatternAls)}
	for i, set := range step.Groups {
		sentences = append(sentences, l.Say(msg.PatternAlsSet, Args{
			"name": string(rune('A' + i)), "cells": l.cells(set), "digits": l.digits(candidatesIn(step, set)),
		}))
	}
	end := msg.PatternAlsXz
	if step.Technique == logic.ALSXYWing {
		end = msg.PatternAlsXyWing
	} else if step.Variety == logic.DoublyLinked {
		end = msg.PatternAlsDouble
	}
	joints := Args{"x": step.Chain[1].Digit.String(), "y": step.Chain[3].Digit.String()}
	return l.Paragraph(append(sentences, l.Say(end, l.patternParts(step), joints))...)
}

func (l Language) sueDeCoq(step logic.Step) string {
	args := l.patternParts(step)
	args["line"], args["box"] = l.unit(step.Units[0]), l.unit(step.Units[1])
	inBoth := candidatesIn(step, step.Groups[1]) & candidatesIn(step, step.Groups[2])
	count := l.Say(msg.PatternSueDeCoqOnce)
	if inBoth != 0 {
		count = l.Say(msg.PatternSueDeCoqTwice, Args{"digits": l.digits(inBoth)})
	}
	return l.Paragraph(l.Say(msg.PatternSueDeCoq, args), count, l.Say(msg.PatternSueDeCoqEnd, args))
}

package explain

import (
	"slices"

	"github.com/sudokubot/sudokubot/internal/explain/msg"
	"github.com/sudokubot/sudokubot/sudoku/logic"
	"github.com/sudokubot/sudokubot/sudoku/puzzle"
)

// patternParts names a step's fields, and its groups as $a, $b and $c with their candidates.
func (l teller) patternParts(step logic.Deduction) Args {
	args := l.parts(step)
	for i, group := range step.Groups {
		name := string(rune('a' + i))
		args[name], args[name+"_digits"] = l.Cells(group), l.digits(candidatesIn(step, group))
	}
	args["struck"] = l.digits(struckDigits(step))
	args["kept"] = l.digits(step.Digits &^ struckDigits(step))
	return args
}

func candidatesIn(step logic.Deduction, cells puzzle.Cells) (digits puzzle.Digits) {
	for c := range cells.All() {
		digits |= step.Before.Candidates[c]
	}
	return digits
}

func struckDigits(step logic.Deduction) (digits puzzle.Digits) {
	for _, e := range step.Eliminate {
		digits |= puzzle.DigitsOf(e.Digit)
	}
	return digits
}

func (l teller) finnedFish(step logic.Deduction) string {
	args := l.patternParts(step)
	switch step.Variety {
	case logic.Siamese:
		shared := len(step.Cover) - 2
		coverWith := func(own *puzzle.Unit) string {
			cover := append(slices.Clone(step.Cover[:shared]), own)
			slices.SortFunc(cover, func(a, b *puzzle.Unit) int { return a.Number - b.Number })
			return l.units(cover, msg.ListOr)
		}
		return l.Say(msg.PatternSiamese, args, Args{"first": coverWith(step.Cover[shared]), "last": coverWith(step.Cover[shared+1])})
	case logic.Sashimi:
		return l.Paragraph(l.Say(msg.PatternFinned, args, Count(step.Pivot.Len())), l.Say(msg.PatternSashimi))
	}
	return l.Say(msg.PatternFinned, args, Count(step.Pivot.Len()))
}

func (l teller) emptyRectangle(step logic.Deduction) string {
	args := l.patternParts(step)
	args["box"], args["pairs"] = l.unit(step.Units[0]), l.units(step.Units[1:], msg.ListAnd)
	if step.Variety == logic.Dual {
		args["others"] = l.Cells(step.Groups[1].Minus(step.Pivot))
		return l.Paragraph(l.Say(msg.PatternCross, args), l.Say(msg.PatternCrossDual, args))
	}
	return l.Paragraph(l.Say(msg.PatternCross, args), l.Say(msg.PatternCrossSingle, args, Args{
		"far": l.Cells(step.Chain[0].Cells), "near": l.Cells(step.Chain[1].Cells), "arm": l.unit(step.Cover[1]),
	}))
}

func (l teller) coloring(step logic.Deduction) string {
	opening := msg.PatternColoring
	if l.hasFurtherPeers() {
		opening = msg.PatternColoringFurther
	}
	args, end := l.patternParts(step), msg.PatternColoringTrap
	if step.Variety == logic.Wrap {
		end = msg.PatternColoringWrap
	}
	return l.Paragraph(l.Say(opening, args), l.Say(end, args))
}

func (l teller) remotePair(step logic.Deduction) string {
	return l.Say(msg.PatternRemotePair, l.patternParts(step))
}

// rectangleParts adds the corners' further candidates as $extras.
func (l teller) rectangleParts(step logic.Deduction) Args {
	args := l.patternParts(step)
	args["extras"] = l.list(l.symbols((candidatesIn(step, step.Pivot) &^ step.Digits)), msg.ListOr)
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

func (l teller) uniqueRectangle(step logic.Deduction) string {
	args := l.rectangleParts(step)
	if step.Variety == logic.ExtraSubset {
		args["subset"] = l.digits(candidatesIn(step, step.Pivot)&^step.Digits | candidatesIn(step, step.Groups[1]))
	}
	return l.Paragraph(l.Say(msg.PatternRectangle, args), l.Say(rectangleEnds[step.Variety], args))
}

func (l teller) hiddenRectangle(step logic.Deduction) string {
	args := l.patternParts(step)
	return l.Paragraph(l.Say(msg.PatternRectangle, args), l.Say(msg.PatternRectangleHidden, args))
}

func (l teller) avoidableRectangle(step logic.Deduction) string {
	args := l.rectangleParts(step)
	args["filled"] = l.Cells(step.Cells.Minus(step.Pivot))
	return l.Paragraph(l.Say(msg.PatternAvoidable, args), l.Say(rectangleEnds[step.Variety], args))
}

// almostLockedSets introduces each of a step's sets, and then argues with the digits that join them.
func (l teller) almostLockedSets(step logic.Deduction) string {
	sentences := []string{l.Say(msg.PatternAls)}
	for i, set := range step.Groups {
		sentences = append(sentences, l.Say(msg.PatternAlsSet, Args{
			"name": string(rune('A' + i)), "cells": l.Cells(set), "digits": l.digits(candidatesIn(step, set)),
		}))
	}
	end := msg.PatternAlsXz
	if step.Technique == logic.ALSXYWing {
		end = msg.PatternAlsXyWing
	} else if step.Variety == logic.DoublyLinked {
		end = msg.PatternAlsDouble
	}
	joints := Args{"x": l.symbol(step.Chain[1].Digit), "y": l.symbol(step.Chain[3].Digit)}
	return l.Paragraph(append(sentences, l.Say(end, l.patternParts(step), joints))...)
}

func (l teller) sueDeCoq(step logic.Deduction) string {
	args := l.patternParts(step)
	args["line"], args["box"] = l.unit(step.Units[0]), l.unit(step.Units[1])
	inBoth := candidatesIn(step, step.Groups[1]) & candidatesIn(step, step.Groups[2])
	count := l.Say(msg.PatternSueDeCoqOnce)
	if inBoth != 0 {
		count = l.Say(msg.PatternSueDeCoqTwice, Args{"digits": l.digits(inBoth)})
	}
	return l.Paragraph(l.Say(msg.PatternSueDeCoq, args), count, l.Say(msg.PatternSueDeCoqEnd, args))
}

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
func (l Language) Why(step logic.Step) string { return wordings[step.Technique](l, step) }

// A wording says why a step works.
type wording func(Language, logic.Step) string

var wordings = map[logic.Technique]wording{
	logic.LastDigit:    sentence(msg.StepLastDigit),
	logic.HiddenSingle: Language.hiddenSingle,
	logic.NakedSingle:  Language.nakedSingle,
	logic.Pointing:     sentence(msg.StepLocked),
	logic.Claiming:     sentence(msg.StepLocked),
	logic.NakedPair:    sentence(msg.StepNaked),
	logic.NakedTriple:  sentence(msg.StepNaked),
	logic.NakedQuad:    sentence(msg.StepNaked),
	logic.HiddenPair:   sentence(msg.StepHidden),
	logic.HiddenTriple: sentence(msg.StepHidden),
	logic.HiddenQuad:   sentence(msg.StepHidden),
	logic.XYWing:       wing(msg.StepXyWing),
	logic.XYZWing:      Language.xyzWing,
	logic.WWing:        wing(msg.StepWWing),
	logic.Reveal:       sentence(msg.StepReveal),

	logic.FinnedXWing:        Language.finnedFish,
	logic.FinnedSwordfish:    Language.finnedFish,
	logic.FinnedJellyfish:    Language.finnedFish,
	logic.EmptyRectangle:     Language.emptyRectangle,
	logic.SimpleColoring:     Language.coloring,
	logic.RemotePair:         Language.remotePair,
	logic.HiddenRectangle:    Language.hiddenRectangle,
	logic.AvoidableRectangle: Language.avoidableRectangle,
	logic.SueDeCoq:           Language.sueDeCoq,
	logic.ALSXZ:              Language.almostLockedSets,
	logic.ALSXYWing:          Language.almostLockedSets,

	logic.XWing:           sentence(msg.StepFish),
	logic.Swordfish:       sentence(msg.StepFish),
	logic.Jellyfish:       sentence(msg.StepFish),
	logic.UniqueRectangle: Language.uniqueRectangle,
	logic.BUGPlusOne:      sentence(msg.StepBugPlusOne),

	logic.Skyscraper:    Language.chain,
	logic.TwoStringKite: Language.chain,
	logic.TurbotFish:    Language.chain,
	logic.XChain:        Language.chain,
	logic.XYChain:       Language.chain,
	logic.AIC:           Language.chain,

	logic.CellForcingChain:   Language.forcingChain,
	logic.UnitForcingChain:   Language.forcingChain,
	logic.ContradictionChain: Language.contradiction,
}

// sentence words a step with one sentence that names its parts.
func sentence(key msg.Key) wording {
	return func(l Language, step logic.Step) string { return l.Say(key, l.parts(step)) }
}

// parts names the fields of a step.
func (l Language) parts(step logic.Step) Args {
	return Args{
		"cell": step.Cells.First().String(), "cells": l.cells(step.Cells), "either": l.list(names(step.Cells.All()), msg.ListOr),
		"digits": l.digits(step.Digits), "pivot": l.cells(step.Pivot),
		"units": l.units(step.Units, msg.ListAnd), "cover": l.units(step.Cover, msg.ListAnd), "lines": l.units(step.Cover, msg.ListOr),
		"bridge": l.list(names(step.Pivot.All()), msg.ListOr), "out": l.eliminations(step.Eliminate),
	}
}

// wing words a chain of three strong links by its ends and its middle.
func wing(key msg.Key) wording {
	return func(l Language, step logic.Step) string {
		chain := step.Chain
		return l.Say(key, l.parts(step), Args{
			"z": chain[0].Digit.String(), "x": chain[2].Digit.String(), "y": chain[3].Digit.String(),
			"first": l.cells(chain[0].Cells), "last": l.cells(chain[5].Cells),
		})
	}
}

func (l Language) xyzWing(step logic.Step) string {
	z, wings := sudoku.DigitsOf(step.Eliminate[0].Digit), step.Cells.Minus(step.Pivot)
	first, last := wings.First(), wings.Without(wings.First()).First()
	return l.Say(msg.StepXyzWing, l.parts(step), Args{
		"z": l.digits(z), "x": l.digits(step.Candidates[first] &^ z), "y": l.digits(step.Candidates[last] &^ z),
		"first": first.String(), "last": last.String(),
	})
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

package explain

import (
	"strings"

	"github.com/sudokubot/sudokubot/internal/explain/msg"
	"github.com/sudokubot/sudokubot/sudoku/logic"
	"github.com/sudokubot/sudokubot/sudoku/puzzle"
)

// Technique names a technique.
func (l Language) Technique(t logic.Technique) string { return l.Topic(Topic(t)) }

// WhereToLook says where a step is to be found, and gives nothing else away.
func (l Language) WhereToLook(step logic.Deduction, hasFullNotes bool) string {
	where := l.Say(msg.HintLook, Args{"place": l.Cells(step.Cells)})
	switch {
	case step.Sum != nil && step.Sum.Cages != nil:
		where = l.Say(msg.HintLookCages, Args{"place": l.units(step.Units, msg.ListAnd)})
	case step.Sum != nil:
		where = l.Say(msg.HintLookCage, Args{"start": step.Sum.Cells.First().String()})
	case usesUnits(step) && step.Place == nil:
		where = l.Say(msg.HintLookDigit, Args{"digits": l.telling(step).digits(step.Digits), "place": l.units(step.Units, msg.ListAnd)})
	case usesUnits(step):
		where = l.Say(msg.HintLookUnit, Args{"place": l.units(step.Units, msg.ListAnd)})
	}
	switch {
	case step.Technique == logic.Reveal:
		return where
	case step.Place != nil:
		return l.Paragraph(where, l.Say(msg.HintDirect))
	case hasFullNotes:
		return l.Paragraph(where, l.Say(msg.HintIndirectNoted))
	}
	return l.Paragraph(where, l.Say(msg.HintIndirect))
}

// usesUnits reports whether a step is found by looking along its units, and not at its cells.
func usesUnits(step logic.Deduction) bool {
	return len(step.Units) > 0 && step.Pivot.Empty() && (step.Chain == nil || step.Digits.Len() == 1)
}

// Step is Why and, if it places a digit, the Answer.
func (l Language) Step(step logic.Deduction) string { return l.Paragraph(l.Why(step), l.Answer(step)) }

// Answer says which digit a step places, or nothing.
func (l Language) Answer(step logic.Deduction) string {
	if step.Place == nil {
		return ""
	}
	return l.Say(msg.HintDigit, Args{"cell": step.Place[0].Cell.String(), "digit": step.Before.Symbol(step.Place[0].Digit)})
}

// Why says why a step works here. Where it places a digit, the last word is left to the reader.
func (l Language) Why(step logic.Deduction) string {
	return wordings[step.Technique](l.telling(step), step)
}

// A teller speaks of one board, and so writes digits as that board does.
type teller struct {
	Language
	rules *puzzle.Rules
	all   []puzzle.Unit // the usual ones, for a step with links
	// sharing is what cells that see each other share.
	sharing string
}

func (l Language) telling(step logic.Deduction) teller {
	t := teller{Language: l, rules: &step.Before.Rules, sharing: l.shared(&step.Before.Rules)}
	if step.Links != nil {
		t.all = t.rules.Units()
	}
	return t
}

// Say gives every sentence its $shared.
func (l teller) Say(key msg.Key, args ...Args) string {
	return l.Language.Say(key, append(args, Args{"shared": l.sharing})...)
}

func (l teller) hasFurtherPeers() bool { return l.sharing != l.shared(&puzzle.Rules{}) }

func (l teller) symbol(d puzzle.Digit) string { return l.rules.Symbol(d) }

func (l teller) symbols(digits puzzle.Digits) (symbols []string) {
	for d := range digits.All() {
		symbols = append(symbols, l.symbol(d))
	}
	return symbols
}

func (l teller) digits(digits puzzle.Digits) string { return l.list(l.symbols(digits), msg.ListAnd) }

// A wording says why a step works.
type wording func(teller, logic.Deduction) string

var wordings = map[logic.Technique]wording{
	logic.LastDigit:    sentence(msg.StepLastDigit),
	logic.HiddenSingle: teller.hiddenSingle,
	logic.NakedSingle:  teller.nakedSingle,
	logic.Pointing:     sentence(msg.StepLocked),
	logic.Claiming:     sentence(msg.StepLocked),
	logic.NakedPair:    sentence(msg.StepNaked),
	logic.NakedTriple:  sentence(msg.StepNaked),
	logic.NakedQuad:    sentence(msg.StepNaked),
	logic.HiddenPair:   sentence(msg.StepHidden),
	logic.HiddenTriple: sentence(msg.StepHidden),
	logic.HiddenQuad:   sentence(msg.StepHidden),
	logic.XYWing:       wing(msg.StepXyWing),
	logic.XYZWing:      teller.xyzWing,
	logic.WWing:        wing(msg.StepWWing),
	logic.Reveal:       sentence(msg.StepReveal),

	logic.FinnedXWing:        teller.finnedFish,
	logic.FinnedSwordfish:    teller.finnedFish,
	logic.FinnedJellyfish:    teller.finnedFish,
	logic.EmptyRectangle:     teller.emptyRectangle,
	logic.SimpleColoring:     teller.coloring,
	logic.RemotePair:         teller.remotePair,
	logic.HiddenRectangle:    teller.hiddenRectangle,
	logic.AvoidableRectangle: teller.avoidableRectangle,
	logic.SueDeCoq:           teller.sueDeCoq,
	logic.ALSXZ:              teller.almostLockedSets,
	logic.ALSXYWing:          teller.almostLockedSets,

	logic.XWing:           sentence(msg.StepFish),
	logic.Swordfish:       sentence(msg.StepFish),
	logic.Jellyfish:       sentence(msg.StepFish),
	logic.UniqueRectangle: teller.uniqueRectangle,
	logic.BUGPlusOne:      sentence(msg.StepBugPlusOne),

	logic.Skyscraper:    teller.chain,
	logic.TwoStringKite: teller.chain,
	logic.TurbotFish:    teller.chain,
	logic.XChain:        teller.chain,
	logic.XYChain:       teller.chain,
	logic.AIC:           teller.chain,

	logic.CellForcingChain:   teller.forcingChain,
	logic.UnitForcingChain:   teller.forcingChain,
	logic.ContradictionChain: teller.contradiction,

	logic.LastInCage:       teller.sumStep,
	logic.CageCombinations: teller.sumStep,
	logic.CagePermutations: teller.sumStep,
	logic.CageDigit:        teller.sumStep,
	logic.RuleOf45:         teller.sumStep,
	logic.InniesAndOuties:  teller.sumStep,
	logic.WideRuleOf45:     teller.sumStep,
	logic.CommonPeer:       sentence(msg.StepCommonPeer),
	logic.RuleStep:         teller.ruleStep,
	logic.RuleChain:        teller.ruleChain,
}

// sentence words a step with one sentence that names its parts.
func sentence(key msg.Key) wording {
	return func(l teller, step logic.Deduction) string { return l.Say(key, l.parts(step)) }
}

// parts names the fields of a step.
func (l teller) parts(step logic.Deduction) Args {
	return Args{
		"cell": step.Cells.First().String(), "cells": l.Cells(step.Cells), "either": l.list(names(step.Cells.All()), msg.ListOr),
		"digits": l.digits(step.Digits), "pivot": l.Cells(step.Pivot),
		"units": l.units(step.Units, msg.ListAnd), "cover": l.units(step.Cover, msg.ListAnd), "lines": l.units(step.Cover, msg.ListOr),
		"bridge": l.list(names(step.Pivot.All()), msg.ListOr), "out": l.eliminations(step.Eliminate),
	}
}

// wing words a chain of three strong links by its ends and its middle.
func wing(key msg.Key) wording {
	return func(l teller, step logic.Deduction) string {
		chain := step.Chain
		return l.Say(key, l.parts(step), Args{
			"z": l.symbol(chain[0].Digit), "x": l.symbol(chain[2].Digit), "y": l.symbol(chain[3].Digit),
			"first": l.Cells(chain[0].Cells), "last": l.Cells(chain[5].Cells),
		})
	}
}

func (l teller) xyzWing(step logic.Deduction) string {
	z, wings := puzzle.DigitsOf(step.Eliminate[0].Digit), step.Cells.Minus(step.Pivot)
	first, last := wings.First(), wings.Without(wings.First()).First()
	return l.Say(msg.StepXyzWing, l.parts(step), Args{
		"z": l.digits(z), "x": l.digits(step.Before.Candidates[first] &^ z), "y": l.digits(step.Before.Candidates[last] &^ z),
		"first": first.String(), "last": last.String(),
	})
}

func (l teller) eliminations(candidates []puzzle.Candidate) string {
	var cellsOf [puzzle.MaxSize + 1]puzzle.Cells
	for _, c := range candidates {
		cellsOf[c.Digit] = cellsOf[c.Digit].With(c.Cell)
	}
	var texts []string
	for d, cells := range cellsOf {
		if !cells.Empty() {
			texts = append(texts, l.Say(msg.OutDigit, Args{"digit": l.symbol(puzzle.Digit(d)), "cells": l.list(names(cells.All()), msg.ListNor)}))
		}
	}
	return strings.Join(texts, l.Say(msg.ListSemicolon))
}

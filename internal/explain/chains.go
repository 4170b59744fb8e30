package explain

import (
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/sudokubot/sudokubot/internal/explain/msg"
	"github.com/sudokubot/sudokubot/sudoku/logic"
	"github.com/sudokubot/sudokubot/sudoku/puzzle"
)

// chainRoom is how many characters a chain's words and notation may take together.
const chainRoom = 1700

// A detail is how much is said of each inference.
type detail int

const (
	inSentences detail = iota
	withUnits
	claimsAlone
)

// fitted words a chain in the most detail that there is room for.
func (l teller) fitted(step logic.Deduction, lines func(detail) []string) (text string) {
	room := chainRoom - len(Eureka(step))
	for level := inSentences; level <= claimsAlone; level++ {
		text = strings.Join(lines(level), "\n")
		if utf8.RuneCountInString(text) <= room {
			break
		}
	}
	return text
}

// An inference is the weak links that rule some candidates out, and the strong
// links by which one node is then true. A chain's first and last may lack either.
type inference struct {
	weak, strong []logic.Implication
	set          puzzle.Cells // that an AlmostLocked link crosses
}

func inferences(links []logic.Implication, sets []puzzle.Cells) (all []inference) {
	for i, link := range links {
		if i == 0 || links[i-1].Strong && !link.Strong {
			all = append(all, inference{})
		}
		last := &all[len(all)-1]
		if link.Strong {
			last.strong = append(last.strong, link)
		} else {
			last.weak = append(last.weak, link)
		}
		if link.Reason == logic.AlmostLocked {
			last.set, sets = sets[0], sets[1:]
		}
	}
	return all
}

// branches splits a forcing chain. Each ends in a weak link, and the next starts with one.
func branches(links []logic.Implication) (all [][]logic.Implication) {
	start := 0
	for i, link := range links {
		if i == len(links)-1 || !link.Strong && !links[i+1].Strong {
			all, start = append(all, links[start:i+1]), i+1
		}
	}
	return all
}

// chain words a chain or a loop.
func (l teller) chain(step logic.Deduction) string {
	all, first := inferences(step.Links, step.Groups), step.Links[0]
	return l.fitted(step, func(level detail) []string {
		lines := []string{l.Say(msg.ChainSuppose, Args{"claim": l.isNot(first.From)})}
		rest := all
		if level == inSentences {
			args := Args{"not": l.isNot(first.From), "is": l.is(first.To), "why": l.forcedBy(step, all[0])}
			lines, rest = []string{l.Say(msg.ChainFirst, args)}, all[1:]
		}
		return append(append(lines, l.follow(step, rest, level)...), l.chainEnd(step, level))
	})
}

func (l teller) chainEnd(step logic.Deduction, level detail) string {
	out, closing := Args{"out": l.eliminations(step.Eliminate)}, step.Links[len(step.Links)-1]
	first, last := step.Links[0].From, closing.To
	either := l.Say(msg.ChainEnd, Args{"first": l.is(first), "last": l.is(last)})
	switch {
	case step.Variety == logic.DiscontinuousLoop:
		return l.Paragraph(l.Say(msg.ChainTurnsBack), l.Say(msg.ChainSo, out))
	case step.Variety == logic.ContinuousLoop:
		text := l.Say(msg.ChainLoop, Args{"not": l.isNot(first), "clash": l.clash(closing)})
		if step.Groups != nil {
			text = l.Paragraph(text, l.Say(msg.ChainLoopSets))
		}
		return l.Paragraph(text, l.Say(msg.ChainSo, out))
	case first.Digit == last.Digit:
		return l.Paragraph(either, l.Say(msg.ChainSeesBoth, out))
	}
	ifTrue := func(end logic.Statement) string {
		return l.Say(msg.ChainIf, Args{"is": l.is(end), "not": l.clashes(end, step.Eliminate, level)})
	}
	return l.Paragraph(either, ifTrue(first), ifTrue(last), l.Say(msg.ChainEitherWay, out))
}

// clashes says that a true node rules some candidates out and, if there is room, why.
func (l teller) clashes(node logic.Statement, out []puzzle.Candidate, level detail) string {
	var reasons, texts []string
	cells, digits := map[string]puzzle.Cells{}, map[string]puzzle.Digits{}
	for _, c := range out {
		why := l.clashWith(node, c)
		if !slices.Contains(reasons, why) {
			reasons = append(reasons, why)
		}
		cells[why], digits[why] = cells[why].With(c.Cell), digits[why]|puzzle.DigitsOf(c.Digit)
	}
	for _, why := range reasons {
		text := l.noneIs(cells[why], digits[why])
		if level != claimsAlone {
			text = l.Say(msg.ChainBriefClaim, Args{"claim": text, "where": why})
		}
		texts = append(texts, text)
	}
	return strings.Join(texts, l.Say(msg.ListSemicolon))
}

// clashWith says why a true node rules a candidate out.
func (l teller) clashWith(node logic.Statement, c puzzle.Candidate) string {
	if c.Digit != node.Digit {
		return l.Say(msg.ChainSameCell)
	}
	for _, u := range l.all {
		if node.Cells.With(c.Cell).Minus(u.Cells).Empty() {
			return l.clash(logic.Implication{Reason: logic.SameUnit, Unit: &u})
		}
	}
	return l.Say(msg.ChainSeesEach)
}

// forcingChain words the branches from a cell or a unit, a line to each.
func (l teller) forcingChain(step logic.Deduction) string {
	key, args := msg.ChainForkCell, Args{"cells": l.list(names(step.Cells.All()), msg.ListOr), "digits": l.list(l.symbols(step.Digits), msg.ListOr)}
	if step.Units != nil {
		key, args["unit"] = msg.ChainForkUnit, l.unit(step.Units[0])
	}
	return l.fitted(step, func(level detail) []string {
		lines := []string{l.Say(key, args)}
		for _, branch := range branches(step.Links) {
			suppose := l.Say(msg.ChainSuppose, Args{"claim": l.is(branch[0].From)})
			sentences := append([]string{suppose}, l.follow(step, inferences(branch, nil), level)...)
			out := l.clashes(branch[len(branch)-1].From, step.Eliminate, level)
			lines = append(lines, l.Paragraph(append(sentences, l.Say(msg.ChainSo, Args{"out": out}))...))
		}
		return append(lines, l.Say(msg.ChainForkEnd, Args{"out": l.eliminations(step.Eliminate)}))
	})
}

// contradiction words a supposition that leaves a cell or a unit with nothing.
func (l teller) contradiction(step logic.Deduction) string {
	all := inferences(step.Links, nil)
	key, args := msg.ChainEmptiedCell, Args{"cells": l.Cells(step.Pivot), "causes": l.causes(all[len(all)-1])}
	if step.Variety == logic.EmptiedUnit {
		key, args["unit"], args["digits"] = msg.ChainEmptiedUnit, l.unit(step.Units[0]), l.digits(step.Digits)
	}
	end := l.Paragraph(l.Say(key, args), l.Say(msg.ChainImpossible, Args{"out": l.eliminations(step.Eliminate)}))
	return l.fitted(step, func(level detail) []string {
		lines := []string{l.Say(msg.ChainSuppose, Args{"claim": l.is(step.Links[0].From)})}
		return append(append(lines, l.follow(step, all, level)...), end)
	})
}

// follow words the inferences that make something true.
func (l teller) follow(step logic.Deduction, all []inference, level detail) (texts []string) {
	previous := step.Links[0].From
	for i, in := range all {
		if in.strong == nil {
			continue
		}
		forced := in.strong[0].To
		claim := l.shortClaim(forced)
		switch level {
		case inSentences:
			clash := l.clash(in.weak[0])
			fromFurtherBack := i > 0 && in.weak[0].From != previous && in.weak[0].Reason == logic.SameUnit
			if len(in.weak) > 1 || fromFurtherBack {
				clash = l.Say(msg.ChainBecause, Args{"causes": l.causes(in)})
			}
			claim = l.Say(msg.ChainNext, Args{"not": l.ruledOut(in), "clash": clash, "is": l.is(forced), "why": l.forcedBy(step, in)})
		case withUnits:
			claim = l.Say(msg.ChainBriefClaim, Args{"claim": claim, "where": l.forcedIn(in)})
		}
		texts, previous = append(texts, claim), forced
	}
	if level == inSentences || texts == nil {
		return texts
	}
	return []string{l.Say(msg.ChainBrief, Args{"claims": l.list(texts, msg.ListComma)})}
}

func (l teller) is(node logic.Statement) string {
	key := msg.ChainIs
	if node.Cells.Len() > 1 {
		key = msg.ChainOneIs
	}
	return l.Say(key, Args{"cells": l.Cells(node.Cells), "digit": l.symbol(node.Digit)})
}

func (l teller) isNot(node logic.Statement) string {
	return l.noneIs(node.Cells, puzzle.DigitsOf(node.Digit))
}

func (l teller) ruledOut(in inference) string { return l.noneIs(in.denied()) }

// denied returns what the weak links rule out: digits of one cell, or cells of one digit.
func (in inference) denied() (cells puzzle.Cells, digits puzzle.Digits) {
	for _, link := range in.weak {
		cells, digits = cells.Or(link.To.Cells), digits|puzzle.DigitsOf(link.To.Digit)
	}
	return cells, digits
}

func (l teller) noneIs(cells puzzle.Cells, digits puzzle.Digits) string {
	digit := Args{"digit": l.list(l.symbols(digits), msg.ListNor)}
	switch named := names(cells.All()); len(named) {
	case 1:
		return l.Say(msg.ChainIsNot, digit, Args{"cells": named[0]})
	case 2:
		return l.Say(msg.ChainNeitherIs, digit, Args{"first": named[0], "last": named[1]})
	}
	return l.Say(msg.ChainNoneIs, digit, Args{"cells": l.Cells(cells)})
}

// causes returns the true nodes that an inference rests on.
func (in inference) causes() (nodes []logic.Statement) {
	for _, link := range in.weak {
		if !slices.Contains(nodes, link.From) {
			nodes = append(nodes, link.From)
		}
	}
	return nodes
}

func (l teller) causes(in inference) string {
	var texts []string
	for _, node := range in.causes() {
		texts = append(texts, l.shortClaim(node))
	}
	return l.list(texts, msg.ListAnd)
}

func (l teller) shortClaim(node logic.Statement) string {
	return l.shortPlace(node.Cells) + "=" + l.symbol(node.Digit)
}

// clash says why a weak link holds.
func (l teller) clash(link logic.Implication) string {
	if link.Reason == logic.SameCell {
		return l.Say(msg.ChainSameCell)
	}
	if link.Reason == logic.SameUnit && link.Unit.Number > 0 { // one that a further rule makes has no number, and its kind no word
		return l.Say(msg.ChainSameUnit, Args{"kind": l.Say(msg.Of(msg.Kinds, link.Unit.Kind))})
	}
	return l.Say(msg.ChainSeesEach)
}

// forcedBy says why an inference's strong links hold.
func (l teller) forcedBy(step logic.Deduction, in inference) string {
	switch link := in.strong[0]; {
	case link.Reason == logic.SameUnit:
		return l.Say(msg.ChainByUnit, Args{"unit": l.unit(link.Unit)})
	case link.Reason == logic.AlmostLocked:
		var digits puzzle.Digits
		for c := range in.set.All() {
			digits |= step.Before.Candidates[c]
		}
		return l.Say(msg.ChainBySet, Args{"cells": l.Cells(in.set), "digits": l.digits(digits)})
	case len(in.strong) > 1:
		return l.Say(msg.ChainByCellLast)
	}
	return l.Say(msg.ChainByCell)
}

// forcedIn says only where they hold.
func (l teller) forcedIn(in inference) string {
	switch link := in.strong[0]; link.Reason {
	case logic.SameUnit:
		return l.unit(link.Unit)
	case logic.AlmostLocked:
		return l.shortPlace(in.set)
	}
	return l.Say(msg.ChainBriefCell)
}

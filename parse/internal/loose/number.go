package loose

import (
	"slices"
	"strings"

	"github.com/sudokubot/sudokubot/parse/internal/board"
	"github.com/sudokubot/sudokubot/parse/internal/text"
)

// This file tells numbers from boards: a list of tickets, a card.

// numbersAtStart returns how many stretches at the start of a run are a list of
// numbers of one length, and whether they are serial: rising, and alike in their first digits.
func numbersAtStart(run []stretch) (n int, serial bool) {
	const fewestNumbers, sharedDigits = 3, 2
	var numbers []string
	for ; n < len(run); n++ {
		tokens := written(run[n].tokens)
		if len(tokens) == 0 {
			break
		}
		first := written(run[0].tokens)[0].text
		isOther := func(t token) bool { return len(t.text) != len(first) || strings.Trim(t.text, "0123456789") != "" }
		if len(first) < fewestInRow || len(first) >= smallest || slices.ContainsFunc(tokens, isOther) {
			break
		}
		for _, t := range tokens {
			numbers = append(numbers, t.text)
		}
	}
	if len(numbers) < fewestNumbers {
		return 0, false
	}
	first, last := numbers[0], numbers[len(numbers)-1]
	serial = first[0] != '0' && first[:sharedDigits] == last[:sharedDigits] && slices.IsSorted(numbers) && first != last
	rest := 0
	for _, s := range run[n:] {
		rest += s.span()
	}
	couldBeRows := near(len(first), side, 1) && (len(first) == side || near(len(numbers), side, 1))
	couldGoOn := rest > 0 && (rest < whole || run[n].width == len(first) || len(first)*len(numbers)+rest == whole)
	if couldGoOn && (!serial || rest < smallest) || couldBeRows && !serial {
		return 0, false
	}
	return n, serial
}

// doubtNumbers lets what was made of a list of numbers give way to any board in the same text.
func doubtNumbers(findings []board.Finding, serial bool) []board.Finding {
	for i, f := range findings {
		if serial || !f.IsBoard() && f.Fault.Side == 0 {
			findings[i].Doubt = max(f.Doubt, board.Likely)
		}
	}
	return findings
}

func onlyDigits(cells []cell) bool {
	return !slices.ContainsFunc(cells, func(c cell) bool { return c.text == "" || strings.Trim(c.text, "0123456789") != "" })
}

var namesNumber = text.Lazy(`(?i)\b(?:card|visa|phone|tel|call|account|order|ticket|iban|tracking)s?\b|卡号|卡號|电话|電話|\+\d`)

// isCardNumber reports whether 16 digits are called a number, or have a card's
// check digit and are too monotonous for a board. Most hold a 5 or more anyway.
func isCardNumber(cells []cell, s *stretch) bool {
	if len(cells) != smallest || !onlyDigits(cells) || len(split(cells, anyParting)) == smallest {
		return false
	}
	sum, times := 0, [10]int{}
	for i, c := range cells {
		times[c.Digit]++
		sum += int(c.Digit) * (2 - i%2) // Luhn's, for digits below 5
	}
	monotonous := slices.Max(times[1:]) >= smallest/2 || times[0] > smallest-fewestClues
	likeACard := sum%10 == 0 && monotonous && cells[0].text == "4"
	return likeACard || !s.whole.isLong() && namesNumber().MatchString(s.whole.text)
}

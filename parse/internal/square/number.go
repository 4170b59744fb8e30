package square

import (
	"slices"
	"strings"

	"github.com/sudokubot/sudokubot/parse/internal/text"
)

// This file tells a long number from a 4×4 board.

func onlyDigits(tokens []token) bool {
	return !slices.ContainsFunc(tokens, func(t token) bool { return t.text == "" || strings.Trim(t.text, "0123456789") != "" })
}

var namesNumber = text.Lazy(`(?i)\b(?:card|visa|phone|tel|call|account|order|iban|tracking)\b|卡号|卡號|电话|電話|\+\d`)

// isCardNumber reports whether 16 digits are called a number, or have a card's
// check digit and are too monotonous for a board. Most hold a 5 or more anyway.
func isCardNumber(r row) bool {
	if len(r.tokens) != smallest || !onlyDigits(r.tokens) || len(r.split(space|delimiter|bar|rowEnd)) == smallest {
		return false
	}
	sum, times := 0, [10]int{}
	for i, t := range r.tokens {
		digit := int(t.text[0] - '0')
		times[digit]++
		sum += digit * (2 - i%2) // Luhn's, for digits below 5
	}
	monotonous := slices.Max(times[1:]) >= smallest/2 || times[0] > smallest-fewestClues
	likeACard := sum%10 == 0 && monotonous && r.tokens[0].text == "4"
	return likeACard || len(r.Text) <= longestNote && namesNumber().MatchString(r.Text)
}

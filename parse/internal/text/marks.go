package text

import (
	"cmp"
	"slices"
	"strings"
	"unicode"

	"github.com/sudokubot/sudokubot/parse/internal/board"
)

// This file folds the ways in which people dress cells up: flags, braces, bold.

var (
	fieldPattern = Lazy(`[^\s|]+`)
	// Forums flag a cell with a sign or a letter, and strike or bracket candidates in it.
	flaggedCell = Lazy(`^[a-hA-H]?(?:[1-9*#@%^$&'!~+\-]|\([1-9]+\)|\[[1-9]+\]|<[1-9]+>)+[a-hA-H]?$`)
	// Several marks can bear any flag. Beside a lone digit, it may be a slip.
	flaggedMarks = Lazy(`^[a-zA-Z]{0,2}[*#@%^?=†\-]*[1-9]{2,}[*#@%^?=†\-]*[a-zA-Z]{0,2}$`)
	groupOrCell  = Lazy(`[{(\[][1-9]{1,9}[})\]]|.`)
	groupedWord  = Lazy(`^(?:[{(\[][1-9]{1,9}[})\]]|[0-9._])+$`)
	boldCells    = Lazy(`\*\*([0-9.](?:[0-9. |]*[0-9.])?)\*\*`)
)

// Digits returns the digits of text, without whatever else it holds.
func Digits(text string) string {
	return strings.Map(func(r rune) rune {
		if board.IsDigit(r) {
			return r
		}
		return -1
	}, text)
}

// rises reports whether each run of digits counts upwards, as pencil marks do.
func rises(text string) bool {
	for i := 1; i < len(text); i++ {
		if board.IsDigit(rune(text[i])) && board.IsDigit(rune(text[i-1])) && text[i] <= text[i-1] {
			return false
		}
	}
	return true
}

// foldFlags reads "36*", "#147", "13-458" and "(3)69" as their digits, in a row
// or a board of pencil marks. Anywhere else those signs could be blanks.
func foldFlags(line string) string {
	var cells, threes int
	var hasMarks bool
	for field := range strings.FieldsFuncSeq(line, func(r rune) bool { return r == '|' || unicode.IsSpace(r) }) {
		digits := Digits(field)
		if digits == "" && (len(field) > board.Box || board.CountCells(field) < len(field)) {
			continue // a rule, a label or a word
		}
		if cells > board.Cells+board.Side || !isCandidateCell(field, digits) {
			return line
		}
		cells++
		hasMarks = hasMarks || len(digits) > 1
		if len(field) == board.Box {
			threes++
		}
	}
	rowOrBoard := slices.Contains([]int{board.Side, board.Side + 1, board.Cells, board.Cells + board.Side}, cells) // with labels or without
	if !hasMarks || !rowOrBoard || threes == cells {
		return line
	}
	return fieldPattern().ReplaceAllStringFunc(line, func(field string) string {
		if board.CellOf(field).Bad == "" {
			return field
		}
		return cmp.Or(Digits(field), field)
	})
}

func isCandidateCell(field, digits string) bool {
	const mostFlags = 4
	_, different := board.NotesOf(digits)
	switch {
	case digits == "", !different, !rises(field), len(field)-len(digits) > mostFlags:
		return false
	case field == "-1": // a blank
		return false
	}
	return board.CellOf(field).Bad == "" || flaggedCell().MatchString(field) || flaggedMarks().MatchString(field)
}

// foldGroups reads "36{14}9": a character to a cell, but for pencil marks in brackets.
func foldGroups(line string) string {
	cells, touching := 0, false
	spread := fieldPattern().ReplaceAllStringFunc(line, func(word string) string {
		if !groupedWord().MatchString(word) {
			return word
		}
		parts := groupOrCell().FindAllString(word, -1)
		for i, part := range parts {
			digits := Digits(part)
			switch {
			case len(digits) > 1:
				parts[i], touching = digits, touching || len(parts) > 1
			case len(part) > 1:
				parts[i] = board.LoneNote + digits
			}
		}
		cells += len(parts)
		return strings.Join(parts, " ")
	})
	if touching && cells >= board.Side-1 {
		return spread
	}
	return line
}

// foldBracketedMarks reads {124} as pencil marks. A lone [9] is more often a size than a cell.
func foldBracketedMarks(marks string) string {
	if !rises(marks) {
		return marks
	}
	return " " + Digits(marks) + " "
}

// foldBold takes bold off cells, where its stars cannot be blanks.
func foldBold(line string) string {
	plain := boldCells().ReplaceAllString(line, "$1")
	if strings.Contains(plain, "*") {
		return line
	}
	lone := board.Count(strings.Fields(plain), func(field string) bool { return len(field) == 1 })
	cells := board.CountCells(plain)
	if cells == board.Side || cells == board.Cells || lone >= board.Side {
		return plain
	}
	return line
}

package explain

import (
	"strconv"
	"strings"

	"github.com/sudokubot/sudokubot/internal/explain/msg"
	"github.com/sudokubot/sudokubot/parse"
	"github.com/sudokubot/sudokubot/sudoku"
)

// Verdict says whether a board has duplicates. It never says "correct": a valid board may be a dead end.
func (l Language) Verdict(board sudoku.Board) string {
	switch {
	case !board.Valid():
		return l.Say(msg.VerdictInvalid, Count(len(board.Conflicts())))
	case board.Filled().Len() == len(board):
		return l.Say(msg.VerdictSolved)
	}
	return l.Say(msg.VerdictValid)
}

// Headline is the Verdict of a check, which has also counted the solutions.
func (l Language) Headline(board sudoku.Board, count sudoku.Solutions) string {
	if board.Valid() && count == sudoku.None {
		return l.Say(msg.VerdictDeadEnd)
	}
	return l.Verdict(board)
}

// Conflict says "8 appears twice in column 1: r1c1, r4c1".
func (l Language) Conflict(c sudoku.Conflict) string {
	key := msg.ConflictMany
	if c.Cells.Len() == 2 {
		key = msg.ConflictTwice
	}
	return l.Say(key, Count(c.Cells.Len()), Args{
		"digit": c.Digit.String(), "unit": l.unit(c.Unit), "cells": l.list(names(c.Cells.All()), msg.ListComma),
	})
}

// Conflicts returns a line for each conflict while they fit in room characters, and sums up the rest.
func (l Language) Conflicts(conflicts []sudoku.Conflict, room int) (lines []string) {
	const roomForSum, roomForBullet = 40, 3
	for i, c := range conflicts {
		line := l.Conflict(c)
		if room -= len([]rune(line)) + roomForBullet; room < roomForSum && (room < 0 || i < len(conflicts)-1) {
			return append(lines, l.Say(msg.ConflictMore, Count(len(conflicts)-i)))
		}
		lines = append(lines, line)
	}
	return lines
}

// Filled says how many cells hold a digit.
func (l Language) Filled(board sudoku.Board) string {
	return l.Say(msg.Filled, Count(board.Filled().Len()))
}

// Notes says what was left aside in reading a board, or nothing.
func (l Language) Notes(reading parse.Reading) string {
	var notes []string
	if reading.PencilMarks {
		notes = append(notes, l.Say(msg.NoteMarks))
	}
	if reading.Variant {
		notes = append(notes, l.Say(msg.NoteVariant))
	}
	return l.Paragraph(notes...)
}

// AltText reads a board out row by row, and then as many of its conflicts as fit in room characters.
func (l Language) AltText(board sudoku.Board, room int) string {
	lines := []string{l.Say(msg.AltIntro)}
	for row := range sudoku.Unit(9) {
		var cells []string
		for c := range row.Cells().All() {
			cells = append(cells, strings.Replace(board[c].String(), ".", l.Say(msg.AltBlank), 1))
		}
		lines = append(lines, l.Say(msg.AltRow, Args{"number": strconv.Itoa(row.Number()), "cells": l.list(cells, msg.ListComma)}))
	}
	text := strings.Join(lines, "\n")
	for _, line := range l.Conflicts(board.Conflicts(), room-len([]rune(text))) {
		text += "\n" + line
	}
	return text
}

func (l Language) unit(u sudoku.Unit) string {
	return l.Say(msg.Of(msg.Units, u.Kind()), Args{"number": strconv.Itoa(u.Number())})
}

// A Tally counts the verdicts on several boards.
type Tally struct{ Valid, Invalid, Unreadable int }

// Total is the number of boards.
func (t Tally) Total() int { return t.Valid + t.Invalid + t.Unreadable }

// Args fill a sentence that sums t up.
func (t Tally) Args() Args {
	return Args{
		"count": strconv.Itoa(t.Total()), "valid": strconv.Itoa(t.Valid),
		"invalid": strconv.Itoa(t.Invalid), "unreadable": strconv.Itoa(t.Unreadable),
	}
}

package explain

import (
	"strconv"

	"github.com/sudokubot/sudokubot/internal/explain/msg"
	"github.com/sudokubot/sudokubot/parse"
	"github.com/sudokubot/sudokubot/sudoku/puzzle"
)

// ofOtherSide words a slip in a board that is not 9×9.
var ofOtherSide = map[parse.Cause]msg.Key{
	parse.RowLength: msg.SideRowLength, parse.RowCount: msg.SideRowCount, parse.BadSymbol: msg.SideBadSymbol,
	parse.TooFewCells: msg.SideCellCount, parse.TooManyCells: msg.SideCellCount,
}

// Unreadable says why input could not be read, and what to do. The user's own
// text goes through quote, which must make it safe where it will be shown.
func (l Language) Unreadable(e *parse.Error, quote func(string) string) string {
	var key msg.Key
	switch {
	case e.Detail != "":
		key = msg.Of(msg.Errors, e.Detail)
	case e.Side != 0 && ofOtherSide[e.Cause] != 0:
		key = ofOtherSide[e.Cause]
	case e.Cause == parse.RowLength && e.Count < int(puzzle.ClassicSize):
		key = msg.ErrorRowShort
	case e.Cause == parse.RowLength:
		key = msg.ErrorRowLong
	default:
		key = msg.Of(msg.Errors, e.Cause)
	}
	return l.Say(key, Count(e.Count), Args{
		"row": strconv.Itoa(e.Row), "column": strconv.Itoa(e.Column), "symbol": quote(e.Symbol),
		"side": strconv.Itoa(e.Side), "cells": strconv.Itoa(e.Side * e.Side),
	})
}

// Line introduces the line of the input that an error points at.
func (l Language) Line(e *parse.Error) string {
	return l.Say(msg.ErrorLine, Args{"line": strconv.Itoa(e.Line)})
}

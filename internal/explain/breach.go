package explain

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"github.com/sudokubot/sudokubot/internal/explain/msg"
	"github.com/sudokubot/sudokubot/sudoku/puzzle"
)

// Breach says which rule some digits break, and why.
func (l Language) Breach(p *puzzle.Position, b puzzle.Breach) string {
	sum, cells := sumOf(p, b.Culprits), puzzle.CellsOf(b.Rule.Cells...)
	args := Args{
		"digit": p.Symbol(p.Digits[b.Culprits[0]]), "digits": l.list(symbolsIn(p, b.Culprits), msg.ListAnd),
		"cells": l.someCells(b.Culprits), "pair": l.someCells(b.Cells), "all": l.list(symbolsIn(p, b.Rule.Cells), msg.ListComma),
		"value": strconv.Itoa(b.Rule.Value), "length": strconv.Itoa(cells.Len()),
		"sum": strconv.Itoa(sum), "rest": strconv.Itoa(b.Rule.Value - sum),
		"other": b.Cells[len(b.Cells)-1].String(), "wanted": l.symbolList(p, b.Rule.Digits, msg.ListComma),
		"crusts": l.symbolList(p, []puzzle.Digit{1, puzzle.Digit(p.Size)}, msg.ListAnd),
	}
	if len(b.Rule.Cells) > 0 {
		args["start"], args["end"] = b.Rule.Cells[0].String(), b.Rule.Cells[len(b.Rule.Cells)-1].String()
	}
	key, full := msg.Of(msg.Breaches, sentenceName(b.Rule.Name)), cells.Minus(p.Filled()).Empty()
	switch name := b.Rule.Name; {
	case b.Distinct:
		key, args["start"] = cageSentence(full, sum, b.Total), cells.First().String()
	case name == puzzle.Thermometer && len(b.Rule.Cells) > int(p.Size):
		key = msg.ThermometerLong
	case name == puzzle.Thermometer && full:
		key = msg.ThermometerFull
	case name == puzzle.Renban && full:
		key, args["all"] = msg.RenbanFull, l.list(symbolsIn(p, slices.Collect(cells.All())), msg.ListComma) // a loop names a cell twice
	case name == puzzle.Arrow && full:
		bulb, shaft := b.Cells[:b.Rule.Value], b.Cells[b.Rule.Value:]
		key, args["value"], args["sum"] = msg.ArrowFull, strconv.Itoa(numberIn(p, bulb)), strconv.Itoa(sumOf(p, shaft))
	case name == puzzle.Nabner && 2*puzzle.CellsOf(b.Rule.Cells...).Len()-1 > int(p.Size):
		key = msg.NabnerLong
	case name == puzzle.LittleKiller && full:
		key = msg.LittlekillerFull
	case name == puzzle.LittleKiller && sum >= b.Total:
		key = msg.LittlekillerOver
	case name == puzzle.Sandwich, name == puzzle.XSum, name == puzzle.Skyscraper:
		key = l.outsideSentence(p, b, key, args)
	case name == puzzle.RowIndexer, name == puzzle.ColumnIndexer, name == puzzle.BoxIndexer:
		unit, target := b.Cells[1:], b.Culprits[len(b.Culprits)-1]
		args["indexed"] = p.Symbol(puzzle.Digit(1 + slices.Index(unit, b.Cells[0])))
		args["target"], args["found"] = target.String(), p.Symbol(p.Digits[target])
	case name == puzzle.RegionSumLine, name == puzzle.DoubleArrow, name == puzzle.ZipperLine:
		left := len(slices.DeleteFunc(slices.Clone(b.Weights), func(weight int) bool { return weight > 0 }))
		args["left"], args["lefttotal"] = l.addition(p, b.Cells[:left])
		args["right"], args["righttotal"] = l.addition(p, b.Cells[left:])
	}
	return l.Say(key, args, Count(len(b.Culprits)))
}

// outsideSentence puts what a row or column comes to into args, once the cells that count are filled.
func (l Language) outsideSentence(p *puzzle.Position, b puzzle.Breach, unfinished msg.Key, args Args) msg.Key {
	line, filled := b.Cells, p.Filled()
	isFull := func(cells []puzzle.Cell) bool { return puzzle.CellsOf(cells...).Minus(filled).Empty() }
	placeOf := func(d puzzle.Digit) int {
		return slices.IndexFunc(line, func(c puzzle.Cell) bool { return p.Digits[c] == d })
	}
	lowest, highest, x := placeOf(1), placeOf(puzzle.Digit(p.Size)), int(p.Digits[line[0]])
	opening, closing := min(lowest, highest), max(lowest, highest)
	hasOtherFilling := opening >= 0 && isFull(line[opening:closing]) && sumOf(p, line[opening+1:closing]) != b.Rule.Value
	switch name := b.Rule.Name; {
	case name == puzzle.Sandwich && hasOtherFilling:
		args["sum"] = strconv.Itoa(sumOf(p, line[opening+1:closing]))
		return msg.SandwichFull
	case name == puzzle.XSum && x > 0 && isFull(line[:x]):
		args["length"], args["sum"] = strconv.Itoa(x), strconv.Itoa(sumOf(p, line[:x]))
		return msg.XsumFull
	case name == puzzle.Skyscraper && (isFull(line) || highest >= 0 && isFull(line[:highest])):
		var seen []puzzle.Digit
		for _, c := range line {
			if seen == nil || p.Digits[c] > seen[len(seen)-1] {
				seen = append(seen, p.Digits[c])
			}
		}
		args["length"], args["all"] = strconv.Itoa(len(seen)), l.symbolList(p, seen, msg.ListComma)
		return msg.SkyscraperFull
	}
	return unfinished
}

// addition writes some cells as a sum, and what they total or, with blanks, can total.
func (l Language) addition(p *puzzle.Position, cells []puzzle.Cell) (terms, total string) {
	terms = cmp.Or(strings.Join(atMost(puzzle.MaxSize, names(slices.Values(cells))), " + "), "0")
	sum, blanks := sumOf(p, cells), puzzle.CellsOf(cells...).Minus(p.Filled()).Len()
	if blanks == 0 {
		return terms, strconv.Itoa(sum)
	}
	return terms, l.Say(msg.TotalRange, Args{"least": strconv.Itoa(sum + blanks), "most": strconv.Itoa(sum + blanks*int(p.Size))})
}

func (l Language) symbolList(p *puzzle.Position, digits []puzzle.Digit, last msg.Key) string {
	var symbols []string
	for _, d := range digits {
		symbols = append(symbols, p.Symbol(d))
	}
	return l.list(symbols, last)
}

func cageSentence(full bool, sum, total int) msg.Key {
	switch {
	case full:
		return msg.CageFull
	case sum >= total:
		return msg.CageOver
	}
	return msg.CageRest
}

func sumOf(p *puzzle.Position, cells []puzzle.Cell) (sum int) {
	for _, c := range cells {
		sum += int(p.Digits[c])
	}
	return sum
}

// numberIn reads some cells as a decimal number.
func numberIn(p *puzzle.Position, cells []puzzle.Cell) (number int) {
	for _, c := range cells {
		number = number*10 + int(p.Digits[c])
	}
	return number
}

package explain

import (
	"fmt"
	"iter"
	"strings"

	"github.com/sudokubot/sudokubot/internal/explain/msg"
	"github.com/sudokubot/sudokubot/sudoku/logic"
	"github.com/sudokubot/sudokubot/sudoku/puzzle"
)

// moves lists digits as they are typed: "r1c3=4, r2c2=7".
func (l Language) moves(rules *puzzle.Rules, moves []puzzle.Candidate) string {
	texts := make([]string, len(moves))
	for i, move := range moves {
		texts[i] = move.Cell.String() + "=" + rules.Symbol(move.Digit)
	}
	return l.list(texts, msg.ListComma)
}

// Cells lists cells.
func (l Language) Cells(cells puzzle.Cells) string { return l.list(names(cells.All()), msg.ListAnd) }

// Grade names a grade.
func (l Language) Grade(grade logic.Grade) string { return l.Say(msg.Of(msg.Grades, grade)) }

func (l Language) units(units []*puzzle.Unit, last msg.Key) string {
	texts := make([]string, len(units))
	for i, u := range units {
		texts[i] = l.unit(u)
	}
	if l != English { // a Chinese unit's name needs no word, or space, before it
		last = msg.ListComma
	}
	return l.list(texts, last)
}

// list joins items with commas, and the last two with the word under a key.
func (l Language) list(items []string, last msg.Key) string {
	if len(items) < 2 {
		return strings.Join(items, "")
	}
	return strings.Join(items[:len(items)-1], l.Say(msg.ListComma)) + l.Say(last) + items[len(items)-1]
}

func names[T fmt.Stringer](items iter.Seq[T]) (texts []string) {
	for item := range items {
		texts = append(texts, item.String())
	}
	return texts
}

package explain

import (
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/sudokubot/sudokubot/internal/explain/msg"
	"github.com/sudokubot/sudokubot/internal/intake"
	"github.com/sudokubot/sudokubot/internal/report"
	"github.com/sudokubot/sudokubot/render"
	"github.com/sudokubot/sudokubot/sudoku/puzzle"
)

// Verdict says whether a board breaks a rule. It never says "correct", since a valid
// board may be a dead end, nor "valid" beside a rule that was not checked.
func (l Language) Verdict(r *report.Report) string {
	allChecked := len(r.Unchecked) == 0 && !r.Prose
	switch {
	case r.InDoubt() && r.Conflicts != nil:
		return l.Say(msg.VerdictDoubt)
	case r.InDoubt() && !r.Valid():
		return l.Say(msg.VerdictDoubtRule)
	case r.InDoubt() && allChecked:
		return l.Say(msg.VerdictUnsure)
	case r.InDoubt():
		return l.Say(msg.VerdictNoDuplicatesUnsure)
	case !r.Valid():
		return l.claim(r, msg.VerdictInvalid, Count(len(r.Conflicts)+len(r.Breaches)))
	case r.Outcome() == report.Solved:
		return l.claim(r, msg.VerdictSolved)
	case allChecked:
		return l.Say(msg.VerdictValid)
	}
	return l.Say(msg.VerdictNoDuplicates)
}

// conflict says "8 appears twice in column 1: r1c1, r4c1", or asks it if it rests on an unsure cell.
func (l Language) conflict(p *puzzle.Position, c puzzle.Conflict) string {
	key := msg.ConflictMany
	if report.RestsOn(c, p.Unsure) {
		key = msg.ConflictDoubt
	} else if c.Cells.Len() == 2 {
		key = msg.ConflictTwice
	}
	return l.Say(key, Count(c.Cells.Len()), Args{
		"digit": p.Symbol(c.Digit), "unit": l.unit(&c.Unit), "cells": l.list(names(c.Cells.All()), msg.ListComma),
	})
}

// conflictLine words one of a scene's conflicts, which its breaches follow.
func (l Language) conflictLine(scene *render.Scene, i int) string {
	if i < len(scene.Conflicts) {
		return l.conflict(&scene.Position, scene.Conflicts[i])
	}
	return l.Breach(&scene.Position, scene.Breaches[i-len(scene.Conflicts)])
}

// ShortList returns how many of a scene's conflicts get a line in a reply, and whether that is all of them.
// Long lines get fewer. They are measured in English, so that each language lists the same ones.
func ShortList(scene *render.Scene) (count int, complete bool) {
	const mostLines, mostWords = 5, 58
	total := len(scene.Conflicts) + len(scene.Breaches)
	words := len(strings.Fields(English.Notes(&scene.Position)))
	for ; count < min(total, mostLines); count++ {
		words += len(strings.Fields("- " + English.conflictLine(scene, count)))
		if words > mostWords && count > 0 {
			break
		}
	}
	return count, count == total
}

// FirstConflicts is Conflicts for those of the ShortList.
func (l Language) FirstConflicts(scene *render.Scene, room int) []string {
	most, _ := ShortList(scene)
	return l.conflicts(scene, most, room)
}

// Conflicts returns a line for each conflict while they fit in room characters, and sums up the rest.
func (l Language) Conflicts(scene *render.Scene, room int) []string {
	return l.conflicts(scene, math.MaxInt, room)
}

func (l Language) conflicts(scene *render.Scene, most, room int) (lines []string) {
	total := len(scene.Conflicts) + len(scene.Breaches)
	const roomForSum, roomForBullet = 40, 3
	for i := range total {
		line := l.conflictLine(scene, i)
		room -= len([]rune(line)) + roomForBullet
		isLast := i == total-1
		if i == most || room < 0 || room < roomForSum && !isLast {
			return append(lines, l.Say(msg.ConflictMore, Count(total-i)))
		}
		lines = append(lines, line)
	}
	return lines
}

// Filled says how many of a puzzle's blanks a player has filled.
func (l Language) Filled(r *report.Report) string {
	blanks := r.Size.Cells().Minus(r.Filled()).Or(r.Entered)
	return l.Say(msg.Filled, Count(r.Entered.Len()), Args{"total": strconv.Itoa(blanks.Len())})
}

// Notes says how to take a position's doubts and rules, or nothing.
func (l Language) Notes(p *puzzle.Position) string {
	return l.Paragraph(l.Doubts(p.Unsure), l.Rules(&p.Rules))
}

// NotesInFull is Notes where there is no picture.
func (l Language) NotesInFull(p *puzzle.Position) string {
	return l.Paragraph(l.everyDoubt(p.Unsure), l.Rules(&p.Rules))
}

// Rules says which extra rules are checked and which are not, or nothing.
func (l Language) Rules(rules *puzzle.Rules) string { return l.Paragraph(l.aboutRules(rules)...) }

// Doubts names the unsure cells, if there are any. It leaves a long list to the picture.
func (l Language) Doubts(unsure puzzle.Cells) string {
	const mostNamed = 3
	if unsure.Len() > mostNamed {
		return l.Say(msg.NoteUnsureMany, Count(unsure.Len()))
	}
	return l.everyDoubt(unsure)
}

func (l Language) everyDoubt(unsure puzzle.Cells) string {
	if unsure.Empty() {
		return ""
	}
	return l.Say(msg.NoteUnsure, Args{"cells": l.list(names(unsure.All()), msg.ListComma)})
}

// AltText reads a scene out row by row, and then as many of its conflicts as fit in room characters.
func (l Language) AltText(scene *render.Scene, room int) string {
	lines := []string{l.Say(msg.AltIntro)}
	if scene.Size > puzzle.ClassicSize { // there is no room for words
		for row := range slices.Chunk([]byte(scene.String()), int(scene.Size)) {
			lines = append(lines, string(row))
		}
		return strings.Join(lines, "\n")
	}
	blank := l.Say(msg.AltBlank)
	for row := range slices.Chunk([]byte(scene.String()), int(scene.Size)) {
		cells := strings.Split(string(row), "")
		for i, symbol := range cells {
			if symbol == "." {
				cells[i] = blank
			}
		}
		lines = append(lines, l.Say(msg.AltRow, Args{"number": strconv.Itoa(len(lines)), "cells": l.list(cells, msg.ListComma)}))
	}
	text := strings.Join(lines, "\n")
	for _, line := range l.Conflicts(scene, room-len([]rune(text))) {
		text += "\n" + line
	}
	return text
}

// unit names a row, a column or a box, and lists the cells of one that a further rule makes.
func (l Language) unit(u *puzzle.Unit) string {
	key, named := msg.Find(msg.Units, sentenceName(puzzle.RuleName(u.Kind)))
	if !named {
		return l.Cells(u.Cells)
	}
	return l.Say(key, Args{"number": strconv.Itoa(u.Number), "start": u.Cells.First().String()})
}

// TallyArgs fill a sentence that sums t up.
func TallyArgs(t intake.Tally) Args {
	return Args{
		"count": strconv.Itoa(t.Total()), "valid": strconv.Itoa(t.Valid),
		"invalid": strconv.Itoa(t.Invalid), "unreadable": strconv.Itoa(t.Unreadable),
	}
}

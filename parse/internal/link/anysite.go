package link

import (
	"strings"

	"github.com/sudokubot/sudokubot/parse/internal/board"
	"github.com/sudokubot/sudokubot/sudoku/puzzle"
)

// readAnySite reads cells that stand plainly in a path or a query.
func readAnySite(a address) (findings []board.Finding) {
	path, rules := a.path(), a.rulesInPath()
	for _, part := range a.parts {
		if !arePlainCells(part) {
			continue
		}
		if strings.Contains(path, "jigsaw") {
			return []board.Finding{a.Complain(board.Fault{Cause: board.Size, Detail: board.Jigsaw})}
		}
		part = trimClosingMarks(part)
		cells, ok := board.Slots(part)
		if !ok {
			cells = board.Characters(part)
		}
		found := a.Miscount(cells)
		if len(cells) == board.Cells {
			found = classicDraft(cells, rules...).finish(a.Place)
		}
		findings = append(findings, found)
	}
	return findings
}

func arePlainCells(part string) bool {
	const longestID = 29 // more digits than this were meant as a board
	cells := strings.ReplaceAll(strings.TrimRight(part, "!~:;"), "+", "")
	return len(cells) > longestID && board.CountCells(cells) == len(cells)
}

// trimClosingMarks is trimCode for cells, whose blanks may look like such marks.
func trimClosingMarks(part string) string {
	part = strings.TrimRight(part, "!~:;")
	if len(part) <= board.Cells {
		return part
	}
	cells, marks := part[:board.Cells], part[board.Cells:]
	if strings.Trim(marks, ".*_?") == "" && !strings.ContainsAny(cells, marks) {
		return cells
	}
	return part
}

func (a address) path() string {
	path, _, _ := strings.Cut(strings.ToLower(a.text), "?")
	return path
}

// rulesInPath returns the rules that the name of a page declares, such as "killersudoku.htm".
func (a address) rulesInPath() (rules []puzzle.RuleName) {
	if strings.Contains(a.path(), "sudokux.") {
		rules = append(rules, diagonals...)
	}
	if strings.Contains(a.path(), "killer") {
		rules = append(rules, puzzle.KillerCage)
	}
	return rules
}

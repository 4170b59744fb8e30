package explain

import (
	"strings"
	"testing"

	"github.com/sudokubot/sudokubot/internal/report"
	"github.com/sudokubot/sudokubot/internal/sample"
	"github.com/sudokubot/sudokubot/sudoku/puzzle"
)

func TestBesideRulesInWordsTheHeadSaysWhatItRestsOn(t *testing.T) {
	caged := func(board string, total int) puzzle.Position {
		p := puzzle.Of(sample.Board(board))
		p.Extra = []puzzle.Rule{{Name: puzzle.KillerCage, Cells: []puzzle.Cell{0, 1}, Value: total}}
		return p
	}
	usual := map[Language]string{English: "the clues mean the usual", SimplifiedChinese: "按线索的通常含义", TraditionalChinese: "按線索的通常含義"}
	for name, p := range map[string]puzzle.Position{
		"a duplicate": puzzle.Of(sample.Board(sample.Invalid)), "a dead end": puzzle.Of(sample.Board(sample.DeadEnd)),
		"a full board": puzzle.Of(sample.Board(sample.Solution)), "a broken cage": caged(sample.Solution, 17),
		"an impossible cage": caged(strings.Repeat(".", 81), 18),
	} {
		for _, p.Prose = range []bool{false, true} {
			r := report.Of(t.Context(), p)
			_ = r.FindMistake(t.Context()) // the context lasts
			for l, words := range usual {
				for _, head := range []string{l.Check(&r).Head + l.Check(&r).Aside, l.Solve(&r).Head, l.NoHint(&r).Head, l.MistakeFirst(&r)} {
					if strings.Contains(head, words) != p.Prose || p.Prose && strings.Contains(head, "Solved!") {
						t.Errorf("%s, prose %t: %s", name, p.Prose, head)
					}
				}
			}
		}
	}
}

func TestBesideRulesInWordsNoClueIsCalledMissing(t *testing.T) {
	p := puzzle.Of(sample.Board("1" + strings.Repeat(".", 80)))
	p.Prose = true
	if got := English.Outlook(new(report.Of(t.Context(), p))); got != "Several solutions if the clues mean the usual." {
		t.Error(got)
	}
}

package explain

import (
	"strings"
	"testing"
	"unicode/utf8"

	"github.com/sudokubot/sudokubot/sudoku"
	"github.com/sudokubot/sudokubot/sudoku/logic"
	"github.com/sudokubot/sudokubot/sudoku/puzzle"
)

var classic = &logic.Situation{Position: puzzle.Of(sudoku.Board{})}

// nodeAt takes a digit, and cells as 23 for r2c3.
func nodeAt(d puzzle.Digit, cells ...int) logic.Statement {
	node := logic.Statement{Digit: d}
	for _, c := range cells {
		node.Cells = node.Cells.With(puzzle.CellAt(c/10, c%10))
	}
	return node
}

// alternating joins nodes with strong and weak links in turn.
func alternating(strong bool, nodes ...logic.Statement) (links []logic.Implication) {
	for i := range nodes[1:] {
		links, strong = append(links, logic.Implication{From: nodes[i], To: nodes[i+1], Strong: strong}), !strong
	}
	return links
}

func TestEureka(t *testing.T) {
	out := []puzzle.Candidate{{Cell: puzzle.CellAt(2, 1), Digit: 3}}
	for want, step := range map[string]logic.Deduction{
		"": {Technique: logic.NakedPair},
		"(3)r1c23=(3)r1c8-(3=5)r2c9-(5=3)r2c4 => r2c1<>3": {
			Technique: logic.AIC,
			Links:     alternating(true, nodeAt(3, 12, 13), nodeAt(3, 18), nodeAt(3, 29), nodeAt(5, 29), nodeAt(5, 24), nodeAt(3, 24)),
		},
		"(3)r1c1-(3)r2c1\n(4)r1c1-(4=3)r5c1-(3)r2c1 => r2c1<>3": {
			Technique: logic.CellForcingChain,
			Links: append(alternating(false, nodeAt(3, 11), nodeAt(3, 21)),
				alternating(false, nodeAt(4, 11), nodeAt(4, 51), nodeAt(3, 51), nodeAt(3, 21))...),
		},
	} {
		step.Eliminate, step.Before = out, classic
		if got := Eureka(step); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestEveryChainFitsAMessage(t *testing.T) {
	example, _ := logic.Illustrate(logic.CellForcingChain)
	other, _ := logic.Illustrate(logic.UnitForcingChain)
	terse := 0
	for _, board := range []puzzle.Position{example.Before.Position, other.Before.Position} {
		for _, technique := range []logic.Technique{logic.XChain, logic.XYChain, logic.AIC, logic.CellForcingChain, logic.UnitForcingChain, logic.ContradictionChain} {
			steps, _ := logic.Uses(t.Context(), board, technique)
			for _, step := range steps {
				for _, l := range Languages {
					why := l.Why(step)
					if utf8.RuneCountInString(why+Eureka(step)) > chainRoom || !strings.Contains(why, step.Eliminate[0].Cell.String()) {
						t.Fatalf("%s\n%s", why, Eureka(step))
					}
					terse += strings.Count(why, "Then, in turn")
				}
			}
		}
	}
	if terse == 0 {
		t.Error("no chain was long enough to need terse words")
	}
}

func TestEachBranchEndsWithItsClash(t *testing.T) {
	for _, technique := range []logic.Technique{logic.CellForcingChain, logic.UnitForcingChain} {
		step, _ := logic.Illustrate(technique)
		lines := strings.Split(English.Why(step), "\n")
		for _, branch := range lines[1 : len(lines)-1] {
			_, end, _ := strings.Cut(branch, ". So ")
			if !strings.Contains(end, step.Eliminate[0].Cell.String()) || !strings.HasSuffix(end, ").") {
				t.Errorf("%s: %s", technique, branch)
			}
		}
	}
}

func TestClashesAreGroupedByReason(t *testing.T) {
	out := []puzzle.Candidate{{Cell: puzzle.CellAt(1, 7), Digit: 4}, {Cell: puzzle.CellAt(2, 7), Digit: 4}, {Cell: puzzle.CellAt(7, 7), Digit: 6}}
	const want = "neither r1c7 nor r2c7 is 4 (same column); r7c7 is not 6 (the cell is taken)"
	if got := (teller{English, &classic.Rules, classic.Units(), English.shared(&classic.Rules)}).clashes(nodeAt(4, 77), out, inSentences); got != want {
		t.Errorf("got %q", got)
	}
}

package render_test

import (
	"bytes"
	"image/color"
	"io"
	"strings"
	"testing"

	"github.com/sudokubot/sudokubot/internal/sample"
	"github.com/sudokubot/sudokubot/render"
	"github.com/sudokubot/sudokubot/sudoku"
	"github.com/sudokubot/sudokubot/sudoku/puzzle"
)

// pencilled returns a board with every candidate noted.
func pencilled(board sudoku.Board) puzzle.Position {
	p := puzzle.Of(board)
	p.Notes = puzzle.Notes{}
	for c := range sudoku.Cell(len(board)) {
		for d := range sudoku.AllDigits.All() {
			tried := board
			tried[c] = d
			if board[c] == sudoku.Blank && len(tried.Conflicts()) == 0 {
				p.Notes[puzzle.CellOf(c)] |= puzzle.DigitsOf(d)
			}
		}
	}
	return p
}

// doubtful has unsure cells that are ringed, plain, blank, pencilled, side by side and in a corner.
func doubtful() render.Scene {
	at := puzzle.CellAt
	p := puzzle.Of(sample.Board(sample.Invalid))
	p.Unsure = puzzle.CellsOf(at(1, 1), at(2, 5), at(2, 6), at(5, 5), at(7, 4), at(9, 9))
	p.Notes = puzzle.Notes{at(7, 4): p.Size.Digits(), at(6, 3): p.Size.Digits()}
	return render.Scene{Position: p, Conflicts: p.Conflicts()}
}

// amidNotes has the candidates of a step among a player's other notes.
func amidNotes(p puzzle.Position) render.Scene {
	at := puzzle.CellAt
	pair, one, two := puzzle.Notes{at(1, 3): p.Notes[at(1, 3)], at(3, 1): p.Notes[at(3, 1)]}, puzzle.Digit(1), puzzle.Digit(2)
	scene := render.Scene{
		Position: p, Faint: p.Notes, Pattern: puzzle.CellsOf(at(1, 3), at(3, 1)),
		Key:    []puzzle.Candidate{{Cell: at(1, 3), Digit: one}, {Cell: at(3, 1), Digit: one}},
		Struck: []puzzle.Candidate{{Cell: at(2, 2), Digit: two}, {Cell: at(2, 3), Digit: two}, {Cell: at(1, 7), Digit: one}, {Cell: at(1, 8), Digit: one}, {Cell: at(1, 8), Digit: two}, {Cell: at(5, 5), Digit: 5}},
	}
	scene.Notes = pair
	return scene
}

func pencilledKiller() puzzle.Position {
	p := pencilled(sample.Board(sample.Valid))
	p.Rules = killer().Rules
	delete(p.Notes, puzzle.CellAt(2, 2))
	delete(p.Notes, puzzle.CellAt(1, 7))
	return p
}

func TestEachVerdictHasASignOfItsOwn(t *testing.T) {
	const corner, leastDiffering = 40, 150
	for _, size := range []puzzle.Size{4, 9, 16} {
		var dark [render.NotValid + 1][corner * corner]bool // as one who sees no colour has it
		for verdict := range dark {
			drawn := decode(t, picture(t, render.Scene{Position: puzzle.Position{Rules: puzzle.Rules{Size: size}}, Verdict: render.Verdict(verdict)}))
			for i := range dark[verdict] {
				dark[verdict][i] = color.GrayModel.Convert(drawn.At(i%corner, i/corner)).(color.Gray).Y < 150
			}
			for other := range verdict {
				differing := 0
				for i := range dark[other] {
					if dark[other][i] != dark[verdict][i] {
						differing++
					}
				}
				if differing < leastDiffering {
					t.Errorf("size %d: verdicts %d and %d differ in %d pixels", size, other, verdict, differing)
				}
			}
		}
	}
}

func TestScenesMatchTheGoldenOnes(t *testing.T) {
	const largestFile = 40_000
	for name, scene := range map[string]render.Scene{
		"notes":        {Position: pencilled(sample.Board(sample.Valid))},
		"all-notes":    {Position: pencilled(sudoku.Board{})},
		"unsure":       doubtful(),
		"faint-killer": amidNotes(pencilledKiller()),
		"faint":        amidNotes(pencilled(sample.Board(sample.Valid))),
	} {
		t.Run(name, func(t *testing.T) {
			var file bytes.Buffer
			err := scene.PNG(&file)
			if err != nil {
				t.Fatal(err)
			}
			matchGolden(t, name, file.Bytes())
			if file.Len() >= largestFile {
				t.Errorf("the picture takes %d bytes", file.Len())
			}
		})
	}
}

func TestTextMarksUnsureCells(t *testing.T) {
	scene := doubtful()
	text := scene.Text(render.Plain)
	for _, want := range []string{"r1 |(8? 3 ", "| 1 ?9??5?|", " 8 ?.? 3 "} {
		if !strings.Contains(text, want) {
			t.Errorf("no %q in\n%s", want, text)
		}
	}
}

func TestASceneThatDoesNotFitIsAnError(t *testing.T) {
	outside := puzzle.CellAt(1, 10)
	for name, spoil := range map[string]func(*render.Scene){
		"no size":      func(s *render.Scene) { s.Size = 0 },
		"another size": func(s *render.Scene) { s.Size = 6 },
		"digit's cell": func(s *render.Scene) { s.Digits[outside] = 1 },
		"unsure cell":  func(s *render.Scene) { s.Unsure = puzzle.CellsOf(outside) },
		"note's cell":  func(s *render.Scene) { s.Notes[outside] = puzzle.DigitsOf(1) },
		"note's digit": func(s *render.Scene) { s.Notes[0] = puzzle.DigitsOf(10) },
		"faint note":   func(s *render.Scene) { s.Faint = puzzle.Notes{outside: puzzle.DigitsOf(1)} },
		"verdict":      func(s *render.Scene) { s.Verdict = render.NotValid + 1 },
		"unit":         func(s *render.Scene) { s.Conflicts[0].Unit.Number = 10 },
		"line":         func(s *render.Scene) { s.Lines = []render.Line{{}} },
	} {
		scene := doubtful()
		spoil(&scene)
		err := scene.PNG(io.Discard)
		if err == nil {
			t.Errorf("%s: drawn", name)
		}
	}
}

func TestTextNamesRulesThatItCannotDraw(t *testing.T) {
	var scene render.Scene
	scene.Size = 7 // which has no usual boxes
	if text := scene.Text(render.Plain); !strings.Contains(text, "the regions do not tile the board") {
		t.Errorf("got %q", text)
	}
}

package picture

import (
	"bytes"
	"context"
	"errors"
	"flag"
	"fmt"
	"image"
	"image/draw"
	"image/jpeg"
	"slices"
	"strings"
	"testing"

	xdraw "golang.org/x/image/draw"

	"github.com/sudokubot/sudokubot/internal/sample"
	"github.com/sudokubot/sudokubot/parse"
	"github.com/sudokubot/sudokubot/sudoku/puzzle"
)

var (
	unseen  = flag.Bool("unseen", false, "measure the third of the screenshots that is kept out of all tuning")
	altered = flag.Bool("altered", false, "also measure the screenshots rescaled, recompressed, padded and turned")
)

// A labelled picture is a row of a labels.tsv.
type labelled struct {
	path, expected, givens string
}

// screens returns the shared screenshots: two thirds of the repositories or, with -unseen, the other third.
func screens(tb testing.TB) (chosen []labelled) {
	const repoColumn = 5
	table := sample.Table(tb, "pictures/screens/labels.tsv")
	var repos []string
	for _, row := range table {
		repos = append(repos, row[repoColumn])
	}
	slices.Sort(repos)
	repos = slices.Compact(repos)
	for _, row := range table {
		keptOut := slices.Index(repos, row[repoColumn])%3 == 1
		if keptOut == *unseen {
			chosen = append(chosen, labelled{"pictures/screens/" + row[0], row[1], row[2]})
		}
	}
	return chosen
}

// A scorecard counts how boards were read.
type scorecard struct {
	boards, right, doubted, flagged, silent, refused int
	// Of the boards whose labels name the givens, rightGivens have exactly those.
	withGivens, rightGivens int
}

// add counts a reading, and says what is amiss with it.
func (s *scorecard) add(expected string, p puzzle.Position, err error) (amiss string) {
	s.boards++
	if err != nil {
		s.refused++
		return describe(err)
	}
	side := int(p.Size)
	if side*side != len(expected) {
		s.silent++
		return fmt.Sprintf("SILENT: a side of %d", side)
	}
	var wrong puzzle.Cells
	for i := range expected {
		c := puzzle.CellAt(1+i/side, 1+i%side)
		if got := ".123456789"[p.Digits[c]]; got != expected[i] {
			wrong = wrong.With(c)
			amiss += fmt.Sprintf("%v is %c, not %c; ", c, expected[i], got)
		}
	}
	switch {
	case !wrong.Minus(p.Unsure).Empty():
		s.silent++
		return fmt.Sprintf("SILENT: %.200sunsure of %v", amiss, p.Unsure)
	case !wrong.Empty():
		s.flagged++
	case p.Unsure.Empty():
		s.right++
		return ""
	default:
		s.right++
		s.doubted++
	}
	return fmt.Sprintf("%.200sunsure of %v", amiss, p.Unsure)
}

func (s *scorecard) addGivens(expected string, p puzzle.Position) {
	if expected == "-" {
		return
	}
	s.withGivens++
	if p.Givens().String() == expected {
		s.rightGivens++
	}
}

func (s scorecard) String() string {
	return fmt.Sprintf("%d of %d right (%d of them with needless doubt), %d wrong and flagged, %d wrong and not flagged, %d refused",
		s.right, s.boards, s.doubted, s.flagged, s.silent, s.refused)
}

// require fails a test below a share of boards right, or above a share of silent misreads or of needless doubt.
func (s scorecard) require(t *testing.T, right, silent, doubted float64) {
	t.Helper()
	t.Log(s)
	boards := float64(s.boards)
	if float64(s.right) < right*boards || float64(s.silent) > silent*boards || float64(s.doubted) > doubted*boards {
		t.Errorf("want at least %.0f%% right, and at most %.1f%% not flagged and %.0f%% doubted", 100*right, 100*silent, 100*doubted)
	}
}

func describe(err error) string {
	var refusal *parse.Error
	if !errors.As(err, &refusal) {
		return fmt.Sprint(err)
	}
	return fmt.Sprintf("%s/%s/%d", refusal.Cause, refusal.Detail, refusal.Count)
}

// measureScreens reads each screenshot after a change. One without a board must be refused; a variant may be.
func measureScreens(t *testing.T, change func(image.Image) image.Image) (score scorecard) {
	for _, screen := range screens(t) {
		file := []byte(sample.Shared(t, screen.path))
		decoded, err := decode(t.Context(), file)
		if err != nil || !Is(file[:SniffLength]) {
			t.Fatalf("%s: %v", screen.path, err)
		}
		var p puzzle.Position
		positions, err := readBoards(t.Context(), change(decoded))
		if err == nil {
			p = positions[0]
		}
		if len(positions) > 1 || p.Unchecked != nil {
			t.Logf("%s: %d boards, unchecked %v", screen.path, len(positions), p.Unchecked)
		}
		digits, variant := strings.CutPrefix(screen.expected, "variant:")
		switch {
		case variant:
			t.Logf("%s, a variant: %s", screen.path, new(scorecard).add(digits, p, err))
		case len(digits) == 81:
			score.addGivens(screen.givens, p)
			amiss := score.add(digits, p, err)
			if amiss != "" {
				t.Logf("%s: %s", screen.path, amiss)
			}
		case screen.expected == "size" && err == nil && p.Size < puzzle.ClassicSize:
			t.Logf("%s, a small board: %v, unsure of %v", screen.path, p, p.Unsure)
		case err == nil:
			t.Errorf("%s: read a board, want %s", screen.path, screen.expected)
		case !strings.HasPrefix(describe(err), screen.expected):
			t.Logf("%s: %s, labelled %s", screen.path, describe(err), screen.expected)
		}
	}
	return score
}

func TestScreenshots(t *testing.T) {
	t.Parallel()
	const leastGivens = 0.75
	score := measureScreens(t, func(m image.Image) image.Image { return m })
	score.require(t, 0.88, 0.04, 0.15)
	t.Logf("%d of %d sets of givens right", score.rightGivens, score.withGivens)
	if float64(score.rightGivens) < leastGivens*float64(score.withGivens) {
		t.Errorf("want at least %.0f%%", 100*leastGivens)
	}
}

func TestAlteredScreenshots(t *testing.T) {
	if !*altered {
		t.Skip("slow: pass -altered")
	}
	for name, change := range map[string]func(image.Image) image.Image{
		"smaller":      func(m image.Image) image.Image { return rescaled(m, 0.62) },
		"larger":       func(m image.Image) image.Image { return rescaled(m, 1.3) },
		"recompressed": func(m image.Image) image.Image { return recompressed(t, rescaled(m, 0.85)) },
		"padded":       padded,
		"turned":       turned,
	} {
		t.Run(name, func(t *testing.T) { measureScreens(t, change).require(t, 0.85, 0.05, 0.25) })
	}
}

func rescaled(m image.Image, by float64) image.Image {
	out := image.NewRGBA(image.Rect(0, 0, int(by*float64(m.Bounds().Dx())), int(by*float64(m.Bounds().Dy()))))
	xdraw.BiLinear.Scale(out, out.Rect, m, m.Bounds(), draw.Src, nil)
	return out
}

func recompressed(tb testing.TB, m image.Image) image.Image {
	var file bytes.Buffer
	err := jpeg.Encode(&file, m, &jpeg.Options{Quality: 45})
	if err != nil {
		tb.Fatal(err)
	}
	out, err := decode(context.Background(), file.Bytes())
	if err != nil {
		tb.Fatal(err)
	}
	return out
}

// padded lays a picture on a 4K desktop.
func padded(m image.Image) image.Image {
	window := m.Bounds().Add(image.Pt(701, 203))
	out := image.NewRGBA(window.Union(image.Rect(0, 0, 3840, 2160)))
	draw.Draw(out, out.Rect, image.White, image.Point{}, draw.Src)
	draw.Draw(out, window, m, image.Point{}, draw.Src)
	return out
}

// turned turns a picture a quarter clockwise.
func turned(m image.Image) image.Image {
	size := m.Bounds().Size()
	out := image.NewRGBA(image.Rect(0, 0, size.Y, size.X))
	for y := range size.Y {
		for x := range size.X {
			out.Set(size.Y-1-y, x, m.At(x, y))
		}
	}
	return out
}

// cellAt returns the cell at an index of a classic board's digits.
func cellAt(i int) puzzle.Cell { return puzzle.CellAt(1+i/9, 1+i%9) }

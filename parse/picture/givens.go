package picture

import (
	"math"
	"slices"

	"github.com/sudokubot/sudokubot/parse/picture/internal/cell"
	"github.com/sudokubot/sudokubot/sudoku"
	"github.com/sudokubot/sudokubot/sudoku/puzzle"
)

// fewestGivens is what any puzzle has. A style that fewer digits share is not that of the givens.
const fewestGivens = 17

// fewestInAPhoto is how many digits must share a look there: a few always stand out by chance.
const fewestInAPhoto = 5

// A drawing is how the cells of a board look.
type drawing struct {
	board       sudoku.Board
	filled      sudoku.Cells
	looks       [len(sudoku.Board{})]look
	handwritten [len(sudoku.Board{})]float32
}

// entered tells a player's digits from the givens, by the first sign that parts
// them plainly. Where none does, it returns nothing.
func entered(looks []look, readings []cell.Reading, board sudoku.Board) puzzle.Cells {
	d := drawing{board: board, filled: board.Filled()}
	if d.filled.Len() <= fewestGivens {
		return puzzle.Cells{}
	}
	for c, r := range readings {
		d.looks[c], d.handwritten[c] = looks[c], r.Handwritten
	}
	fewest := 1
	signs := []func() sudoku.Cells{d.byShade, d.byWeight, d.byTint, d.byHand, d.byBrightness}
	if !evenPaper(d.looks[:]) {
		signs, fewest = []func() sudoku.Cells{d.byHand, d.byPen}, fewestInAPhoto
	}
	for _, sign := range signs {
		players := sign()
		if players.Len() >= fewest && !d.isHighlight(players) && d.filled.Minus(players).Len() >= fewestGivens {
			return puzzle.SetOf(d.unlessAlarmed(players))
		}
	}
	return puzzle.Cells{}
}

// unlessAlarmed returns the player's digits, or none if a given may be among them:
// some apps paint both digits of a duplicate red, whoever put them there.
func (d *drawing) unlessAlarmed(players sudoku.Cells) sudoku.Cells {
	red := where(players, func(c sudoku.Cell) bool { return d.looks[c].ink.isRed() })
	alarmed := where(red, func(c sudoku.Cell) bool {
		rivals := where(c.Peers(), func(peer sudoku.Cell) bool { return d.board[peer] == d.board[c] })
		return !rivals.Empty() && rivals.Minus(red).Empty() // a rival in its own ink shows that this app does not
	})
	ownInk := red == players && 2*alarmed.Len() < red.Len()
	_, unshaded := d.shades()
	toldOtherwise := d.byWeight().Or(d.byHand()).Or(unshaded)
	if ownInk || alarmed.Minus(toldOtherwise).Empty() {
		return players
	}
	return sudoku.Cells{}
}

func allCells() sudoku.Cells { return puzzle.ClassicSize.Cells().Classic() }

// isHighlight reports whether some cells are all those of one digit, as an app shows them when that is selected.
func (d *drawing) isHighlight(cells sudoku.Cells) bool {
	digit := d.board[cells.First()]
	return cells.Len() > 1 && cells == where(d.filled, func(c sudoku.Cell) bool { return d.board[c] == digit })
}

func where(cells sudoku.Cells, holds func(sudoku.Cell) bool) (found sudoku.Cells) {
	for c := range cells.All() {
		if holds(c) {
			found = found.With(c)
		}
	}
	return found
}

// largestGroup returns the most cells that are all alike to one of them.
func largestGroup(cells sudoku.Cells, alike func(a, b sudoku.Cell) bool) (largest sudoku.Cells) {
	for one := range cells.All() {
		if group := where(cells, func(c sudoku.Cell) bool { return alike(one, c) }); group.Len() > largest.Len() {
			largest = group
		}
	}
	return largest
}

func (d *drawing) median(cells sudoku.Cells, of func(look) float32) float32 {
	var values []float32
	for c := range cells.All() {
		values = append(values, of(d.looks[c]))
	}
	return middleOf(values)
}

// byHand finds handwriting among print. A font that only resembles handwriting leaves many digits in doubt.
func (d *drawing) byHand() sudoku.Cells {
	const plainly, mostInDoubt = 0.8, 0.25
	written := where(d.filled, func(c sudoku.Cell) bool { return d.handwritten[c] > 0.5 })
	doubtful := where(d.filled, func(c sudoku.Cell) bool { return max(d.handwritten[c], 1-d.handwritten[c]) < plainly })
	if float32(doubtful.Len()) > mostInDoubt*float32(d.filled.Len()) || written.Minus(doubtful).Len() < handwrittenDigits {
		return sudoku.Cells{}
	}
	if written == d.filled {
		return written
	}
	return d.likeTheWritten(written)
}

// traits are what the digits of one pen, or of one press, have in common. Each differs by its noise at least.
var traits = []struct {
	of    func(look) float32
	noise float32
}{
	{func(l look) float32 { return l.ink.red - l.ink.green }, 3},
	{func(l look) float32 { return l.ink.blue - l.ink.green }, 3},
	{func(l look) float32 { return l.ink.brightness() }, 3},
	{func(l look) float32 { return l.stroke }, 0.005},
	{func(l look) float32 { return l.height }, 0.02},
}

// likeTheWritten decides each digit by its shape and by whether its traits are nearer to the written digits' or to the
// printed ones', since a neat digit has the shape of print. The evidence is added up as logarithms of odds.
func (d *drawing) likeTheWritten(written sudoku.Cells) sudoku.Cells {
	const (
		neatness    = 1.4  // on a page with handwriting, a neat digit is likelier than print that looks a little like it
		leastChance = 0.01 // so that the shape can be outvoted
		mostByTrait = 3
	)
	var odds [len(sudoku.Board{})]float32
	for c, chance := range d.handwritten {
		odds[c] = neatness + float32(math.Log(float64((chance+leastChance)/(1-chance+leastChance))))
	}
	for _, trait := range traits {
		pen, press := d.median(written, trait.of), d.median(d.filled.Minus(written), trait.of)
		spread := trait.noise + d.median(d.filled, func(l look) float32 { return min(apart(trait.of(l), pen), apart(trait.of(l), press)) })
		for c, l := range d.looks {
			nearer := apart(trait.of(l), press) - apart(trait.of(l), pen)
			odds[c] += max(-mostByTrait, min(mostByTrait, nearer/spread))
		}
	}
	return where(d.filled, func(c sudoku.Cell) bool { return odds[c] > 0 })
}

func apart[T uint8 | int | float32](a, b T) T { return max(a, b) - min(a, b) }

// byPen finds the digits of another tint in a photo, unless that may be the light's, which tints the paper too.
func (d *drawing) byPen() sudoku.Cells {
	const penTint = 20
	tinted := d.byTint()
	if tinted.Empty() {
		return tinted
	}
	usualTint := func(cells sudoku.Cells) colour {
		onPaper := func(l look) colour { return l.ink.minus(l.paper).tint() }
		return colour{
			d.median(cells, func(l look) float32 { return onPaper(l).red }),
			d.median(cells, func(l look) float32 { return onPaper(l).green }),
			d.median(cells, func(l look) float32 { return onPaper(l).blue }),
		}
	}
	if usualTint(tinted).distance(usualTint(d.filled.Minus(tinted))) < penTint {
		return sudoku.Cells{}
	}
	return tinted
}

const samePaper = 3

// byShade finds the digits that stand on the blanks' paper, where the givens have a shade that no blank has.
func (d *drawing) byShade() sudoku.Cells {
	shaded, likeABlank := d.shades()
	if shaded.Empty() {
		return sudoku.Cells{}
	}
	return likeABlank.Or(d.byTint().Minus(shaded)) // under a highlight, only the ink can tell
}

// shades returns the digits on the givens' own shade and those on the blanks' paper, or nothing if there is no such shade.
func (d *drawing) shades() (shaded, likeABlank sudoku.Cells) {
	alike := func(a, b sudoku.Cell) bool { return d.looks[a].paper.distance(d.looks[b].paper) <= samePaper }
	blanks := allCells().Minus(d.filled)
	likeABlank = where(d.filled, func(c sudoku.Cell) bool {
		return !where(blanks, func(b sudoku.Cell) bool { return alike(b, c) }).Empty()
	})
	const fewestBlanks = 12 // with fewer, it may be chance that none has the shade
	shaded = largestGroup(d.filled.Minus(likeABlank), alike)
	if blanks.Len() < fewestBlanks || shaded.Len() < fewestGivens {
		return sudoku.Cells{}, sudoku.Cells{}
	}
	return shaded, likeABlank
}

// byWeight finds digits whose strokes are plainly thinner than the others'.
func (d *drawing) byWeight() sudoku.Cells {
	const leastStep = 1.2
	// A 1 is a single stroke, whose measured width depends on where it falls between the pixels.
	telling := where(d.filled, func(c sudoku.Cell) bool { return d.board[c] != 1 })
	return d.belowGap(telling, leastStep, func(l look) float32 { return l.stroke })
}

// byBrightness finds digits that are plainly fainter than the others, as grey is beside black.
func (d *drawing) byBrightness() sudoku.Cells {
	const leastStep = 1.3
	usual := d.median(d.filled, func(l look) float32 { return l.paper.brightness() })
	contrast := func(l look) float32 { return 1 + apart(usual, l.ink.brightness()) }
	const highlighted = 60 // on paper so unlike the usual, an app changes the ink too
	telling := where(d.filled, func(c sudoku.Cell) bool { return apart(usual, d.looks[c].paper.brightness()) < highlighted })
	return d.belowGap(telling, leastStep, contrast).And(telling)
}

// belowGap finds the widest gap, of at least a ratio, among the measures of the telling cells, and returns all the digits below it.
func (d *drawing) belowGap(telling sudoku.Cells, leastRatio float32, measure func(look) float32) sudoku.Cells {
	const fewestAbove = fewestGivens - 4 // some givens are not telling
	var values []float32
	for c := range telling.All() {
		values = append(values, measure(d.looks[c]))
	}
	slices.Sort(values)
	var gap float32
	for i := 1; i <= len(values)-fewestAbove; i++ {
		if ratio := values[i] / values[i-1]; ratio > leastRatio {
			gap, leastRatio = (values[i]+values[i-1])/2, ratio
		}
	}
	return where(d.filled, func(c sudoku.Cell) bool { return measure(d.looks[c]) < gap })
}

// byTint finds the digits whose colour is not the plainest that many share.
func (d *drawing) byTint() sudoku.Cells {
	const sameTint = 15
	alike := func(a, b sudoku.Cell) bool { return d.looks[a].ink.tint().distance(d.looks[b].ink.tint()) <= sameTint }
	givens := largestGroup(d.filled, alike)
	second := largestGroup(d.filled.Minus(givens), alike)
	plainness := func(l look) float32 { return l.ink.distance(l.paper) - 2*l.ink.tint().distance(colour{}) }
	if second.Len() >= fewestGivens && d.median(second, plainness) > d.median(givens, plainness) {
		givens = second
	}
	return d.filled.Minus(givens)
}

package explain

import (
	"slices"
	"strconv"
	"strings"

	"github.com/sudokubot/sudokubot/sudoku"
	"github.com/sudokubot/sudokubot/sudoku/logic"
	"github.com/sudokubot/sudokubot/sudoku/puzzle"
)

// Eureka writes a chain as players' forums do, with "=" for a strong link and "-" for a
// weak one: "(3)r1c2=(3)r1c8-(3=5)r2c9-(5=3)r2c4 => r2c1<>3". Each branch of a forcing chain has a
// line, and "&" joins digits that act together. It is empty for any other step.
func Eureka(step logic.Deduction) string {
	l := English.telling(step) // the notation has no words
	var lines []eurekaLine
	switch step.Technique {
	case logic.Skyscraper, logic.TwoStringKite, logic.TurbotFish, logic.XChain, logic.XYChain, logic.AIC:
		lines = l.eurekaLines(inferences(step.Links, step.Groups))
	case logic.ContradictionChain:
		lines = l.eurekaLines(inferences(step.Links, nil))
	case logic.CellForcingChain, logic.UnitForcingChain:
		for _, branch := range branches(step.Links) {
			lines = append(lines, l.eurekaLines(inferences(branch, nil))...)
		}
	default:
		return ""
	}
	return strings.Join(names(slices.Values(lines)), "\n") + " => " + l.eurekaConclusion(step)
}

// A eurekaTerm is digits in a place, after the sign that joins it to the term before.
type eurekaTerm struct {
	sign, digits string
	place        string
}

type eurekaLine []eurekaTerm

// String writes the terms of one place in one bracket.
func (line eurekaLine) String() string {
	var text strings.Builder
	for i, term := range line {
		if i > 0 && line[i-1].place == term.place {
			text.WriteString(term.sign + term.digits)
		} else {
			text.WriteString(term.sign + "(" + term.digits)
		}
		if i == len(line)-1 || line[i+1].place != term.place {
			text.WriteString(")" + term.place)
		}
	}
	return text.String()
}

// eurekaLines starts a new line wherever an inference does not rest on just the one before.
func (l teller) eurekaLines(all []inference) (lines []eurekaLine) {
	var previous logic.Statement
	for _, in := range all {
		causes := in.causes()
		if !slices.Equal(causes, []logic.Statement{previous}) {
			var line eurekaLine
			for _, cause := range causes {
				line = append(line, eurekaTerm{"&", l.symbol(cause.Digit), l.shortPlace(cause.Cells)})
			}
			lines = append(lines, line)
		}
		line := &lines[len(lines)-1]
		*line = append(*line, l.terms(in)...)
		(*line)[0].sign = ""
		if in.strong != nil {
			previous = in.strong[0].To
		}
	}
	return lines
}

// terms are what an inference rules out, and what it forces.
func (l teller) terms(in inference) []eurekaTerm {
	cells, digits := in.denied()
	if in.weak == nil {
		cells, digits = in.strong[0].From.Cells, puzzle.DigitsOf(in.strong[0].From.Digit)
	}
	denied := eurekaTerm{"-", strings.Join(l.symbols(digits), ""), l.shortPlace(cells)}
	if in.strong == nil {
		return []eurekaTerm{denied}
	}
	forced := eurekaTerm{"=", l.symbol(in.strong[0].To.Digit), l.shortPlace(in.strong[0].To.Cells)}
	if !in.set.Empty() {
		denied.place, forced.place = l.shortPlace(in.set), l.shortPlace(in.set)
	}
	return []eurekaTerm{denied, forced}
}

func (l teller) eurekaConclusion(step logic.Deduction) string {
	if step.Place != nil {
		return step.Place[0].Cell.String() + "=" + l.symbol(step.Place[0].Digit)
	}
	var cellsOf [puzzle.MaxSize + 1][]string
	for _, e := range step.Eliminate {
		cellsOf[e.Digit] = append(cellsOf[e.Digit], e.Cell.String())
	}
	var texts []string
	for d, cells := range cellsOf {
		if cells != nil {
			texts = append(texts, strings.Join(cells, ",")+"<>"+l.symbol(puzzle.Digit(d)))
		}
	}
	return strings.Join(texts, ", ")
}

// shortPlace names cells of one unit briefly: r1c23, r12c3, or b1p24 for positions in a box.
// Any others, and those of a board whose numbers would run together, are listed.
func (l teller) shortPlace(cells puzzle.Cells) string {
	for _, u := range l.all {
		if !cells.Minus(u.Cells).Empty() || l.rules.Size > puzzle.ClassicSize {
			continue
		}
		number, positions := strconv.Itoa(u.Number), ""
		for i, c := range slices.Collect(u.Cells.All()) {
			if cells.Has(c) {
				positions += strconv.Itoa(i + 1)
			}
		}
		switch u.Kind {
		case sudoku.Row:
			return "r" + number + "c" + positions
		case sudoku.Column:
			return "r" + positions + "c" + number
		}
		return "b" + number + "p" + positions
	}
	return strings.Join(names(cells.All()), ",")
}

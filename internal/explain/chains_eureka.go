package explain

import (
	"slices"
	"strconv"
	"strings"

	"github.com/sudokubot/sudokubot/sudoku"
	"github.com/sudokubot/sudokubot/sudoku/logic"
)

// Eureka writes a chain as players' forums do, with "=" for a strong link and "-" for a
// weak one: "(3)r1c2=(3)r1c8-(3=5)r2c9-(5=3)r2c4 => r2c1<>3". Each branch of a forcing chain has a
// line, and "&" joins digits that act together. It is empty for any other step.
func Eureka(step logic.Step) string {
	var lines []eurekaLine
	switch step.Technique {
	case logic.Skyscraper, logic.TwoStringKite, logic.TurbotFish, logic.XChain, logic.XYChain, logic.AIC:
		lines = eurekaLines(inferences(step.Links, step.Groups))
	case logic.ContradictionChain:
		lines = eurekaLines(inferences(step.Links, nil))
	case logic.CellForcingChain, logic.UnitForcingChain:
		for _, branch := range branches(step.Links) {
			lines = append(lines, eurekaLines(inferences(branch, nil))...)
		}
	default:
		return ""
	}
	return strings.Join(names(slices.Values(lines)), "\n") + " => " + eurekaConclusion(step)
}

// A eurekaTerm is digits in a place, after the sign that joins it to the term before.
type eurekaTerm struct {
	sign, digits string
	cells        sudoku.Cells
}

type eurekaLine []eurekaTerm

// String writes the terms of one place in one bracket.
func (line eurekaLine) String() string {
	var text strings.Builder
	for i, term := range line {
		if i > 0 && line[i-1].cells == term.cells {
			text.WriteString(term.sign + term.digits)
		} else {
			text.WriteString(term.sign + "(" + term.digits)
		}
		if i == len(line)-1 || line[i+1].cells != term.cells {
			text.WriteString(")" + shortPlace(term.cells))
		}
	}
	return text.String()
}

// eurekaLines starts a new line wherever an inference does not rest on just the one before.
func eurekaLines(all []inference) (lines []eurekaLine) {
	var previous logic.Node
	for _, in := range all {
		causes := in.causes()
		if !slices.Equal(causes, []logic.Node{previous}) {
			var line eurekaLine
			for _, cause := range causes {
				line = append(line, eurekaTerm{"&", cause.Digit.String(), cause.Cells})
			}
			lines = append(lines, line)
		}
		line := &lines[len(lines)-1]
		*line = append(*line, in.terms()...)
		(*line)[0].sign = ""
		if in.strong != nil {
			previous = in.strong[0].To
		}
	}
	return lines
}

// terms are what an inference rules out, and what it forces.
func (in inference) terms() []eurekaTerm {
	cells, digits := in.denied()
	if in.weak == nil {
		cells, digits = in.strong[0].From.Cells, sudoku.DigitsOf(in.strong[0].From.Digit)
	}
	denied := eurekaTerm{"-", strings.Join(names(digits.All()), ""), cells}
	if in.strong == nil {
		return []eurekaTerm{denied}
	}
	forced := eurekaTerm{"=", in.strong[0].To.Digit.String(), in.strong[0].To.Cells}
	if !in.set.Empty() {
		denied.cells, forced.cells = in.set, in.set
	}
	return []eurekaTerm{denied, forced}
}

func eurekaConclusion(step logic.Step) string {
	if step.Place != nil {
		return step.Place[0].Cell.String() + "=" + step.Place[0].Digit.String()
	}
	var cellsOf [10][]string
	for _, e := range step.Eliminate {
		cellsOf[e.Digit] = append(cellsOf[e.Digit], e.Cell.String())
	}
	var texts []string
	for d, cells := range cellsOf {
		if cells != nil {
			texts = append(texts, strings.Join(cells, ",")+"<>"+strconv.Itoa(d))
		}
	}
	return strings.Join(texts, ", ")
}

// shortPlace names cells of one unit briefly: r1c23, r12c3, or b1p24 for positions in a box.
func shortPlace(cells sudoku.Cells) string {
	var rows, columns, positions string
	first := cells.First()
	for c := range cells.All() {
		row, column := c.Row().Number(), c.Column().Number()
		rows, columns = rows+strconv.Itoa(row), columns+strconv.Itoa(column)
		positions += strconv.Itoa((row-1)%3*3 + (column-1)%3 + 1)
	}
	switch {
	case cells.Minus(first.Row().Cells()).Empty():
		return "r" + rows[:1] + "c" + columns
	case cells.Minus(first.Column().Cells()).Empty():
		return "r" + rows + "c" + columns[:1]
	}
	return "b" + strconv.Itoa(first.Box().Number()) + "p" + positions
}

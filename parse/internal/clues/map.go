package clues

import (
	"bytes"
	"maps"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"github.com/sudokubot/sudokubot/parse/internal/board"
	"github.com/sudokubot/sudokubot/parse/internal/text"
	"github.com/sudokubot/sudokubot/sudoku/puzzle"
)

// longestLine has room for a large board, its map and its sums.
const longestLine = 4000

// A chart is a map of regions or cages: rows of symbols, each with its place.
type chart struct {
	rows   [][]string
	places []board.Place
}

// A sum is that of the cage with a symbol.
type sum struct {
	symbol string
	value  int
	at     board.Place
}

var (
	aSum       = text.Lazy(`\b(\w\w?) ?[=:] ?` + total)
	endsInSums = text.Lazy(`(?i)(?:\bsums?:\s*)?(?:\b\w\w? ?[=:] ?(?:\d{1,3}\b|\?)[\s,;]*)+[\x60.\s]*$`)
)

// readSums takes sums off the end of a line. With no map yet, they must be several, and more than digits.
func (s *Sheet) readSums(line string, at board.Place, belowMap bool) (before string) {
	const fewestAlone = 4
	signs := strings.Count(line, "=") + strings.Count(line, ":")
	if signs == 0 || !belowMap && signs < fewestAlone || len(line) > longestLine {
		return line
	}
	span := endsInSums().FindStringIndex(line)
	if span == nil {
		return line
	}
	var sums []sum
	for _, m := range aSum().FindAllStringSubmatch(line[span[0]:], -1) {
		value, _ := strconv.Atoi(m[2])
		sums = append(sums, sum{m[1], value, at})
	}
	isTotal := func(s sum) bool {
		return s.value > board.Side && len(s.symbol) == 1 && unicode.IsLetter(rune(s.symbol[0]))
	}
	isLegend := len(sums) > 1 && sums[1].value == sums[0].value+1 && sums[len(sums)-1].value == sums[0].value+len(sums)-1
	if !belowMap && (len(sums) < fewestAlone || isLegend || !slices.ContainsFunc(sums, isTotal)) {
		return line
	}
	s.sums = sums
	return line[:span[0]]
}

func isFrame(r rune) bool {
	return unicode.IsSpace(r) || r >= '─' && r <= '╿' || strings.ContainsRune(",;|/[](){}\"'+\x60", r)
}

// symbolsOf returns fields as symbols: each field, or else each character. It returns nil if they hold anything else.
func symbolsOf(fields []string, side int) []string {
	joined := strings.Join(fields, "")
	if strings.ContainsFunc(joined, func(r rune) bool { return r > unicode.MaxASCII || !unicode.IsLetter(r) && !unicode.IsDigit(r) }) {
		return nil
	}
	if len(fields) >= side && len(joined) <= 2*len(fields) {
		return fields
	}
	return strings.Split(joined, "")
}

// readMap takes a map off the end of a line, or reads one whose first row the line is.
func (s *Sheet) readMap(lines *text.Lines, line string, at board.Place, belowBoard bool) (before string) {
	if len(line) < puzzle.MinSize || len(line) > longestLine {
		return line
	}
	fields := strings.FieldsFunc(line, isFrame)
	for _, side := range slices.Backward(board.Sides) {
		for _, n := range []int{1, side, side * side} {
			if n > len(fields) || side*side > len(line) {
				break
			}
			symbols := symbolsOf(fields[len(fields)-n:], side*side)
			if len(symbols) != side*side {
				continue
			}
			c := &chart{slices.Collect(slices.Chunk(symbols, side)), slices.Repeat([]board.Place{at}, side)}
			rest := line
			for _, field := range slices.Backward(fields[len(fields)-n:]) {
				rest = rest[:strings.LastIndex(rest, field)]
			}
			mayBeARow := side < board.Side && s.sums == nil && c.isOfCages() // of a large board
			if !mayBeARow && c.isMap(belowBoard || len(rest) >= side*side) {
				s.chart = c
				return rest
			}
		}
	}
	if s.sums == nil && s.cages == nil && s.readRows(lines, rowOf(line), at, belowBoard) {
		return ""
	}
	return line
}

// isLabel reports whether a field is a bullet, or a row's number such as "3.".
func isLabel(field string) bool {
	rest := strings.TrimLeft(field, "0123456789")
	return field == "-" || field == "*" || field == "•" || rest != field && (rest == "." || rest == ":")
}

func rowOf(line string) []string {
	const fewestSpaced = 4
	hasEmptyField := text.Holds(line, ",,", ";;")
	if len(line) > longestLine || hasEmptyField {
		return nil
	}
	fields := strings.FieldsFunc(line, isFrame)
	if len(fields) > 1 && isLabel(fields[0]) {
		fields = fields[1:]
	}
	if len(fields) == fewestSpaced && len(strings.Join(fields, "")) == 2*fewestSpaced { // a row of eight, in pairs
		return symbolsOf(fields, board.Side)
	}
	return symbolsOf(fields, fewestSpaced)
}

// readRows looks ahead for the other rows of a map, and puts back all that is none.
func (s *Sheet) readRows(lines *text.Lines, first []string, at board.Place, belowBoard bool) bool {
	side := len(first)
	if side < puzzle.MinSize || side > puzzle.MaxSize {
		return false
	}
	c := &chart{[][]string{first}, []board.Place{at}}
	var taken []text.Line
	used := 0 // of those
	for len(c.rows) <= side+1 && len(taken) < 3*side && lines.Next() {
		next := lines.Line()
		taken = append(taken, next)
		row := rowOf(next.Text)
		isRuleOrGap := strings.TrimFunc(next.Text, func(r rune) bool { return isFrame(r) || r == '-' || r == '=' }) == ""
		if isRuleOrGap && len(c.rows) < side && !lines.Drained() {
			continue
		}
		isWordBelow := len(c.rows) >= side && len(slices.Compact(slices.Clone(row))) >= len(row)-1 && strings.ContainsFunc(next.Text, unicode.IsLetter)
		if len(row) < side-1 || len(row) > side+1 || isWordBelow {
			break
		}
		c.rows, c.places, used = append(c.rows, row), append(c.places, next.Place), len(taken)
		if len(c.rows) == puzzle.MinSize && !slices.ContainsFunc(c.rows, hasJoin) {
			break
		}
	}
	width := board.Commonest(c.rows, func(row []string) int { return len(row) })
	hasShape := slices.Contains(board.Sides, width) && (len(c.rows) == width || len(c.rows) == width-1 && width > puzzle.MinSize)
	isMap := hasShape && c.isMap(belowBoard)
	mayBeChance := width < board.Side && (!belowBoard || !c.hasLetters()) // a small map of cages has few joins
	if isMap && mayBeChance && c.isOfCages() {
		isMap = aSum().MatchString(taken[len(taken)-1].Text + "\n" + lines.Peek().Text)
	}
	if !isMap {
		lines.PutBack(taken...)
		return false
	}
	lines.PutBack(taken[used:]...)
	s.chart, s.last = c, c.places[len(c.places)-1].Line
	return true
}

// hasJoin reports whether neighbours in a row share a symbol, other than a board's zeros.
func hasJoin(row []string) bool {
	for i := 1; i < len(row); i++ {
		if row[i] == row[i-1] && row[i] != "0" {
			return true
		}
	}
	return false
}

// CouldBeMap is a quick test of a line of digits and blanks: a map has few of any symbol, and many of them side by side.
func CouldBeMap(line []byte) bool {
	if bytes.IndexByte(line, '.') >= 0 || bytes.Count(line, []byte("0")) > board.Side+slack {
		return false
	}
	joins := 0
	for i := 1; i < len(line); i++ {
		if line[i] == line[i-1] {
			joins++
		}
	}
	return joins > 2*board.Side
}

// areas returns the cells of each symbol.
func (c *chart) areas() map[string]puzzle.Cells {
	areas := map[string]puzzle.Cells{}
	for r, row := range c.rows {
		for i, symbol := range row[:min(len(row), puzzle.MaxSize)] {
			areas[symbol] = areas[symbol].With(puzzle.CellAt(r+1, i+1))
		}
	}
	return areas
}

// slack is how many cells or symbols a slip may add.
const slack = 2

func (c *chart) isOfCages() bool { return len(c.areas()) > len(c.rows)+slack }

func (c *chart) hasLetters() bool {
	return strings.ContainsFunc(strings.Join(c.rows[0], ""), unicode.IsLetter)
}

// isMap reports whether so many neighbours share a symbol as on no board, not even one with many slips.
func (c *chart) isMap(belowBoard bool) bool {
	side, across, down := len(c.rows), 0, 0
	for r, row := range c.rows {
		for i, symbol := range row {
			if i > 0 && row[i-1] == symbol {
				across++
			}
			if r > 0 && i < len(c.rows[r-1]) && c.rows[r-1][i] == symbol {
				down++
			}
		}
	}
	if min(across, down) == 0 || 3*(across+down) < side*side {
		return false
	}
	for _, cells := range c.areas() {
		if cells.Len() > side+slack { // blanks
			return false
		}
	}
	fewestJoins := side*(side-1) - slack*max(0, side-puzzle.MinSize) // nearly enough to hold every region together
	return (belowBoard || c.hasLetters()) && (c.isOfCages() || across+down >= fewestJoins && c.tops() <= 2*side)
}

// tops counts the runs of a symbol that touch none of it in the row above. A region in one piece has one or two.
func (c *chart) tops() (n int) {
	for r, row := range c.rows {
		hangs := false
		for i, symbol := range row {
			hangs = hangs || r > 0 && i < len(c.rows[r-1]) && c.rows[r-1][i] == symbol
			if i+1 < len(row) && row[i+1] == symbol {
				continue
			}
			if !hangs {
				n++
			}
			hangs = false
		}
	}
	return n
}

// layMap gives rules the regions of the map, or adds its cages to the sheet.
func (s *Sheet) layMap(rules *puzzle.Rules) {
	if s.chart == nil {
		s.refuse(s.sums[0].at, board.UnreadClues, "")
		return
	}
	side, areas, top := int(rules.Size), s.chart.areas(), s.chart.places[0]
	for r, row := range s.chart.rows {
		if len(row) != side || len(s.chart.rows) != side {
			s.refuse(s.chart.places[r], board.MapShape, "")
		}
	}
	symbols := slices.Sorted(maps.Keys(areas))
	if s.sums == nil && !s.chart.isOfCages() {
		rules.Regions = nil
		for _, symbol := range symbols {
			rules.Regions = append(rules.Regions, areas[symbol])
			if areas[symbol].Len() != side {
				s.refuse(s.chart.places[areas[symbol].First().Row()-1], board.BadRegions, symbol)
			}
		}
		return
	}
	for _, sum := range s.sums {
		cells, isNew := areas[sum.symbol]
		if !isNew {
			s.refuse(sum.at, board.CageSum, sum.symbol)
		}
		delete(areas, sum.symbol)
		s.cages = append(s.cages, cage{puzzle.Rule{Name: puzzle.KillerCage, Cells: slices.Collect(cells.All()), Value: sum.value}, top, sum.symbol})
	}
	for _, symbol := range slices.Sorted(maps.Keys(areas)) {
		s.refuse(s.chart.places[areas[symbol].First().Row()-1], board.CageSum, symbol)
	}
}

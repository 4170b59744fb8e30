package clues

import (
	"strconv"
	"strings"

	"github.com/sudokubot/sudokubot/parse/internal/board"
	"github.com/sudokubot/sudokubot/parse/internal/text"
	"github.com/sudokubot/sudokubot/sudoku/puzzle"
)

type cage struct {
	puzzle.Rule
	at   board.Place
	text string
}

const (
	total    = `(\d{1,4}|\?)`
	cellName = `r\d\d?c\d\d?\b`
	cellList = cellName + `(?:[ \t,+]+` + cellName + `)*`
	// serial numbers a cage in a list.
	serial = `(?:\d+[.)] +|cage ?\w\w?\b:? *)?`
	filler = " \t\r\n,;.*-|()[]`"
)

var (
	aCell    = text.Lazy(`(?i)r(\d+)c(\d+)`)
	sumFirst = text.Lazy(`(?i)(?:\b(?:cage|sum) ?)?(?:\b|^|\s)` + total + `\s*[:=]\s*[(\[]?(` + cellList + `)`)
	// These could be read in other ways within a line, so they must be all of it.
	sumApart = text.Lazy(`(?i)^\W*` + serial + `\(?(?:(?:cage|sum) ?)?(\d{1,3})(?:\):)?[ \t,(\[|>→-]+(` + cellName + `[ \t,+]+` + cellList + `)\W*$`)
	sumLast  = text.Lazy(`(?i)^\W*(?:cage:? *)?` + serial + `[(\[]?(` + cellName + `[ \t,+]+` + cellList + `)[)\]]?\s*(?:[:=(|]|sums?(?::| to)?)\s*` + total + `\W*$`)
	// setsDigit follows a cell in a move, or in a solver's log.
	setsDigit = text.Lazy(`(?i)^\s*(?:[=≠:→]|<>|!=|->|is\b|\d\s*$)`)
	likeACage = text.Lazy(`(?i)^\W*(?:(?:\d+|\?)\s*[:=]\s*[a-z]\w?\w?\w?\w?\d|\w{0,4}\s*[:=]?\s*` + cellName + `[ ,+]+r\d|` + cellName + `[ ,]*$)`)
	// otherCage is a cage beyond doubt, in a form that is not read.
	otherCage = text.Lazy(`(?i)^\W*(?:` + strings.Join([]string{
		`\d\d?\s*[:=](?:[ ,+]*(?:[a-i][1-9]\b|\(\d, ?\d\))){2,}\W*$`,    // 8: A1 A2, or 8: (1,1) (1,2)
		`\d\d?\s*[:=]\s*(?:r\d\d?c\d\d?){2}`,                            // 8: r1c1r1c2
		`(?:` + cellName + `[ ,+]+` + cellList + ` ?= ?\d+[ ,;]*){2,}$`, // several in a line, with their sums last
		`cages?\b\W*\w{0,2}\W+(?:sum\W*)?\d+\W+` + cellList + `\W*$`,    // Cage A, sum=8, r1c1
	}, "|") + `)`)
	boldSum    = text.Lazy(`^[- ]*\*\*(\d+)(?:\*\*:|:\*\*)`)
	namesCages = text.Lazy(`(?i)\bcages?(?: are| is)?$`)
	endsInWord = text.Lazy(`[a-zA-Z]{2}$`)
)

// IsCage reports whether a line is meant as cages, and nothing else.
func IsCage(line string) bool {
	var s Sheet
	before := s.readCages(line, board.Place{}, false)
	return (s.cages != nil || s.fault != nil) && strings.Trim(before, filler) == ""
}

// readCages takes the cages off the end of a line. Below other cages, whatever is like one must be one.
func (s *Sheet) readCages(line string, at board.Place, belowCages bool) (before string) {
	namesCell := strings.ContainsAny(line, "rR") && aCell().MatchString(line)
	if !belowCages && !namesCell && !strings.ContainsAny(line, ":=") {
		return line
	}
	line = strings.ReplaceAll(boldSum().ReplaceAllString(line, "$1:"), "、", ",")
	if m := sumApart().FindStringSubmatch(line); m != nil {
		s.addCage(m[1], m[2], at)
		return ""
	}
	if m := sumLast().FindStringSubmatch(line); m != nil {
		s.addCage(m[2], m[1], at)
		return ""
	}
	found := sumFirst().FindAllStringSubmatchIndex(line, puzzle.MaxRules+1)
	if !areCages(line, found) {
		isMeantAsCage := otherCage().MatchString(line) || belowCages && found == nil && likeACage().MatchString(line)
		if isMeantAsCage {
			s.refuse(at, board.BadCage, line)
			return ""
		}
		return line
	}
	for i, m := range found {
		s.addCage(line[m[2]:m[3]], line[m[4]:m[5]], at)
		rest := line[m[1]:]
		if i+1 < len(found) {
			rest = line[m[1]:found[i+1][0]]
		}
		if strings.ContainsAny(rest, "0123456789") {
			s.refuse(at, board.BadCage, strings.Trim(rest, filler))
		}
	}
	return line[:found[0][0]]
}

// areCages tells cages from numbered moves, and from the likes of "Naked pair 19: r1c1 r1c2".
func areCages(line string, found [][]int) bool {
	const fewestInProse = 3
	if found == nil {
		return false
	}
	first := found[0]
	isOneCell := !strings.ContainsAny(line[first[4]:first[5]], " \t,+")
	isMove := isOneCell && setsDigit().MatchString(line[first[1]:])
	lead := strings.TrimSpace(line[:first[0]])
	isLog := text.Holds(line, "<>", "=>")
	followsBoard := len(lead) > board.Cells/2 && board.CountCells(lead) > len(lead)/2
	isProse := endsInWord().MatchString(lead) && !namesCages().MatchString(lead) && !followsBoard
	return !isMove && !isLog && (len(found) >= fewestInProse || !isProse)
}

func (s *Sheet) addCage(sum, cells string, at board.Place) {
	c := cage{Rule: puzzle.Rule{Name: puzzle.KillerCage}, at: at, text: sum + ": " + cells}
	c.Value, _ = strconv.Atoi(sum) // "?" is none
	for _, name := range aCell().FindAllStringSubmatch(cells, -1) {
		row, _ := strconv.Atoi(name[1])
		column, _ := strconv.Atoi(name[2])
		if min(row, column) < 1 || max(row, column) > puzzle.MaxSize {
			s.refuse(at, board.CageCells, c.text)
			return
		}
		c.Cells = append(c.Cells, puzzle.CellAt(row, column))
	}
	s.cages = append(s.cages, c)
}

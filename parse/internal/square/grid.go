package square

import (
	"slices"
	"strconv"
	"strings"

	"github.com/sudokubot/sudokubot/parse/internal/board"
)

// This file reads boards that are written a row to a line.

// counts reports whether tokens run 1, 2, 3 or 0, 1, 2 or A, B, C.
func counts(tokens []token) bool {
	for _, alphabet := range []string{fromOne, fromZero, letters} {
		ok := len(tokens) <= len(alphabet)
		for i := 0; ok && i < len(tokens); i++ {
			number := strings.Index(fromZero, alphabet[:1]) + i
			ok = strings.EqualFold(tokens[i].text, alphabet[i:i+1]) || alphabet != letters && tokens[i].text == strconv.Itoa(number)
		}
		if ok {
			return true
		}
	}
	return false
}

// unlabelled takes a header and the rows' labels off one grid.
func unlabelled(rows []row) []row {
	if slices.Contains(sides, len(rows)-1) {
		header := intoCells(without(rows[:1], func(t token) bool { return t.text == "" }))
		if len(header) == 1 && len(header[0].tokens) == len(rows)-1 && counts(header[0].tokens) {
			rows = rows[1:]
		}
	}
	var labels []token
	rest := slices.Clone(rows)
	for i, r := range rows {
		labels, rest[i].tokens = append(labels, r.tokens[0]), r.tokens[1:]
	}
	eightRowsOfNine := len(rows) == board.Side-1 && !mayBeWord(labels[0].text)
	if !eightRowsOfNine && counts(labels) && usualWidth(intoCells(rest)) == len(rows) {
		return rest
	}
	return rows
}

// readGrids reads rows of cells as one grid or several. All must be plain.
func readGrids(rows []row) (findings []board.Finding) {
	side := usualWidth(rows)
	if !slices.Contains(sides, side) {
		return nil
	}
	for len(rows) > 0 {
		n := len(rows)
		gap := slices.IndexFunc(rows[min(n, side-1):min(n, side+2)], func(r row) bool { return r.afterGap })
		if n%side == 0 {
			n = side
		} else if gap >= 0 {
			n = side - 1 + gap
		}
		found := readGrid(rows[:n], side)
		if found == nil {
			return nil
		}
		findings, rows = append(findings, found...), rows[n:]
	}
	return findings
}

func readGrid(rows []row, side int) []board.Finding {
	const mostSlips = 2
	uneven := slices.DeleteFunc(slices.Clone(rows), func(r row) bool { return len(r.tokens) == side })
	spareRows := 1
	if side > board.Side {
		spareRows = mostSlips
	}
	nineRows := len(rows) == board.Side
	if nineRows || !near(len(rows), side, spareRows) || 2*len(uneven) > len(rows) {
		return nil
	}
	read := spell(joined(rows), side)
	square := len(uneven) == 0 && len(rows) == side
	loneSlip := square && len(read.bad) <= mostSlips && len(read.bad) < read.filled
	if !read.isPlain() && !loneSlip || !square && read.filled == 0 {
		return nil
	}
	for i, r := range rows[:min(len(rows), side)] {
		if len(r.tokens) != side {
			return []board.Finding{r.Complain(board.Fault{Cause: board.RowLength, Side: side, Row: i + 1, Count: len(r.tokens)})}
		}
	}
	if !square { // no one line is at fault, so none is shown
		return []board.Finding{board.Place{Line: rows[0].Line}.Complain(board.Fault{Cause: board.RowCount, Side: side, Count: len(rows)})}
	}
	if rows[0].mayStartWithNumber() && !rows[1].inProse() {
		return ambiguous(rows[0])
	}
	return []board.Finding{read.finding(func(row int) board.Place { return rows[row].Place })}
}

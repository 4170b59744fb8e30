// Package loose reads boards in text that does not say how it is written.
// Once folded (package text), such text follows this grammar:
//
//	blank     = "." | "0" | "_" | "-" | "*" | "x" | "X" | "?" .
//	character = digit | "+" digit | blank .
//	cell      = character | "u" digit | marks | "null" | "-1" | nothing between two delimiters .
//	marks     = two or more different digits .
//	separator = space | "," | ";" | "&" | "|" | "!" | "/" | ":" | quote .
//	row       = [ label ] ( nine characters, parted anyhow | nine cells, each parted ) [ label ] .
//	label     = a row's number or letter, a bullet or another sign, alike in every row .
//	rule      = a run of "-", "=" or "_" with corners and crossings, and perhaps a remark .
//	frame     = rule | blank line | empty row | bracket | title | a header that counts the columns .
//	grid      = { frame } row { { frame } row } { frame }, with nine rows .
//	line      = 81 characters or cells, in even groups if in any, perhaps wrapped .
//
// Three layouts go by position instead: a space for a blank (aligned.go), a cell
// three lines tall (tall.go), and a table that lost its line ends (unflatten.go).
//
// Anything else is a word. Words and brackets cut a line into stretches (lexer.go).
// A stretch that is a whole line is read at once (line.go). Others wait in a run
// until prose ends it (run.go), and are then parted into grids (several.go),
// stripped of their frames (edges.go) and cut into cells in each way that could
// be meant (grid.go). Two ways that give different boards are ambiguous.
//
// What may not have been meant as a board carries a [board.Doubt]. The caller picks.
package loose

import "github.com/sudokubot/sudokubot/parse/internal/board"

const (
	side  = board.Side
	whole = board.Cells
)

// How far something may be from a row or a board, and still be taken for one.
const (
	longestLabel   = 2               // characters, as in "1." or "r1"
	fewestInRow    = 4               // cells; fewer are a crumb, such as a number in a sentence
	nearlyARow     = side - 2        // cells that are a row even among words
	framedRow      = side + 2        // characters in a row with bars between its boxes
	widestRow      = side + 4        // cells; several longer lines are a wrapped board
	mostRows       = side/2 + 1      // rows that make more than half a grid
	fewestInLine   = 20              // cells; fewer are a date or a phone number
	halfABoard     = whole / 2       // cells that are no row, even alone
	mostOfABoard   = mostRows * side // cells that are a board even among words
	fewestSeparate = 60              // tokens that are a cell each, not groups of cells
	nearlyABoard   = whole - 3       // characters in one token
	manyCells      = 1000            // more than any board has; beyond it, cells are counted and not kept
)

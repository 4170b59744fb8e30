// Package loose reads boards in text that does not say how it is written.
// Once folded (package text), such text follows this grammar:
//
//	blank     = "." | "0" | "_" | "-" | "*" | "x" | "X" | "?" .
//	character = symbol | "+" digit | blank .                          cellsByCharacter
//	cell      = character | "u" digit | marks | number | "null" | "-1"
//	          | nothing between two delimiters .                      cellsByToken
//	separator = space | "," | ";" | "&" | "|" | "!" | "/" | ":" | quote .  lexer.separate
//	rule      = "-", "=" or "_", with corners and crossings .         ruleLength
//	row       = side characters, parted anyhow | side cells, parted . shape.cellsOfRow
//	label     = a row's number or letter, or a bullet, in every row . grid.dropLabels
//	header    = the columns, counted .                                isHeader
//	frame     = rule | blank line | empty row | title | header .      shape.newGrid
//	grid      = side times ( { frame } [ label ] row [ label ] ) .    grid.read
//	grids     = grid { grid } .                                       shape.readGrids
//	line      = side² characters or cells, in even groups if in any . readLine, readSidedLine
//	column    = side² lines of one cell .                             columnOf
//	block     = grids | line { line } | column .                      readBlock, readClassic
//	run       = [ numbers ] { block } .                               readRun
//
// Each production is followed by the function that reads it. Marks are two or more
// different digits. Only a 9×9 board in digits has them, or the three layouts that go
// by position: a space for a blank (aligned.go), a cell three lines tall (tall.go),
// and a table that lost its line ends (unflatten.go).
//
// Anything else is a word. Each line is lexed once: words and brackets cut it into
// stretches (lexer.go), and its groups tell letters from words (letters.go). A stretch
// that is a whole 9×9 line is read at once (line.go). Others wait in a run until prose
// ends it. The run's shape then gives the side (side.go), and its rows are parted into
// grids (several.go), stripped of their frames (edges.go) and cut into cells in each
// way that could be meant (grid.go). Two ways that give different boards are
// ambiguous. Last, the symbols give the alphabet (spelt.go).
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
	longestLabel    = 2               // characters, as in "1." or "r1"
	fewestInRow     = 4               // cells; fewer are a crumb, such as a number in a sentence
	nearlyARow      = side - 2        // cells that are a row even among words
	framedRow       = side + 2        // characters in a row with bars between its boxes
	widestRow       = side + 4        // cells; several longer lines are a wrapped board
	mostRows        = side/2 + 1      // rows that make more than half a grid
	fewestInLine    = 20              // cells; fewer are a date or a phone number
	halfABoard      = whole / 2       // cells that are no row, even alone
	mostOfABoard    = mostRows * side // cells that are a board even among words
	fewestSeparate  = 60              // tokens that are a cell each, not groups of cells
	nearlyABoard    = whole - 3       // characters in one token
	smallest        = 16              // cells in a board
	fewestClues     = 4               // that a puzzle of any side has
	mostSlips       = 2               // in a board whose side is still plain
	widestOfAnySide = 25              // cells; a longer line is a board, or part of a wrapped one
	manyCells       = 1000            // more than any board has; beyond it, cells are counted and not kept
)

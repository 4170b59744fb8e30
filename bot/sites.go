package bot

import (
	"strings"

	"github.com/bwmarrin/discordgo"

	"github.com/sudokubot/sudokubot/sudoku"
)

// siteLinks are buttons that open a puzzle on other sites.
func siteLinks(givens sudoku.Board) (buttons []discordgo.MessageComponent) {
	digits := strings.ReplaceAll(givens.String(), ".", "0")
	for _, site := range [][2]string{
		{"SudokuPad", "https://sudokupad.app/scf" + digits},
		{"sudoku.coach", "https://sudoku.coach/en/play/" + digits},
		{"Sudoku Exchange", "https://sudokuexchange.com/play/?s=" + digits},
		{"SudokuWiki", "https://www.sudokuwiki.org/sudoku.htm?bd=" + digits},
	} {
		buttons = append(buttons, discordgo.Button{Style: discordgo.LinkButton, Label: site[0], URL: site[1]})
	}
	return buttons
}

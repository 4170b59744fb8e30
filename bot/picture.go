package bot

import (
	"bytes"

	"github.com/sudokubot/sudokubot/internal/discord"
	"github.com/sudokubot/sudokubot/render"
	"github.com/sudokubot/sudokubot/sudoku"
)

// picture draws a board, with its conflicts and further marks.
func (req request) picture(board sudoku.Board, marks render.Marks) *discord.Picture {
	marks.Conflicts = board.Conflicts()
	var file bytes.Buffer
	if err := render.PNG(&file, board, marks); err != nil {
		panic(err) // a buffer cannot fail, so the marks are wrong: a bug, which costs this one reply
	}
	return &discord.Picture{PNG: file.Bytes(), AltText: req.AltText(board, discord.MaxAltText)}
}

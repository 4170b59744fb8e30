package bot

import (
	"context"
	"strings"

	"github.com/sudokubot/sudokubot/internal/discord"
	"github.com/sudokubot/sudokubot/parse"
)

const boardToTry = "83..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79"

func readingToTry() parse.Reading {
	reading, _ := parse.First(boardToTry) // a test checks it
	return reading
}

func (*Bot) help(_ context.Context, req request) (reply, error) {
	parts := []string{req.Say("help.rules"), req.Say("help.check"), req.Say("help.learn"), req.Say("help.play"), lines(req.Say("help.try"), inlineCode(boardToTry))}
	return reply{post: discord.Post{
		Content: strings.Join(parts, "\n\n"),
		Rows:    row(primary(req.button("button.try", lookAction.with(pack(readingToTry()))))),
		Private: true,
	}}, nil
}

package bot

import (
	"context"

	"github.com/sudokubot/sudokubot/internal/discord"
	"github.com/sudokubot/sudokubot/parse"
)

const boardToTry = "83..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79"

func (*Bot) help(_ context.Context, req request) (reply, error) {
	reading, err := parse.First(boardToTry)
	return reply{post: discord.Post{
		Content: req.Say("help.rules") + "\n\n" + req.Say("help.check") + "\n\n" + lines(req.Say("help.try"), inlineCode(boardToTry)),
		Rows:    row(primary(req.button("button.try", lookAction.with(pack(reading))))),
		Private: true,
	}}, err
}

package bot

import (
	"context"

	"github.com/bwmarrin/discordgo"

	"github.com/sudokubot/sudokubot/internal/discord"
)

const confirmed, declined = "yes", "no"

func (*Bot) askToForget(_ context.Context, req request) (reply, error) {
	confirm := req.button("button.forget", forgetAction.with(confirmed))
	confirm.Style = discordgo.DangerButton
	return reply{post: discord.Post{
		Content: req.Say("forget.ask"), Rows: row(confirm, req.button("button.keep", forgetAction.with(declined))), Private: true,
	}}, nil
}

func (b *Bot) forget(ctx context.Context, req request) (reply, error) {
	if req.arg(0) != confirmed {
		return reply{post: discord.Post{Content: req.Say("forget.kept"), Private: true}, update: true}, nil
	}
	err := b.games.Forget(ctx, req.action().User)
	return reply{post: discord.Post{Content: req.Say("forget.done"), Private: true}, update: true}, err
}

package checks

import (
	"context"

	"github.com/bwmarrin/discordgo"

	"github.com/sudokubot/sudokubot/bot/internal/ui"
	"github.com/sudokubot/sudokubot/internal/discord"
	"github.com/sudokubot/sudokubot/internal/explain/msg"
	"github.com/sudokubot/sudokubot/internal/intake"
	"github.com/sudokubot/sudokubot/sudoku/puzzle"
)

func refuseFault(req ui.Request, j job, f *intake.Fault) *ui.Refusal {
	if f.Puzzle != nil { // the draft may not hold the link that it is an attempt at
		j = j.fixing(f.Puzzle)
	}
	return &ui.Refusal{Post: withBoardDraft(req, j, discord.Post{Content: req.Unreadable(f.Err, f.Text)}, ui.Draft{Text: f.Text, Line: f.Err.Line, Button: msg.ButtonFix}), Cause: f.Err.Cause}
}

func refuseDraft(req ui.Request, j job, why, typed string) *ui.Refusal {
	return &ui.Refusal{Post: withBoardDraft(req, j, discord.Post{Content: why}, ui.Draft{Text: typed, Button: msg.ButtonFix})}
}

func withFix(req ui.Request, j job, post discord.Post, p *puzzle.Position) discord.Post {
	return withBoardDraft(req, j.fixing(p), post, ui.Draft{Text: intake.Editable(p), Button: msg.ButtonFix})
}

func withBoardDraft(req ui.Request, j job, post discord.Post, d ui.Draft) discord.Post {
	if !ui.CanBeDraft(d.Text) {
		d = ui.Draft{Button: msg.ButtonPaste}
	}
	if j.asksRules {
		d.Button = msg.ButtonRetry
	}
	// The retry's button is on the private refusal, which only a private result may replace.
	if (j.Update || j.Origin != "") && req.FromPublicMessage() {
		j.Origin = req.ID
	}
	j.Update = j.Private
	post = ui.WithDraft(req, post, d, retryAction.With(retryID{j.id(), j.mistyped}))
	if j.title != "" {
		if len(post.Embeds) == 0 {
			post.Embeds = []*discordgo.MessageEmbed{{}}
		}
		post.Embeds[0].Footer = &discordgo.MessageEmbedFooter{Text: j.title} // plain text there
	}
	if j.Before == "" || j.carried == "" {
		return post
	}
	// The retry needs the notes and rules of the board that is being fixed. Without them, it can still name the rules.
	post.WithoutURL = new(post)
	post.Embeds = req.Carrier(j.carried)
	for _, shown := range post.WithoutURL.Embeds { // its title would turn into a link
		post.Embeds[0].Description, post.Embeds[0].Footer = shown.Description, shown.Footer
	}
	return post
}

// KeepTyped adds the board that a request's user typed to an error that is no fault of the text.
func KeepTyped(req ui.Request, post discord.Post) discord.Post {
	if typed := req.Option("board") + req.Field(boardBox); typed != "" {
		return withBoardDraft(req, jobOf(req), post, ui.Draft{Text: typed, Button: msg.ButtonRetry})
	}
	return post
}

func (*Service) retry(_ context.Context, req ui.Request, id retryID) (ui.Reply, error) {
	j := id.job()
	text, title := ui.DraftOf(req.Message)
	j.title, j.mistyped = title, id.MistypedRules
	return boardModal(req, j, text), nil
}

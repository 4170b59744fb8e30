package ui

import (
	"strings"
	"unicode/utf8"

	"github.com/bwmarrin/discordgo"

	"github.com/sudokubot/sudokubot/internal/discord"
	"github.com/sudokubot/sudokubot/internal/dispatch"
	"github.com/sudokubot/sudokubot/internal/explain/msg"
)

// Nobody types anything twice: a refusal shows what was typed in an embed, and
// its button reads that back. So a draft needs no storage, and outlives a restart.

// A Draft is text for another try.
type Draft struct {
	Text   string
	Line   int // if the text is too long, the part round this line is kept
	Button msg.Key
}

// CanBeDraft reports whether a text box could give text back.
func CanBeDraft(text string) bool {
	return utf8.ValidString(text) && !strings.ContainsRune(text, 0) && strings.TrimSpace(text) != ""
}

// WithDraft adds a draft and its button to a post.
func WithDraft(req Request, post discord.Post, d Draft, retry dispatch.CustomID) discord.Post {
	const linesBefore = 20 // the tallest grid
	text, title := d.Text, req.Say(msg.DraftTitle)
	if discord.Length(text) > discord.MaxTextBox {
		for range d.Line - 1 - linesBefore {
			_, text, _ = strings.Cut(text, "\n")
		}
		text, title = discord.Cut(text, discord.MaxTextBox), req.Say(msg.DraftPart)
		if strings.Contains(text, "\n") {
			text = text[:strings.LastIndexByte(text, '\n')]
		}
	}
	if text != "" {
		post.Embeds = []*discordgo.MessageEmbed{{Title: title, Description: CodeBlock(text)}}
	}
	post.Rows = append(Row(Primary(req.Button(d.Button, retry))), post.Rows...)
	return post
}

// DraftOf reads a draft back from its message.
func DraftOf(m *discord.Message) (text, title string) {
	if m == nil || len(m.Embeds) == 0 {
		return "", ""
	}
	isOnlyATitle := m.Embeds[0].Description == "" && m.Embeds[0].URL == "" // of a file, which cannot be kept
	if !isOnlyATitle && !strings.HasPrefix(m.Embeds[0].Description, Backtick) {
		return "", ""
	}
	if footer := m.Embeds[0].Footer; footer != nil {
		title = footer.Text
	}
	return fromCodeBlock(m.Embeds[0].Description), title
}

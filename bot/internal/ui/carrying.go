package ui

import (
	"slices"

	"github.com/bwmarrin/discordgo"

	"github.com/sudokubot/sudokubot/internal/carry"
	"github.com/sudokubot/sudokubot/internal/discord"
	"github.com/sudokubot/sudokubot/internal/explain/msg"
	"github.com/sudokubot/sudokubot/sudoku/puzzle"
)

// URLOn returns the URL in which a message carries its boards, or "".
func URLOn(m *discord.Message) carry.URL {
	if m == nil || len(m.Embeds) == 0 || !carry.URL(m.Embeds[0].URL).Ours() {
		return ""
	}
	return carry.URL(m.Embeds[0].URL)
}

// PositionOn finds the position that a reference on a message stands for.
func PositionOn(m *discord.Message, ref carry.Ref) (puzzle.Position, error) {
	return ref.Find(URLOn(m))
}

// Carrying returns a post that carries the position that it shows.
func (req Request) Carrying(post discord.Post, p *puzzle.Position) discord.Post {
	return req.CarryingAll(post, carry.CargoOf(p))
}

// CarryingAll gives a post the embed that holds its boards. The post loses the controls whose
// boards that lacks, and where Discord refuses the embed, all that need it.
func (req Request) CarryingAll(post discord.Post, cargo *carry.Cargo) discord.Post {
	without := post
	without.Rows = controlsFor(post.Rows, nil)
	if cargo.URL == "" {
		return without
	}
	post.Rows, post.WithoutURL = controlsFor(post.Rows, cargo.Boards), &without
	post.Embeds = req.Carrier(cargo.URL)
	return post
}

// Carrier returns the embed that holds a URL.
func (req Request) Carrier(url carry.URL) []*discordgo.MessageEmbed {
	return []*discordgo.MessageEmbed{{URL: string(url), Footer: &discordgo.MessageEmbedFooter{Text: req.Say(msg.NoteCarried)}}}
}

// controlsFor returns the buttons and options that can find their board in a message with these.
func controlsFor(rows []discordgo.ActionsRow, boards carry.Boards) (kept []discordgo.ActionsRow) {
	_, hasShown := boards[carry.Shown]
	isLost := func(option discordgo.SelectMenuOption) bool {
		_, _, err := carry.Option(option.Value).Find(boards)
		return err != nil
	}
	for _, each := range rows {
		var controls []discordgo.MessageComponent
		for _, control := range each.Components {
			switch c := control.(type) {
			case discordgo.Button:
				if hasShown || !RefIn(c.CustomID).NeedsURL() {
					controls = append(controls, c)
				}
			case discordgo.SelectMenu:
				c.Options = slices.DeleteFunc(slices.Clone(c.Options), isLost)
				if len(c.Options) > 0 {
					controls = append(controls, c)
				}
			}
		}
		kept = append(kept, Row(controls...)...)
	}
	return kept
}

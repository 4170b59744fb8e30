package bot

import (
	"cmp"
	"slices"

	"github.com/bwmarrin/discordgo"

	"github.com/sudokubot/sudokubot/internal/carry"
	"github.com/sudokubot/sudokubot/internal/discord"
	"github.com/sudokubot/sudokubot/internal/explain/msg"
	"github.com/sudokubot/sudokubot/sudoku/puzzle"
)

// urlOn returns the URL in which a message carries its boards, or "".
func urlOn(m *discord.Message) carry.URL {
	if m == nil || len(m.Embeds) == 0 || !carry.URL(m.Embeds[0].URL).Ours() {
		return ""
	}
	return carry.URL(m.Embeds[0].URL)
}

// positionOn finds the position that a reference on a message stands for.
func positionOn(m *discord.Message, ref carry.Ref) (puzzle.Position, error) {
	return ref.Find(urlOn(m))
}

// carrying returns a post that carries the position that it shows.
func (req request) carrying(post discord.Post, p *puzzle.Position) discord.Post {
	boards := carry.Boards{}
	boards.Add(carry.Shown, *p)
	return req.carryingAll(post, boards)
}

// carryingAll gives a post the embed that holds its boards. The post loses the controls whose
// boards that lacks, and where Discord refuses the embed, all that need it.
func (req request) carryingAll(post discord.Post, boards carry.Boards) discord.Post {
	without := post
	without.Rows = controlsFor(post.Rows, nil)
	if len(boards) == 0 {
		return without
	}
	post.Rows, post.WithoutURL = controlsFor(post.Rows, boards), &without
	post.Embeds = req.carrier(boards.URL())
	return post
}

func (req request) carrier(url carry.URL) []*discordgo.MessageEmbed {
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
				if hasShown || !refIn(c.CustomID).NeedsURL() {
					controls = append(controls, c)
				}
			case discordgo.SelectMenu:
				c.Options = slices.DeleteFunc(slices.Clone(c.Options), isLost)
				if len(c.Options) > 0 {
					controls = append(controls, c)
				}
			}
		}
		kept = append(kept, row(controls...)...)
	}
	return kept
}

// refIn returns the board that a custom ID holds, or "".
func refIn(customID string) carry.Ref {
	fix, _ := fixAction.Read(customID)
	look, _ := lookAction.Read(customID)
	hint, _ := hintAction.Read(customID)
	stage, _ := stageAction.Read(customID)
	givens, _ := givensAction.Read(customID)
	return cmp.Or(fix.Board, look.Board, hint.Board, stage.Board, givens.Board)
}

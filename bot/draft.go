package bot

import (
	"context"
	"strings"
	"unicode/utf8"

	"github.com/bwmarrin/discordgo"

	"github.com/sudokubot/sudokubot/internal/discord"
	"github.com/sudokubot/sudokubot/internal/dispatch"
	"github.com/sudokubot/sudokubot/internal/explain/msg"
	"github.com/sudokubot/sudokubot/internal/intake"
	"github.com/sudokubot/sudokubot/parse"
)

// Nobody types anything twice: a refusal shows what was typed in an embed, and
// its button reads that back. So a draft needs no storage, and outlives a restart.

func refuseFault(req request, j job, f *intake.Fault) *refusal {
	if f.Puzzle != nil { // the draft may not hold the link that it is an attempt at
		j = j.fixing(f.Puzzle)
	}
	return &refusal{withBoardDraft(req, j, discord.Post{Content: req.unreadable(f.Err, f.Text)}, draft{f.Text, f.Err.Line, msg.ButtonFix}), f.Err.Cause}
}

func refuseDraft(req request, j job, why, typed string) *refusal {
	return &refusal{post: withBoardDraft(req, j, discord.Post{Content: why}, draft{text: typed, button: msg.ButtonFix})}
}

// unreadable quotes the line at fault, unless the draft below it is that one line.
func (req request) unreadable(err *parse.Error, typed string) string {
	typed = strings.TrimSpace(typed)
	shownAsDraft := !strings.Contains(typed, "\n") && canBeDraft(typed) && discord.Length(typed) <= discord.MaxTextBox
	if err.Excerpt == "" || shownAsDraft {
		return req.Unreadable(err, inlineCode)
	}
	return lines(req.Unreadable(err, inlineCode), req.Line(err), codeBlock(err.Excerpt))
}

// A draft is text for another try.
type draft struct {
	text   string
	line   int // if the text is too long, the part round this line is kept
	button msg.Key
}

func canBeDraft(text string) bool {
	return utf8.ValidString(text) && !strings.ContainsRune(text, 0) && strings.TrimSpace(text) != ""
}

func withBoardDraft(req request, j job, post discord.Post, d draft) discord.Post {
	if !canBeDraft(d.text) {
		d = draft{button: msg.ButtonPaste}
	}
	// The retry's button is on the private refusal, which only a private result may replace.
	if j.Update || j.Origin != "" {
		j.Origin = req.originFor(j.Origin)
	}
	j.Update = j.Private
	post = withDraft(req, post, d, retryAction.With(j.id()))
	if j.title != "" && len(post.Embeds) > 0 {
		post.Embeds[0].Footer = &discordgo.MessageEmbedFooter{Text: j.title} // plain text there
	}
	if j.Before == "" || j.carried == "" {
		return post
	}
	// The retry needs the notes and rules of the board that is being fixed. Without them, it can still name the rules.
	post.WithoutURL = new(post)
	post.Embeds = req.carrier(j.carried)
	for _, shown := range post.WithoutURL.Embeds { // its title would turn into a link
		post.Embeds[0].Description, post.Embeds[0].Footer = shown.Description, shown.Footer
	}
	return post
}

func withDraft(req request, post discord.Post, d draft, retry dispatch.CustomID) discord.Post {
	const linesBefore = 20 // the tallest grid
	text, title := d.text, req.Say(msg.DraftTitle)
	if discord.Length(text) > discord.MaxTextBox {
		for range d.line - 1 - linesBefore {
			_, text, _ = strings.Cut(text, "\n")
		}
		text, title = discord.Cut(text, discord.MaxTextBox), req.Say(msg.DraftPart)
		if strings.Contains(text, "\n") {
			text = text[:strings.LastIndexByte(text, '\n')]
		}
	}
	if text != "" {
		post.Embeds = []*discordgo.MessageEmbed{{Title: title, Description: codeBlock(text)}}
	}
	post.Rows = append(row(primary(req.button(d.button, retry))), post.Rows...)
	return post
}

// keepTyped adds what a request's user typed to an error that is no fault of the text.
func keepTyped(req request, post discord.Post) discord.Post {
	if req.Field(movesBox) != "" {
		return withMovesDraft(req, post)
	}
	if typed := req.Option("board") + req.Field(boardBox); typed != "" {
		return withBoardDraft(req, jobOf(req), post, draft{text: typed, button: msg.ButtonRetry})
	}
	return post
}

// draftOf reads a draft back from its message.
func draftOf(m *discord.Message) (text, title string) {
	if m == nil || len(m.Embeds) == 0 || m.Embeds[0].Description == "" {
		return "", ""
	}
	if footer := m.Embeds[0].Footer; footer != nil {
		title = footer.Text
	}
	return fromCodeBlock(m.Embeds[0].Description), title
}

func (*Bot) retry(_ context.Context, req request, id jobID) (reply, error) {
	j, text := id.job(), ""
	text, j.title = draftOf(req.Message)
	return boardModal(req, j, text), nil
}

// mayBeOrigin reports whether a request is a text box that was opened from a message
// which its refusal cannot stand in for: a public one, or a game's board.
func (req request) mayBeOrigin() bool {
	fromMessage := req.Type == discordgo.InteractionModalSubmit && req.Message != nil
	return fromMessage && (!req.Message.Private() || showsPlay(req.Message))
}

// originFor returns the origin that a retry of this request should name.
func (req request) originFor(earlier discord.ID) discord.ID {
	if req.mayBeOrigin() {
		return req.ID
	}
	return earlier
}

package bot

import (
	"strings"
	"unicode"

	"github.com/sudokubot/sudokubot/internal/discord"
	"github.com/sudokubot/sudokubot/internal/explain/msg"
	"github.com/sudokubot/sudokubot/internal/game"
)

// Users' text is only ever shown as code, where Discord renders no markdown,
// mention or link. A backtick would end the code, so a look-alike stands in.
const backtick, lookAlike = "`", "ˋ"

func inlineCode(text string) string { return "`" + strings.ReplaceAll(text, backtick, lookAlike) + "`" }

func codeBlock(text string) string {
	return "```\n" + strings.ReplaceAll(text, backtick, lookAlike) + "\n```"
}

func fromCodeBlock(block string) string {
	return strings.ReplaceAll(strings.TrimSuffix(strings.TrimPrefix(block, "```\n"), "\n```"), lookAlike, backtick)
}

// smallPrint starts a line in small grey letters.
const smallPrint = "-# "

func bold(text string) string { return "**" + text + "**" }

func heading(text string) string { return "### " + text }

func spoiler(text string) string { return "||" + text + "||" }

// spoilers hides each line by itself, since a spoiler does not reach across a list.
func spoilers(text string) (hidden string) {
	for line := range strings.Lines(text) {
		hidden = lines(hidden, spoiler(strings.TrimPrefix(strings.TrimSuffix(line, "\n"), "- ")))
	}
	return hidden
}

// lines joins the parts that are not empty.
func lines(parts ...string) string {
	var text strings.Builder
	for _, part := range parts {
		if part != "" && text.Len() > 0 {
			text.WriteByte('\n')
		}
		text.WriteString(part)
	}
	return text.String()
}

func bullets(items []string) string {
	if len(items) == 0 {
		return ""
	}
	return "- " + strings.Join(items, "\n- ")
}

// oneLine keeps a title from breaking out of its line, or turning the text round it about.
func oneLine(title string) string {
	visible := func(r rune) bool {
		return unicode.In(r, unicode.L, unicode.N, unicode.P, unicode.S) && !unicode.Is(unicode.Other_Default_Ignorable_Code_Point, r)
	}
	if !strings.ContainsFunc(title, visible) {
		return ""
	}
	words := strings.FieldsFunc(title, func(r rune) bool { return unicode.IsSpace(r) || unicode.In(r, unicode.Cc, unicode.Bidi_Control) })
	return discord.Cut(strings.Join(words, " "), maxTitle)
}

const maxName = 32

// name shows a player as text, since most readers would see a silent mention as
// "@unknown-user". Only games from before names were kept have nothing better than that.
func (req request) name(user game.UserID, name game.Name) string {
	switch {
	case name != "":
		return inlineCode(string(name))
	case user == "":
		return req.Say(msg.PlaySomeone)
	}
	return "<@" + string(user) + ">"
}

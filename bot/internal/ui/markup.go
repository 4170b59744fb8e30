package ui

import (
	"strings"
	"unicode"

	"github.com/sudokubot/sudokubot/internal/discord"
)

// Backtick would end a piece of code, so lookAlike stands in for it there.
const Backtick, lookAlike = "`", "ˋ"

// InlineCode shows users' text, which is only ever shown as code: there Discord renders no markdown, mention or link.
func InlineCode(text string) string { return "`" + strings.ReplaceAll(text, Backtick, lookAlike) + "`" }

// CodeBlock is InlineCode for several lines.
func CodeBlock(text string) string {
	return "```\n" + strings.ReplaceAll(text, Backtick, lookAlike) + "\n```"
}

func fromCodeBlock(block string) string {
	return strings.ReplaceAll(strings.TrimSuffix(strings.TrimPrefix(block, "```\n"), "\n```"), lookAlike, Backtick)
}

// SmallPrint starts a line in small grey letters.
const SmallPrint = "-# "

// Bold is for a verdict or a title.
func Bold(text string) string { return "**" + text + "**" }

// Heading starts a part of a message.
func Heading(text string) string { return "### " + text }

// Spoiler hides one line until it is tapped.
func Spoiler(text string) string { return "||" + text + "||" }

// Spoilers hides each line by itself, since a spoiler does not reach across a list.
func Spoilers(text string) (hidden string) {
	for line := range strings.Lines(text) {
		hidden = Lines(hidden, Spoiler(strings.TrimPrefix(strings.TrimSuffix(line, "\n"), "- ")))
	}
	return hidden
}

// Lines joins the parts that are not empty.
func Lines(parts ...string) string {
	var text strings.Builder
	for _, part := range parts {
		if part != "" && text.Len() > 0 {
			text.WriteByte('\n')
		}
		text.WriteString(part)
	}
	return text.String()
}

// Bullets returns a list, or "" for no items.
func Bullets(items []string) string {
	if len(items) == 0 {
		return ""
	}
	return "- " + strings.Join(items, "\n- ")
}

// OneLine keeps a title from breaking out of its line, or turning the text round it about.
func OneLine(title string) string {
	visible := func(r rune) bool {
		return unicode.In(r, unicode.L, unicode.N, unicode.P, unicode.S) && !unicode.Is(unicode.Other_Default_Ignorable_Code_Point, r)
	}
	if !strings.ContainsFunc(title, visible) {
		return ""
	}
	words := strings.FieldsFunc(title, func(r rune) bool { return unicode.IsSpace(r) || unicode.In(r, unicode.Cc, unicode.Bidi_Control) })
	return discord.Cut(strings.Join(words, " "), MaxTitle)
}

// The longest title and the longest name that are shown.
const (
	MaxTitle = 80
	MaxName  = 32
)

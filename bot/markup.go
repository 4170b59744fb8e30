package bot

import (
	"bytes"
	"strings"
	"unicode"

	"github.com/sudokubot/sudokubot/internal/discord"
	"github.com/sudokubot/sudokubot/internal/explain/msg"
	"github.com/sudokubot/sudokubot/internal/game"
	"github.com/sudokubot/sudokubot/parse"
	"github.com/sudokubot/sudokubot/render"
	"github.com/sudokubot/sudokubot/sudoku"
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

// withConflicts puts as many of a board's conflicts between head and tail as a message has room for.
func (req request) withConflicts(head string, board sudoku.Board, tail string) string {
	const roomForANote = 80
	return lines(head, bullets(req.Conflicts(board.Conflicts(), discord.MaxContent-discord.Length(head+tail)-roomForANote)), tail)
}

// asRead shows a board as it was read, so that a misreading can be seen.
func (req request) asRead(reading parse.Reading) string {
	return lines(req.Notes(reading), inlineCode(reading.Board.String()))
}

// editable writes a board as it is easiest to change in a text box: nine rows of three threes.
func editable(board sudoku.Board) string {
	var text strings.Builder
	for c, d := range board {
		switch {
		case c == 0:
		case c%9 == 0:
			text.WriteByte('\n')
		case c%3 == 0:
			text.WriteByte(' ')
		}
		text.WriteString(d.String())
	}
	return text.String()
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

// picture draws a board, with its conflicts and further marks.
func (req request) picture(board sudoku.Board, marks render.Marks) *discord.Picture {
	marks.Conflicts = board.Conflicts()
	var file bytes.Buffer
	if err := render.PNG(&file, board, marks); err != nil {
		panic(err) // a buffer cannot fail, so the marks are wrong: a bug, which costs this one reply
	}
	return &discord.Picture{PNG: file.Bytes(), AltText: req.AltText(board, discord.MaxAltText), Excuse: smallPrint + req.Say(msg.NoteNoPicture)}
}

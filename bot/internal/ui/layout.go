package ui

import (
	"bytes"
	"fmt"
	"strings"

	"github.com/sudokubot/sudokubot/internal/discord"
	"github.com/sudokubot/sudokubot/internal/explain"
	"github.com/sudokubot/sudokubot/internal/explain/msg"
	"github.com/sudokubot/sudokubot/render"
	"github.com/sudokubot/sudokubot/sudoku/logic"
	"github.com/sudokubot/sudokubot/sudoku/puzzle"
)

// Post lays an answer out: its head in bold, its conflicts, its details, some last lines, and its picture.
func (req Request) Post(answer explain.Answer, last ...string) discord.Post {
	head, tail := req.Language.Paragraph(Bold(answer.Head), answer.Aside), Lines(Lines(answer.Details...), Lines(last...))
	content := Lines(head, tail)
	if !answer.ConflictsKnown {
		content = req.WithConflicts(head, &answer.Scene, tail)
	}
	return discord.Post{Content: content, Picture: req.Picture(&answer.Scene)}
}

// WithConflicts puts the first of a scene's conflicts between head and tail.
func (req Request) WithConflicts(head string, scene *render.Scene, tail string) string {
	const roomForNotes = 280 // Lines that are added afterwards
	return Lines(head, Bullets(req.Language.FirstConflicts(scene, discord.MaxContent-discord.Length(head+tail)-roomForNotes)), tail)
}

// Picture draws a scene, with its alt text.
func (req Request) Picture(scene *render.Scene) *discord.Picture {
	var file bytes.Buffer
	err := scene.PNG(&file)
	if err != nil {
		panic(err) // a buffer cannot fail, so the marks are wrong: a bug, which costs this one reply
	}
	return &discord.Picture{PNG: file.Bytes(), AltText: req.Language.AltText(scene, discord.MaxAltText), Excuse: SmallPrint + req.Say(msg.NoteNoPicture)}
}

// AsRead shows a board as it was read, so that a misreading can be seen.
func (req Request) AsRead(p *puzzle.Position) string {
	return Lines(req.Language.Notes(p), BoardLine(p))
}

// BoardLine is a board's digits in small print, or nothing if it has none.
func BoardLine(p *puzzle.Position) string {
	if p.Filled().Empty() {
		return ""
	}
	return SmallPrint + InlineCode(p.String())
}

// KeepDigits is for a post without a BoardLine. It ends the picture's alt text in the
// digits, where a check of the message finds them, and shows them if the picture is refused.
func KeepDigits(picture *discord.Picture, p *puzzle.Position) *discord.Picture {
	digits := InlineCode(p.String())
	picture.AltText = Lines(discord.Cut(picture.AltText, discord.MaxAltText-len(digits)-len("\n")), digits)
	picture.Excuse = Lines(picture.Excuse, BoardLine(p))
	return picture
}

// FitsAHint reports whether a hint has room for text.
func FitsAHint(text string) bool {
	const roomForTheRest = 250 // the title, a byline and spoiler marks
	return discord.Length(text) < discord.MaxContent-roomForTheRest
}

// Why is the reason for a step, its notation, and how to read its picture.
func Why(req Request, step logic.Deduction, scene *render.Scene) []string {
	details := []string{req.Language.Why(step)}
	for line := range strings.Lines(explain.Eureka(step)) {
		details = append(details, InlineCode(strings.TrimSpace(line)))
	}
	if legend := req.Language.Legend(scene); legend != "" && FitsAHint(Lines(details...)+legend) {
		details = append(details, SmallPrint+legend)
	}
	return details
}

// Dimensions writes a size as 9×9.
func Dimensions(size puzzle.Size) string { return fmt.Sprintf("%d×%[1]d", size) }

// PrivacyNote says so where a post that is meant for everyone is seen by one.
func (req Request) PrivacyNote(seenByOne bool) string {
	if !seenByOne {
		return ""
	}
	return req.Say(msg.NoteForcedPrivate)
}

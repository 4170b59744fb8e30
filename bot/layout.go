package bot

import (
	"bytes"

	"github.com/sudokubot/sudokubot/internal/discord"
	"github.com/sudokubot/sudokubot/internal/explain"
	"github.com/sudokubot/sudokubot/internal/explain/msg"
	"github.com/sudokubot/sudokubot/render"
	"github.com/sudokubot/sudokubot/sudoku/puzzle"
)

// post lays an answer out: its head in bold, its conflicts, its details, some last lines, and its picture.
func (req request) post(answer explain.Answer, last ...string) discord.Post {
	content := req.withConflicts(bold(answer.Head), &answer.Scene, lines(lines(answer.Details...), lines(last...)))
	return discord.Post{Content: content, Picture: req.picture(&answer.Scene)}
}

// withConflicts puts as many of a scene's conflicts between head and tail as a message has room for.
func (req request) withConflicts(head string, scene *render.Scene, tail string) string {
	const roomForNotes = 280 // lines that are added afterwards
	return lines(head, bullets(req.Conflicts(scene, discord.MaxContent-discord.Length(head+tail)-roomForNotes)), tail)
}

func (req request) picture(scene *render.Scene) *discord.Picture {
	var file bytes.Buffer
	err := scene.PNG(&file)
	if err != nil {
		panic(err) // a buffer cannot fail, so the marks are wrong: a bug, which costs this one reply
	}
	return &discord.Picture{PNG: file.Bytes(), AltText: req.AltText(scene, discord.MaxAltText), Excuse: smallPrint + req.Say(msg.NoteNoPicture)}
}

// asRead shows a board as it was read, so that a misreading can be seen.
func (req request) asRead(p *puzzle.Position) string {
	return lines(req.Notes(p), inlineCode(p.String()))
}

package bot

import (
	"github.com/sudokubot/sudokubot/internal/discord"
	"github.com/sudokubot/sudokubot/internal/explain"
	"github.com/sudokubot/sudokubot/internal/game"
	"github.com/sudokubot/sudokubot/render"
)

func postPuzzle(req request, note string, store func() (game.Puzzle, error)) (reply, error) {
	puzzle, err := store()
	if err != nil {
		return reply{}, err
	}
	byline, id := explain.Key("share.by"), string(puzzle.ID)
	if puzzle.SharedBy == "" {
		byline = "share.anonymous"
	}
	about := req.Say(byline, explain.Count(puzzle.Givens.Filled().Len()), explain.Args{"grade": req.Grade(puzzle.Grade), "user": req.name(puzzle.SharedBy, puzzle.SharerName)})
	return reply{post: discord.Post{
		Content: lines(bold(req.titleOf(puzzle)), about, note, inlineCode(puzzle.Givens.String()), req.privacyNote(req.ForcedPrivate())),
		Picture: req.picture(puzzle.Givens, render.Marks{}),
		Rows: append(row(
			primary(req.button("button.play", playAction.with(id, alone))),
			req.button("button.together", playAction.with(id, together)),
			req.button("button.results", resultsAction.with(id)),
		), row(siteLinks(puzzle.Givens)...)...),
	}}, nil
}

// privacyNote says so where a post that is meant for everyone is seen by one.
func (req request) privacyNote(seenByOne bool) string {
	if !seenByOne {
		return ""
	}
	return req.Say("note.forced-private")
}

func (req request) titleOf(puzzle game.Puzzle) string {
	switch {
	case puzzle.Day != "":
		return req.Say("title.daily", explain.Args{"day": string(puzzle.Day)})
	case puzzle.Title != "":
		return inlineCode(puzzle.Title)
	}
	return req.Say("title.untitled")
}

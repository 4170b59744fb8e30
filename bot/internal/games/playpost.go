package games

import (
	"fmt"
	"time"

	"github.com/bwmarrin/discordgo"

	"github.com/sudokubot/sudokubot/bot/internal/ui"
	"github.com/sudokubot/sudokubot/internal/discord"
	"github.com/sudokubot/sudokubot/internal/explain"
	"github.com/sudokubot/sudokubot/internal/explain/msg"
	"github.com/sudokubot/sudokubot/internal/game"
	"github.com/sudokubot/sudokubot/internal/report"
	"github.com/sudokubot/sudokubot/render"
	"github.com/sudokubot/sudokubot/sudoku/puzzle"
)

// A playView is what a pad and a public board both show. It never asks the
// solver: a wrong digit that breaks no rule is not given away.
type playView struct {
	head, status, players string
	scene                 render.Scene
	finished              bool
}

func viewOf(req ui.Request, play *game.Play, id playID) playView {
	r := report.Glance(play.Position())
	v := playView{head: ui.Bold(titleOf(req, play.Puzzle)) + " · " + levelOf(req, &play.Puzzle), scene: explain.Scene(&r)}
	v.scene.Prose = r.Prose || id.hasProse()
	v.head = ui.Lines(v.head, rulesLine(req, v.scene.Rules))
	if play.Key.Together() {
		v.players, v.scene.Teams = players(req, play.Shares())
	}
	finish, finished := play.Finish()
	v.finished = finished
	switch {
	case finished && finish.Pasted:
		v.status = ui.Bold(req.Say(msg.PlaySolvedPasted))
	case finished:
		v.status = ui.Bold(req.Say(msg.PlaySolved, finishArgs(req, finish)))
	case r.Valid(): // "valid" would be taken for "right so far"
		v.status, v.scene.Latest = req.Language.Paragraph(req.Say(msg.VerdictNoDuplicates), req.Language.Filled(&r)), play.LastMove()
	default:
		v.status, v.scene.Latest = req.Language.Verdict(&r), play.LastMove()
	}
	if !finished && play.Hints() > 0 {
		v.status = req.Language.Paragraph(v.status, req.Say(msg.PlayUsed, explain.Count(play.Hints())))
	}
	const mostBoxed = 9 // a pasted board would be all boxes
	if v.scene.Latest.Len() > mostBoxed {
		v.scene.Latest = puzzle.Cells{}
	}
	return v
}

// playerColours are those of render.Scene's Teams.
var playerColours = []string{"🟦", "🟩", "🟧", "🟪", "🟫"}

// players returns each player's colour and count, and the cells of each colour.
func players(req ui.Request, shares []game.Share) (text string, teams []puzzle.Cells) {
	const maxPlayers = 12
	teams = make([]puzzle.Cells, len(playerColours))
	for i, share := range shares {
		colour := int(share.Player) % len(playerColours)
		for _, digit := range share.Digits {
			teams[colour] = teams[colour].With(digit.Cell)
		}
		if i < maxPlayers {
			text = ui.Lines(text, req.Say(msg.PlayPlaced, explain.Count(len(share.Digits)), explain.Args{"colour": playerColours[colour], "user": nameOf(req, share.User, share.Name)}))
		}
	}
	if len(shares) > maxPlayers {
		text = ui.Lines(text, req.Say(msg.PlayMorePlayers, explain.Count(len(shares)-maxPlayers)))
	}
	return text, teams
}

func resultsRow(req ui.Request, play *game.Play) []discordgo.ActionsRow {
	return ui.Row(req.Button(msg.ButtonResults, resultsAction.With(resultsID{Puzzle: play.Key.Puzzle})))
}

// padPost is a player's own message. What changes from tap to tap is one last line, so that the keys stay under the thumb.
func padPost(req ui.Request, play *game.Play, pad padID) discord.Post {
	v, note := viewOf(req, play, pad.playID), req.PrivacyNote(play.Key.Together() && pad.Board == "" && req.ForcedPrivate())
	if v.finished {
		post := discord.Post{Content: ui.Lines(v.head, v.status, v.players), Picture: req.Picture(&v.scene), Rows: resultsRow(req, play), Private: true}
		return withRules(req, post, &v.scene.Position)
	}
	started := ui.SmallPrint + req.Say(msg.PlayStarted, explain.Args{"time": fmt.Sprintf("<t:%d:R>", play.Started.Unix())})
	prompt := pad.prompt(req, &v.scene)
	return withRules(req, discord.Post{
		Content: req.WithConflicts(ui.Lines(v.head, started, note, v.status), &v.scene, ui.Lines(v.players, prompt)),
		Picture: ui.KeepDigits(req.Picture(&v.scene), &v.scene.Position), Rows: pad.rows(req, play), Private: true,
	}, &v.scene.Position)
}

// boardPost is the public board of a shared play. Where that could spoil another's game, every digit is behind a spoiler.
func boardPost(req ui.Request, play *game.Play, id playID) discord.Post {
	v := viewOf(req, play, id)
	post := discord.Post{Picture: req.Picture(&v.scene), Rows: resultsRow(req, play)}
	head, digits := ui.Lines(v.head, v.status), ""
	if !v.finished {
		head = ui.Lines(v.head, req.Say(msg.PlayTogether), v.status)
		const roomForConflicts = 400
		digits = ui.Lines(ui.Bullets(req.Language.FirstConflicts(&v.scene, roomForConflicts)), replacedNote(req, play), ui.InlineCode(v.scene.String()))
		view := viewID{id.as(together), boardRef{Language: req.Language}}
		post.Rows = ui.Row(
			ui.Primary(req.Button(msg.ButtonPad, openPadAction.With(view))),
			movesButton(req, view, &play.Puzzle.Givens.Rules),
			req.Button(msg.ButtonUndo, undoAction.With(view)),
			req.Button(msg.ButtonHint, gameHintAction.With(gameHintID{viewID: view})),
		)
	}
	if play.Spoils {
		digits = ui.Lines(ui.Spoilers(digits), ui.SmallPrint+req.Say(msg.PlayHidden))
		post.Picture.Spoiler, post.Picture.AltText = true, req.Say(msg.AltIntro)
	}
	post.Content = ui.Lines(head, v.players, digits)
	return withRules(req, post, &v.scene.Position)
}

func replacedNote(req ui.Request, play *game.Play) string {
	const mostNamed = 9
	replaced := play.Replaced()
	if replaced.Empty() || replaced.Len() > mostNamed {
		return ""
	}
	return req.Say(msg.PlayReplaced, explain.Args{"cells": req.Language.Cells(replaced)})
}

func finishArgs(req ui.Request, f game.Finish) explain.Args {
	hints := req.Say(msg.PlayHints, explain.Count(f.Hints))
	if f.Hints == 0 {
		hints = req.Say(msg.PlayNoHints)
	}
	return explain.Args{"user": nameOf(req, f.User, f.Name), "grade": level(req, f.Size, f.Variant, f.Grade), "time": clock(f.Took()), "hints": hints}
}

// clock writes 4:05 or 1:04:05.
func clock(d time.Duration) string {
	seconds := int(d.Seconds())
	if d < time.Hour {
		return fmt.Sprintf("%d:%02d", seconds/60, seconds%60)
	}
	return fmt.Sprintf("%d:%02d:%02d", seconds/3600, seconds/60%60, seconds%60)
}

// nameOf shows a player as text, since most readers would see a silent mention as
// "@unknown-user". Only games from before names were kept have nothing better than that.
func nameOf(req ui.Request, user game.UserID, name game.Name) string {
	switch {
	case name != "":
		return ui.InlineCode(string(name))
	case user == "":
		return req.Say(msg.PlaySomeone)
	}
	return "<@" + string(user) + ">"
}

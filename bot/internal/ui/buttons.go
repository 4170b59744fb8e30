package ui

import (
	"cmp"
	"crypto/sha256"
	"encoding/base64"
	"strings"

	"github.com/bwmarrin/discordgo"

	"github.com/sudokubot/sudokubot/internal/carry"
	"github.com/sudokubot/sudokubot/internal/discord"
	"github.com/sudokubot/sudokubot/internal/dispatch"
	"github.com/sudokubot/sudokubot/internal/explain/msg"
	"github.com/sudokubot/sudokubot/internal/intake"
	"github.com/sudokubot/sudokubot/internal/report"
	"github.com/sudokubot/sudokubot/sudoku/puzzle"
)

// A BoardCommand is the name of a subcommand that takes a board, or givensCommand.
type BoardCommand string

// The commands that take a board.
const (
	CheckCommand BoardCommand = "check"
	HintCommand  BoardCommand = "hint"
	SolveCommand BoardCommand = "solve"
	ShareCommand BoardCommand = "share"
	// GivensCommand takes the puzzle of the board that is being mended.
	GivensCommand BoardCommand = "clues"
)

// The arguments of the buttons that hold a board. One feature may offer another's.
type (
	// A FixID opens a board for editing.
	FixID struct {
		Board   carry.Ref
		Author  discord.ID
		Command BoardCommand
		// Sender is whoever sent the board, where the Author checked it for them.
		Sender UserTag
	}
	// A LookID is a button's board. The menu of further boards has none, and what its options do not hold instead.
	LookID struct {
		Board carry.Ref
		intake.Counts
	}
	// A HintID is a stage of a board's hint.
	HintID struct {
		Board carry.Ref
		Stage report.Stage
		Flags string
		// Answers is the public message that the hint was asked from.
		Answers discord.ID
	}
	// A GivensID asks for a board's original puzzle.
	GivensID struct{ Board carry.Ref }
)

// A UserTag stands for a user in a custom ID that has no room for their ID.
type UserTag string

// TagOf returns a user's tag.
func TagOf(user discord.ID) UserTag {
	const bytes = 5
	sum := sha256.Sum256([]byte(user))
	return UserTag(base64.RawURLEncoding.EncodeToString(sum[:bytes]))
}

// Their actions.
const (
	FixAction       dispatch.Action[FixID]    = "fix"
	DiagonalsAction dispatch.Action[FixID]    = "diagonals"
	LookAction      dispatch.Action[LookID]   = "look"
	ConflictsAction dispatch.Action[LookID]   = "conflicts"
	HintAction      dispatch.Action[HintID]   = "hint"  // in a new message
	StageAction     dispatch.Action[HintID]   = "stage" // in place
	GivensAction    dispatch.Action[GivensID] = "givens"
)

// FixButton mends a board, and then runs a command on it.
func FixButton(req Request, p *puzzle.Position, command BoardCommand) discordgo.Button {
	return req.Button(msg.ButtonFix, FixAction.With(FixID{Board: carry.RefTo(p), Author: req.UserID(), Command: command}))
}

// HintButton opens a stage of a board's hint.
func HintButton(req Request, label msg.Key, p *puzzle.Position, s report.Stage) discordgo.Button {
	return req.Button(label, HintAction.With(HintID{Board: carry.RefTo(p), Stage: s}))
}

// RefIn returns the board that a custom ID holds, or "".
func RefIn(customID string) carry.Ref {
	fix, _ := FixAction.Read(customID)
	diagonals, _ := DiagonalsAction.Read(customID)
	look, _ := LookAction.Read(customID)
	conflicts, _ := ConflictsAction.Read(customID)
	hint, _ := HintAction.Read(customID)
	stage, _ := StageAction.Read(customID)
	givens, _ := GivensAction.Read(customID)
	return cmp.Or(fix.Board, diagonals.Board, look.Board, conflicts.Board, hint.Board, stage.Board, givens.Board)
}

// sudokuWiki opens the digits that follow it.
const sudokuWiki = "https://www.sudokuwiki.org/sudoku.htm?bd="

// SolverLink opens an unfinished classic position without conflicts in a solver that shows its steps.
func SolverLink(req Request, p *puzzle.Position) []discordgo.MessageComponent {
	isPlain := p.Classic() && carry.Packable(p)
	if !isPlain || p.Full() || !p.Digits.Board().Valid() {
		return nil
	}
	return []discordgo.MessageComponent{discordgo.Button{Style: discordgo.LinkButton, Label: req.Say(msg.ButtonSolver), URL: sudokuWiki + strings.ReplaceAll(p.String(), ".", "0")}}
}

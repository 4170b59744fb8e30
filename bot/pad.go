package bot

import (
	"context"
	"slices"
	"strconv"
	"strings"

	"github.com/bwmarrin/discordgo"

	"github.com/sudokubot/sudokubot/internal/dispatch"
	"github.com/sudokubot/sudokubot/internal/explain"
	"github.com/sudokubot/sudokubot/internal/explain/msg"
	"github.com/sudokubot/sudokubot/internal/game"
	"github.com/sudokubot/sudokubot/render"
	"github.com/sudokubot/sudokubot/sudoku"
	"github.com/sudokubot/sudokubot/sudoku/puzzle"
)

// A pad is nine keys laid out as a box is. They choose a box, then a cell, then a
// digit. What is chosen lives in the keys' custom IDs, so choosing stores nothing.
type padID struct {
	seatID
	// Box and Cell count from 1, in reading order. They are 0 until chosen.
	Box, Cell int
	Writes    padMode
	Key       padKey
}

type padMode string

const (
	digitMode padMode = ""
	notesMode padMode = "n"
)

// A padKey is what a key does besides leading to its pad: a digit, or one of these.
type padKey string

const (
	chooseKey padKey = ""
	backKey   padKey = "b" // like modeKey, it only keeps custom IDs apart
	modeKey   padKey = "m"
	eraseKey  padKey = "0"
	fillKey   padKey = "f"
	undoKey   padKey = "u"
)

const (
	padAction dispatch.Action[padID] = "pad"

	padSide, padKeys = 3, 9
)

func (p padID) with(key padKey) dispatch.CustomID {
	p.Key = key
	return padAction.With(p)
}

func (p padID) atBoxes() padID { return padID{seatID: p.seatID, Writes: p.Writes} }

// cellOf returns the cell of the chosen box that a key stands for.
func (p padID) cellOf(key int) sudoku.Cell {
	box := p.Box - 1
	return sudoku.CellAt(box/padSide*padSide+(key-1)/padSide+1, box%padSide*padSide+(key-1)%padSide+1)
}

func (b *Bot) tap(ctx context.Context, req request, pad padID) (reply, error) {
	digit, notADigit := strconv.ParseUint(string(pad.Key), 10, 8)
	onThePad := pad.Box <= padKeys && pad.Cell <= padKeys && (pad.Box > 0 || pad.Cell == 0)
	if !onThePad || notADigit == nil && (pad.Cell == 0 || digit > padKeys) {
		return reply{}, dispatch.ErrUnknown
	}
	action, key, next := req.action(), req.gameKey(pad.playID), pad.atBoxes()
	var play game.Play
	var err error
	switch {
	case pad.Key == fillKey:
		play, err = b.games.FillNotes(ctx, action, key)
	case pad.Key == undoKey:
		play, err = b.games.Undo(ctx, action, key)
	case notADigit != nil:
		play, err = b.games.Play(ctx, key)
		if err != nil {
			return reply{}, err
		}
		return reply{Post: padPost(req, &play, pad), Update: true}, nil
	case pad.Writes == notesMode && pad.Key != eraseKey:
		next = pad // there may be more to note
		play, err = b.games.ToggleNote(ctx, action, key, sudoku.Candidate{Cell: pad.cellOf(pad.Cell), Digit: sudoku.Digit(digit)})
	default:
		play, err = b.games.Move(ctx, action, key, []game.Move{{Cell: pad.cellOf(pad.Cell), Digit: sudoku.Digit(digit)}})
	}
	return b.showChange(req, req.Message, next, play, err)
}

// rows lays the pad out. A phone wraps a row after about four buttons, so each row of keys has just one beside it.
func (p padID) rows(req request, play *game.Play) (rows []discordgo.ActionsRow) {
	position, back, switched := play.Position(), p, p
	if p.Cell > 0 && p.Writes == digitMode {
		back.Cell = 0
	} else {
		back = p.atBoxes()
	}
	switched.Writes = notesMode
	if p.Writes == notesMode {
		switched.Writes = digitMode
	}
	beside := [padSide]discordgo.Button{
		req.button(msg.ButtonPadBack, back.with(backKey)), req.button(msg.ButtonErase, p.with(eraseKey)), req.button(msg.ButtonNotes, switched.with(modeKey)),
	}
	beside[0].Disabled, beside[1].Disabled = p.Box == 0, p.Cell == 0
	if p.Writes == notesMode {
		beside[2].Style = discordgo.SuccessButton
	}
	for i, last := range beside {
		first := i*padSide + 1
		rows = append(rows, row(p.key(first, &position), p.key(first+1, &position), p.key(first+2, &position), last)...)
	}
	moves := req.button(msg.ButtonMoves, enterAction.With(movesID{playID: p.playID, table: p.table}))
	return slices.Concat(rows,
		row(req.button(msg.ButtonUndo, p.with(undoKey)), req.button(msg.ButtonHint, gameHintAction.With(gameHintID{seatID: p.seatID, Writes: p.Writes})), req.button(msg.ButtonFill, p.with(fillKey))),
		row(slices.Insert(solverLink(req, &position), 0, discordgo.MessageComponent(moves))...))
}

// boxLabels point at the boxes, so that they cannot be taken for digits.
var boxLabels = [padKeys]string{"↖", "↑", "↗", "←", "●", "→", "↙", "↓", "↘"}

// key returns one of the nine, counted from 1. Blue keys are those of a player's digit or note.
func (p padID) key(number int, position *puzzle.Position) discordgo.Button {
	button, next := discordgo.Button{Style: discordgo.SecondaryButton}, p
	var own bool
	switch {
	case p.Box == 0:
		next.Box = number
		button.Label, button.CustomID = boxLabels[number-1], string(next.with(chooseKey))
	case p.Cell == 0:
		next.Cell = number
		c := puzzle.CellOf(p.cellOf(number))
		own = position.Entered.Has(c)
		button.Label, button.CustomID = strings.Replace(position.Digits[c].String(), ".", "·", 1), string(next.with(chooseKey))
		button.Disabled = position.Digits[c] != puzzle.Blank && !own
	default:
		c, digit := puzzle.CellOf(p.cellOf(p.Cell)), puzzle.Digit(number)
		own = position.Digits[c] == digit || position.Notes[c].Has(digit)
		button.Label, button.CustomID = digit.String(), string(p.with(padKey(digit.String())))
	}
	if own {
		button.Style = discordgo.PrimaryButton
	}
	return button
}

// prompt says what the keys are for now, and marks what is chosen.
func (p padID) prompt(req request, scene *render.Scene) string {
	mode := ""
	if p.Writes == notesMode {
		mode = req.Say(msg.PlayNotesOn)
	}
	if p.Box == 0 {
		return req.Paragraph(mode, req.Say(msg.PlayPickBox))
	}
	scene.Focus = puzzle.SetOf(p.cellOf(1).Box().Cells())
	if p.Cell == 0 {
		return req.Paragraph(mode, req.Say(msg.PlayPickCell, explain.Args{"number": strconv.Itoa(p.Box)}))
	}
	cell, says := p.cellOf(p.Cell), msg.PlayPickDigit
	scene.Pattern = puzzle.CellsOf(puzzle.CellOf(cell))
	if p.Writes == notesMode {
		says = msg.PlayPickNotes
	}
	return req.Say(says, explain.Args{"cell": cell.String()})
}

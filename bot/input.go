package bot

import (
	"bytes"
	"context"
	"errors"
	"strings"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"github.com/sudokubot/sudokubot/internal/discord"
	"github.com/sudokubot/sudokubot/internal/explain"
	"github.com/sudokubot/sudokubot/internal/explain/msg"
	"github.com/sudokubot/sudokubot/parse"
)

const (
	maxFileSize = 1 << 20
	// A larger file than a smallFile can take a second, so the two wait apart.
	smallFile = 16 << 10
	// maxListed is how many boards after the first get a line of their own.
	maxListed = 10
)

// An input is what a user sent.
type input struct {
	text  string
	files []discord.Attachment
	// echoes is set where the same board may show twice, as in a message's text and its embed.
	echoes bool
}

// boards is what an input held, in bounded memory.
type boards struct {
	first       parse.Reading // the first that can be read
	firstNumber int           // counted from 1; 0 if there is none
	listed      []listedBoard
	rest        explain.Tally
	count       int
	fault       *fault // the first that cannot be read, or why there is no board
	echoes      bool
}

type listedBoard struct {
	number  int
	reading parse.Reading
	err     *parse.Error
}

// A fault is an error and the text that it was found in.
type fault struct {
	err  *parse.Error
	text string
}

func single(reading parse.Reading) boards { return boards{first: reading, firstNumber: 1, count: 1} }

func (b *Bot) read(ctx context.Context, req request, j job, in input) (boards, error) {
	found := boards{echoes: in.echoes}
	found.readText([]byte(in.text))
	lost := false
	for _, file := range in.files {
		err := b.readFile(ctx, file, &found)
		if errors.Is(err, errBusy) {
			return found, err
		} else if err != nil {
			b.log.Warn("cannot download an attachment", "error", err)
			lost = true
		}
	}
	if lost && found.count == 0 {
		return found, &refusal{post: withBoardDraft(req, j, discord.Post{Content: req.Say(msg.ErrorDownload)}, draft{text: in.text, button: msg.ButtonFix})}
	} else if lost {
		found.list(listedBoard{err: &parse.Error{Cause: parse.NotText}})
	}
	return found, nil
}

func (b *Bot) readFile(ctx context.Context, file discord.Attachment, found *boards) error {
	// The content type is not to be trusted, but Discord measures only what it could show.
	if file.Width > 0 || file.Size > maxFileSize && strings.HasPrefix(file.ContentType, "image/") {
		found.addFault(&parse.Error{Cause: parse.NotText, Detail: parse.Picture}, nil)
		return nil
	}
	err := b.downloads.run(ctx, func() error {
		data, err := b.client.Download(ctx, file, maxFileSize)
		if err != nil {
			return err
		}
		reading := b.largeFiles
		if len(data) <= smallFile {
			reading = b.smallFiles
		}
		return reading.run(ctx, func() error {
			found.readText(data)
			return nil
		})
	})
	if errors.Is(err, discord.ErrFileTooLarge) {
		found.addFault(&parse.Error{Cause: parse.TooLarge}, nil)
		return nil
	}
	return err
}

func (found *boards) readText(text []byte) {
	for reading, err := range parse.All(bytes.NewReader(text)) {
		if unreadable, ok := errors.AsType[*parse.Error](err); ok {
			found.addFault(unreadable, text)
		} else if found.firstNumber == 0 {
			found.count++
			found.first, found.firstNumber = reading, found.count
		} else if !found.echoes || reading.Board != found.first.Board {
			found.list(listedBoard{reading: reading})
		}
	}
}

func (found *boards) addFault(err *parse.Error, text []byte) {
	if found.fault == nil || weightOf(err) > weightOf(found.fault.err) {
		readable, _, _ := transform.Bytes(unicode.BOMOverride(transform.Nop), text) // UTF-16 can be fixed in a text box too
		found.fault = &fault{err, string(readable)}
	}
	if weightOf(err) == brokenBoard {
		found.list(listedBoard{err: err})
	}
}

func (found *boards) list(board listedBoard) {
	found.count++
	board.number = found.count
	switch {
	case len(found.listed) < maxListed,
		len(found.listed) == maxListed && board.err == nil && !board.reading.Board.Valid(): // the one that the user is looking for
		found.listed = append(found.listed, board)
	case board.err != nil:
		found.rest.Unreadable++
	case board.reading.Board.Valid():
		found.rest.Valid++
	default:
		found.rest.Invalid++
	}
}

// A weight ranks the errors of a message's parts: beside a file with a board,
// the words "check this" are no fault at all.
type weight int

const (
	nothing weight = iota
	onlyWords
	unusable
	brokenBoard
)

func weightOf(err *parse.Error) weight {
	switch {
	case err.Cause == parse.Empty:
		return nothing
	case err.Cause == parse.NoBoard && err.Detail == "", err.Cause == parse.TooFewCells && err.Count < 20:
		return onlyWords
	case err.Cause == parse.NotText, err.Cause == parse.LinkNeedsFetch, err.Cause == parse.TooLarge && err.Line == 0:
		return unusable
	}
	return brokenBoard
}

package bot

import (
	"bufio"
	"bytes"
	"context"
	"errors"
	"io"

	"github.com/sudokubot/sudokubot/internal/discord"
	"github.com/sudokubot/sudokubot/internal/dispatch"
	"github.com/sudokubot/sudokubot/internal/explain/msg"
	"github.com/sudokubot/sudokubot/parse"
	"github.com/sudokubot/sudokubot/parse/picture"
)

const (
	maxTextFile = 1 << 20
	// A larger text than a smallFile can take a second, so the two wait apart.
	smallFile = 16 << 10
	// maxFiles is as many as a message can have attached; its embeds and galleries could show more.
	maxFiles = 10
)

var errTooLarge = errors.New("the file is too large")

func (b *Bot) read(ctx context.Context, req request, j job, in input) (boards, error) {
	found := boards{echoes: in.echoes, rules: j.rules}
	found.readText([]byte(in.text))
	if in.ours && found.Count > 0 {
		return found, nil
	}
	var lost, lostText bool
	for _, file := range in.files[:min(len(in.files), maxFiles)] {
		err := b.readFile(ctx, file, &found)
		if errors.Is(err, dispatch.ErrBusy) {
			return found, err
		} else if err != nil {
			b.log.Warn("cannot download an attachment", "error", err)
			lost, lostText = true, lostText || !file.LooksLikePicture()
		}
	}
	if lost && found.Count == 0 {
		return found, &refusal{post: withBoardDraft(req, j, discord.Post{Content: req.Say(msg.ErrorDownload)}, draft{text: in.text, button: msg.ButtonFix})}
	} else if lostText {
		found.add(listedBoard{err: &parse.Error{Cause: parse.NotText}})
	}
	return found, nil
}

// readFile bounds the memory of what waits. Many small files may be in hand, but
// a large one, or one of unknown size, keeps its place among the few downloads until it is read.
func (b *Bot) readFile(ctx context.Context, file discord.Attachment, found *boards) error {
	var err error
	switch {
	case file.Size > picture.MaxBytes:
		err = errTooLarge
	case file.Size == 0 || file.Size > maxTextFile:
		err = b.readLarge(ctx, file, found)
	default:
		err = b.readSmall(ctx, file, found)
	}
	tooLargeForText := err != nil && !errors.Is(err, dispatch.ErrBusy) && file.Size > maxTextFile && !file.LooksLikePicture()
	switch {
	case errors.Is(err, errTooLarge) && file.LooksLikePicture():
		found.addFault(&parse.Error{Cause: parse.TooLarge, Detail: picture.Oversized}, nil)
	case errors.Is(err, errTooLarge), tooLargeForText:
		found.addFault(&parse.Error{Cause: parse.TooLarge}, nil)
	case errors.Is(err, errUnsupported):
		return b.readConverted(ctx, file, found)
	default:
		return err
	}
	return nil
}

func (b *Bot) readSmall(ctx context.Context, file discord.Attachment, found *boards) error {
	var data []byte
	err := b.downloads.Run(ctx, func() (err error) {
		data, err = b.download(ctx, file, maxTextFile)
		if err != nil || picture.Is(data) {
			return err
		}
		return b.readTextFile(ctx, data, found)
	})
	if err != nil || !picture.Is(data) {
		return err
	}
	return b.pictures.read(ctx, data, found) // outside that lane, so that pictures hold up no text file
}

func (b *Bot) readLarge(ctx context.Context, file discord.Attachment, found *boards) error {
	return b.largeDownloads.Run(ctx, func() error {
		data, err := b.download(ctx, file, picture.MaxBytes)
		switch {
		case err != nil:
			return err
		case picture.Is(data):
			return b.pictures.read(ctx, data, found)
		}
		return b.readTextFile(ctx, data, found)
	})
}

// readConverted asks Discord for a PNG of a picture that we cannot decode, and failing that says what to send.
func (b *Bot) readConverted(ctx context.Context, file discord.Attachment, found *boards) error {
	err := errUnsupported
	if converted, ok := file.AsPNG(); ok {
		err = b.readLarge(ctx, converted, found)
	}
	if err == nil || errors.Is(err, dispatch.ErrBusy) {
		return err
	}
	found.addFault(&parse.Error{Cause: parse.NotText, Detail: picture.Unsupported}, nil)
	return nil
}

// download returns a text of at most maxTextFile bytes, or a picture of at most pictureLimit.
func (b *Bot) download(ctx context.Context, file discord.Attachment, pictureLimit int) ([]byte, error) {
	var data bytes.Buffer
	err := b.client.Download(ctx, file, func(body io.Reader) error {
		source, limit := bufio.NewReader(body), maxTextFile
		start, _ := source.Peek(picture.SniffLength) // an error comes again below
		if picture.Is(start) {
			limit = pictureLimit
		}
		if file.Size > limit {
			return errTooLarge
		}
		// Grow would clear the memory in one stretch, for which the collector, and so every check, would wait.
		data = *bytes.NewBuffer(make([]byte, 0, max(0, file.Size)+bytes.MinRead))
		_, err := data.ReadFrom(io.LimitReader(source, int64(limit)+1))
		if data.Len() > limit {
			return errTooLarge
		}
		return err
	})
	return data.Bytes(), err
}

func (b *Bot) readTextFile(ctx context.Context, text []byte, found *boards) error {
	reading := b.largeFiles
	if len(text) <= smallFile {
		reading = b.smallFiles
	}
	return reading.Run(ctx, func() error {
		found.readText(text)
		return nil
	})
}

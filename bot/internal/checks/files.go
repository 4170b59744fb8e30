package checks

import (
	"bufio"
	"bytes"
	"context"
	"errors"
	"io"

	"github.com/sudokubot/sudokubot/internal/discord"
	"github.com/sudokubot/sudokubot/internal/dispatch"
	"github.com/sudokubot/sudokubot/internal/intake"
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

var (
	errTooLarge      = errors.New("the file is too large")
	errNotDownloaded = errors.New("no file could be downloaded")
)

func (s *Service) readFiles(ctx context.Context, files []discord.Attachment, sent *intake.Submission) error {
	var lost, lostText bool
	for _, file := range files[:min(len(files), maxFiles)] {
		err := s.readFile(ctx, file, sent)
		if errors.Is(err, dispatch.ErrBusy) {
			return err
		} else if err != nil {
			s.log.Warn("cannot download an attachment", "error", err)
			lost, lostText = true, lostText || !file.LooksLikePicture()
		}
	}
	if lost && sent.Count == 0 {
		return errNotDownloaded
	} else if lostText {
		sent.Add(intake.Board{Err: &parse.Error{Cause: parse.NotText}})
	}
	return nil
}

// readFile bounds the memory of what waits. Many small files may be in hand, but
// a large one, or one of unknown size, keeps its place among the few downloads until it is read.
func (s *Service) readFile(ctx context.Context, file discord.Attachment, sent *intake.Submission) error {
	var err error
	switch {
	case file.Size > picture.MaxBytes:
		err = errTooLarge
	case file.Size == 0 || file.Size > maxTextFile:
		err = s.readLarge(ctx, file, sent)
	default:
		err = s.readSmall(ctx, file, sent)
	}
	tooLargeForText := err != nil && !errors.Is(err, dispatch.ErrBusy) && file.Size > maxTextFile && !file.LooksLikePicture()
	switch {
	case errors.Is(err, errTooLarge) && file.LooksLikePicture():
		sent.AddFault(&parse.Error{Cause: parse.TooLarge, Detail: picture.Oversized}, nil)
	case errors.Is(err, errTooLarge), tooLargeForText:
		sent.AddFault(&parse.Error{Cause: parse.TooLarge}, nil)
	case errors.Is(err, errUnsupported):
		return s.readConverted(ctx, file, sent)
	default:
		return err
	}
	return nil
}

func (s *Service) readSmall(ctx context.Context, file discord.Attachment, sent *intake.Submission) error {
	var data []byte
	err := s.downloads.Run(ctx, func() (err error) {
		data, err = s.download(ctx, file, maxTextFile)
		if err != nil || picture.Is(data) {
			return err
		}
		return s.readTextFile(ctx, data, sent)
	})
	if err != nil || !picture.Is(data) {
		return err
	}
	return s.pictures.read(ctx, data, sent) // outside that lane, so that pictures hold up no text file
}

func (s *Service) readLarge(ctx context.Context, file discord.Attachment, sent *intake.Submission) error {
	return s.largeDownloads.Run(ctx, func() error {
		data, err := s.download(ctx, file, picture.MaxBytes)
		switch {
		case err != nil:
			return err
		case picture.Is(data):
			return s.pictures.read(ctx, data, sent)
		}
		return s.readTextFile(ctx, data, sent)
	})
}

// readConverted asks Discord for a PNG of a picture that we cannot decode, and failing that says what to send.
func (s *Service) readConverted(ctx context.Context, file discord.Attachment, sent *intake.Submission) error {
	err := errUnsupported
	if converted, ok := file.AsPNG(); ok {
		err = s.readLarge(ctx, converted, sent)
	}
	if err == nil || errors.Is(err, dispatch.ErrBusy) {
		return err
	}
	sent.AddFault(&parse.Error{Cause: parse.NotText, Detail: picture.Unsupported}, nil)
	return nil
}

// download returns a text of at most maxTextFile bytes, or a picture of at most pictureLimit.
func (s *Service) download(ctx context.Context, file discord.Attachment, pictureLimit int) ([]byte, error) {
	var data bytes.Buffer
	err := s.client.Download(ctx, file, func(body io.Reader) error {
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

func (s *Service) readTextFile(ctx context.Context, text []byte, sent *intake.Submission) error {
	reading := s.largeFiles
	if len(text) <= smallFile {
		reading = s.smallFiles
	}
	return reading.Run(ctx, func() error {
		sent.AddText(text)
		return nil
	})
}

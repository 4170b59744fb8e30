package main

import (
	"bufio"
	"context"
	"errors"
	"io"
	"iter"
	"runtime/debug"
	"time"

	"github.com/sudokubot/sudokubot/parse"
	"github.com/sudokubot/sudokubot/parse/picture"
	"github.com/sudokubot/sudokubot/sudoku/puzzle"
)

// pictureTime is several times what the largest picture needs.
const pictureTime = 20 * time.Second

// startsWithPicture looks at the first bytes. Any board has more of them, so a pipe is not kept waiting.
func startsWithPicture(source *bufio.Reader) bool {
	start, _ := source.Peek(picture.SniffLength) // an error comes again when the source is read
	return picture.Is(start)
}

// readPicture yields a picture's boards, as parse.Positions does a text's.
func readPicture(source io.Reader) iter.Seq2[parse.Found, error] {
	return func(yield func(parse.Found, error) bool) {
		var positions []puzzle.Position
		file, err := io.ReadAll(io.LimitReader(source, picture.MaxBytes+1))
		if err == nil {
			positions, err = readInTime(file, pictureTime)
		}
		if err != nil {
			yield(parse.Found{}, err)
		}
		for _, p := range positions {
			if !yield(parse.Found{Position: p}, nil) {
				return
			}
		}
	}
}

func readInTime(file []byte, limit time.Duration) ([]puzzle.Position, error) {
	ctx, cancel := context.WithTimeout(context.Background(), limit)
	defer cancel()
	// Most of what a reading allocates lives until its end, so early collections are wasted.
	const patientPercent = 400
	usualPercent := debug.SetGCPercent(patientPercent)
	defer debug.SetGCPercent(usualPercent)
	positions, err := picture.ReadAll(ctx, file)
	if errors.Is(err, context.DeadlineExceeded) {
		return nil, &parse.Error{Cause: parse.TooLarge, Detail: picture.TooSlow}
	}
	return positions, err
}

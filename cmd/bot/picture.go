package main

import (
	"bufio"
	"context"
	"io"
	"iter"

	"github.com/sudokubot/sudokubot/parse"
	"github.com/sudokubot/sudokubot/parse/picture"
)

// startsWithPicture looks at the first bytes. Any board has more of them, so a pipe is not kept waiting.
func startsWithPicture(source *bufio.Reader) bool {
	start, _ := source.Peek(picture.SniffLength) // an error comes again when the source is read
	return picture.Is(start)
}

// readPicture yields a picture's one board, as parse.Positions does a text's.
func readPicture(source io.Reader) iter.Seq2[parse.Found, error] {
	return func(yield func(parse.Found, error) bool) {
		var found parse.Found
		file, err := io.ReadAll(io.LimitReader(source, picture.MaxBytes+1))
		if err == nil {
			found.Position, err = picture.Read(context.Background(), file)
		}
		yield(found, err)
	}
}

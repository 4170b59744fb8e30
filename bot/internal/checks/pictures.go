package checks

import (
	"context"
	"errors"
	"runtime/debug"

	"golang.org/x/sync/semaphore"

	"github.com/sudokubot/sudokubot/internal/dispatch"
	"github.com/sudokubot/sudokubot/internal/intake"
	"github.com/sudokubot/sudokubot/parse"
	"github.com/sudokubot/sudokubot/parse/picture"
	"github.com/sudokubot/sudokubot/sudoku/puzzle"
)

const (
	// pictureMemory is what all the pictures that are being decoded may take together. It fits the largest.
	pictureMemory = 320 << 20
	// After a picture of more than largePicture bytes, its memory is freed at once: the next would not wait for the collector.
	largePicture = 48 << 20
	// waitingPictures bounds each of the two queues that pictures wait in.
	waitingPictures = 64
)

var errUnsupported = errors.New("a picture that cannot be decoded here")

// A pictureQueue reads pictures in the background, on half of the cores, in bounded memory.
type pictureQueue struct {
	lane   *dispatch.Lane
	memory *semaphore.Weighted
}

func newPictureQueue(cores int) pictureQueue {
	return pictureQueue{dispatch.NewLane(cores, waitingPictures), semaphore.NewWeighted(pictureMemory)}
}

// read adds a picture's boards to sent, or why it has none.
func (q pictureQueue) read(ctx context.Context, file []byte, sent *intake.Submission) error {
	positions, err := q.positions(ctx, file)
	unreadable, isUnreadable := errors.AsType[*parse.Error](err)
	switch {
	case err == nil:
		for _, p := range positions {
			sent.AddPicture(p)
		}
	case !isUnreadable:
		return dispatch.ErrBusy // the queue is full, or the time ran out in it
	case unreadable.Detail == picture.Unsupported:
		return errUnsupported
	default:
		sent.AddFault(unreadable, nil)
	}
	return nil
}

func (q pictureQueue) positions(ctx context.Context, file []byte) (positions []puzzle.Position, err error) {
	needed, err := picture.Memory(file)
	if err != nil {
		return nil, err
	}
	err = q.lane.Run(ctx, func() error {
		share := int64(min(needed, pictureMemory))
		err := q.memory.Acquire(ctx, share)
		if err != nil {
			return err
		}
		defer q.memory.Release(share)
		dispatch.InBackground(func() { positions, err = picture.ReadAll(ctx, file) })
		if needed > largePicture {
			debug.FreeOSMemory()
		}
		return err
	})
	return positions, err
}

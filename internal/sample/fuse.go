package sample

import "context"

// A Fuse is a context that ends when it has been asked a number of times.
type Fuse struct {
	context.Context
	Left int
}

// Err burns the fuse down by one.
func (f *Fuse) Err() error {
	f.Left--
	if f.Left < 0 {
		return context.Canceled
	}
	return nil
}

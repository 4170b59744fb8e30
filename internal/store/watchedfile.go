package store

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"math"
	"os"
	"path/filepath"

	"github.com/sudokubot/sudokubot/internal/game"
)

// A watchedFile holds the SQLite file open, so that it can still be copied once it is deleted or replaced.
type watchedFile struct {
	path   string
	held   *os.File
	closed bool
}

func (f *watchedFile) isOpen() bool { return f.held != nil }

func (f *watchedFile) rescuePath() string { return f.path + ".rescued" }

// open makes a new file private, which SQLite would not. It refuses while a
// rescued copy waits, even after a restart: only the operator knows which is wanted.
func (f *watchedFile) open() error {
	if f.closed {
		return os.ErrClosed
	}
	_, err := os.Stat(f.rescuePath())
	if err == nil {
		return f.rescuedError()
	}
	held, err := os.OpenFile(f.path, os.O_RDONLY|os.O_CREATE, 0o600)
	if err != nil {
		return err
	}
	f.held = held
	f.unlockSideFiles()
	return nil
}

// unlockSideFiles lets format 1's log be folded in: SQLite made it read-only if the database once was.
func (f *watchedFile) unlockSideFiles() {
	for _, suffix := range []string{"-wal", "-shm"} {
		_ = os.Chmod(f.path+suffix, 0o600) // most often there is none
	}
}

func (f *watchedFile) rescuedError() error {
	return fmt.Errorf("%w: %s was deleted or replaced while in use, and its games are saved in %s: move that back to keep them, or remove it to go on without",
		game.ErrDamaged, f.path, f.rescuePath())
}

// check rescues the file, and lets go of it, if it is no longer at its path.
func (f *watchedFile) check() error {
	ours, err := f.held.Stat()
	if err != nil {
		return err
	}
	there, err := os.Stat(f.path)
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	if err == nil && os.SameFile(ours, there) {
		return nil
	}
	err = f.rescue()
	if err != nil {
		return fmt.Errorf("%w: %s was deleted or replaced while in use, and stopping the bot will lose its games, which cannot be saved yet: %w", game.ErrDamaged, f.path, err)
	}
	f.held.Close()
	f.held = nil
	return f.rescuedError()
}

// rescue gives the copy its name only once it is whole.
func (f *watchedFile) rescue() error {
	directory := filepath.Dir(f.path)
	err := os.MkdirAll(directory, 0o700)
	if err != nil {
		return err
	}
	saved, err := os.CreateTemp(directory, filepath.Base(f.path)+".part")
	if err != nil {
		return err
	}
	defer os.Remove(saved.Name())
	_, err = io.Copy(saved, io.NewSectionReader(f.held, 0, math.MaxInt64))
	err = errors.Join(err, saved.Sync(), saved.Close())
	if err != nil {
		return err
	}
	return os.Rename(saved.Name(), f.rescuePath())
}

func (f *watchedFile) close() (err error) {
	f.closed = true
	if f.isOpen() {
		err = f.check()
	}
	if f.isOpen() {
		err = errors.Join(err, f.held.Close())
		f.held = nil
	}
	return err
}

package store

import (
	"bytes"
	"errors"
	"os"
	"path/filepath"
	"testing"

	"github.com/sudokubot/sudokubot/internal/game"
	"github.com/sudokubot/sudokubot/internal/sample"
)

func wantDamaged(t *testing.T, err error) {
	t.Helper()
	if !errors.Is(err, game.ErrDamaged) || !errors.Is(err, game.ErrUnavailable) {
		t.Fatalf("got %v", err)
	}
}

// playedFile returns a running bot with one move made, and a backup from before that.
func playedFile(t *testing.T) (r *replica, key game.Key, file string, backup []byte) {
	file = filepath.Join(t.TempDir(), "data", "games.db")
	check(os.Mkdir(filepath.Dir(file), 0o700))
	r = open(t, file)
	key = r.start(game.Key{Puzzle: r.share(), User: ann}, here)
	check(r.store.Close())
	backup, r = must(os.ReadFile(file)), open(t, file)
	r.move(by(ann), key, "r1c3=4")
	return r, key, file, backup
}

func replaceFile(file string, content []byte) error {
	return errors.Join(os.WriteFile(file+".new", content, 0o600), os.Rename(file+".new", file))
}

func TestALostFileIsRescued(t *testing.T) {
	for name, lose := range map[string]func(file string, backup []byte) error{
		"deleted":            func(file string, _ []byte) error { return os.Remove(file) },
		"with its directory": func(file string, _ []byte) error { return os.RemoveAll(filepath.Dir(file)) },
		"moved":              func(file string, _ []byte) error { return os.Rename(file, file+".old") },
		"replaced":           replaceFile,
	} {
		t.Run(name, func(t *testing.T) {
			r, key, file, backup := playedFile(t)
			check(lose(file, backup))
			for _, bot := range []*replica{r, r, open(t, file)} { // and after a restart
				wantDamaged(t, bot.tryMove(by(ann), key, "r1c4=6"))
			}
			check(os.Rename(file+".rescued", file))
			play := r.move(by(ann), key, "r1c4=6")
			if play.Position().String() != "5346"+sample.Valid[4:] {
				t.Errorf("got %v", play.Digits())
			}
		})
	}
}

func TestALostFileIsRescuedAtShutdown(t *testing.T) {
	r, key, file, _ := playedFile(t)
	check(os.Remove(file))
	err := r.store.Close()
	rescued := open(t, file+".rescued")
	if !errors.Is(err, game.ErrDamaged) || rescued.play(key).Version() != 1 {
		t.Error("the move is lost")
	}
}

func TestAReplacementIsLeftWhole(t *testing.T) {
	for name, replace := range map[string]func(file string, content []byte) error{
		"renamed over": replaceFile,
		"copied over":  func(file string, content []byte) error { return os.WriteFile(file, content, 0o600) },
	} {
		t.Run(name, func(t *testing.T) {
			r, key, file, backup := playedFile(t)
			check(replace(file, backup))
			for range 2 {
				wantDamaged(t, r.tryMove(by(ann), key, "r1c4=6"))
			}
			check(r.store.Close())
			check(os.RemoveAll(file + ".rescued"))
			content := must(os.ReadFile(file))
			play := open(t, file).play(key)
			if !bytes.Equal(content, backup) || play.Version() != 0 {
				t.Error("the replacement was changed")
			}
		})
	}
}

func TestACorruptFileIsDamaged(t *testing.T) {
	const pageSize = 4096
	for _, from := range []int{0, pageSize} {
		r, key, file, content := playedFile(t)
		check(r.store.Close())
		copy(content[from:], bytes.Repeat([]byte("?"), len(content)))
		check(os.WriteFile(file, content, 0o600))
		wantDamaged(t, open(t, file).tryMove(by(ann), key, "r1c4=6"))
	}
}

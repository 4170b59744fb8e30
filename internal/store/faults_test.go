package store

import (
	"bytes"
	"errors"
	"io"
	"net"
	"net/url"
	"os"
	"path/filepath"
	"sync/atomic"
	"testing"

	"github.com/sudokubot/sudokubot/internal/game"
	"github.com/sudokubot/sudokubot/internal/storetest"
)

func wantNotOnDisk(t *testing.T, file string, secrets ...string) {
	log, _ := os.ReadFile(file + "-wal")
	for _, secret := range secrets {
		if bytes.Contains(append(must(os.ReadFile(file)), log...), []byte(secret)) {
			t.Errorf("%q is still on disk", secret)
		}
	}
}

func (r *replica) wantUnavailable() error {
	r.t.Helper()
	_, err := r.Share(r.t.Context(), by(ann), classic, "easy", string(bytes.Repeat([]byte("x"), 1<<16)))
	if !errors.Is(err, game.ErrUnavailable) {
		r.t.Fatalf("got %v", err)
	}
	return err
}

func TestANewerDatabaseIsLeftUntouched(t *testing.T) {
	storetest.EachDatabase(t, func(t *testing.T, location string) {
		running := open(t, location)
		running.share()
		must(running.store.db.Exec(`INSERT INTO goose_db_version (version_id, is_applied) VALUES (9999, true)`))
		err := running.wantUnavailable()
		if !errors.Is(err, ErrNewer) {
			t.Errorf("while running: %v", err)
		}
		running.store.Close()
		before, _ := os.ReadFile(location)
		started := open(t, location)
		err = started.wantUnavailable()
		started.store.Close()
		after, _ := os.ReadFile(location)
		if !errors.Is(err, ErrNewer) || !bytes.Equal(before, after) {
			t.Errorf("at the start: %v; changed: %v", err, !bytes.Equal(before, after))
		}
	})
}

func TestSQLiteComesBack(t *testing.T) {
	file := filepath.Join(t.TempDir(), "not yet", "games.db")
	r := open(t, file)
	_ = r.wantUnavailable()
	err := os.Mkdir(filepath.Dir(file), 0o700)
	if err != nil {
		t.Fatal(err)
	}
	id := r.share()
	for _, fault := range []string{`PRAGMA max_page_count = 1`, `PRAGMA query_only = true`} { // full, and unwritable
		must(r.store.db.Exec(fault))
		_ = r.wantUnavailable()
		r.share()
	}
	must(r.store.db.Exec(`PRAGMA busy_timeout = 20`)) // the real wait shows nothing more
	lock := must(open(t, file).store.db.Begin())
	_ = r.wantUnavailable()
	err = lock.Rollback()
	if err != nil {
		t.Fatal(err)
	}
	r.start(game.Key{Puzzle: id, User: ann}, here)
}

func TestPostgresComesBack(t *testing.T) {
	location := must(url.Parse(storetest.Postgres(t)))
	server, proxy := location.Host, must(net.Listen("tcp", "127.0.0.1:0"))
	defer proxy.Close()
	var up atomic.Bool
	connections := make(chan net.Conn, 100)
	go func() {
		for client, err := proxy.Accept(); err == nil; client, err = proxy.Accept() {
			if !up.Load() {
				client.Close()
				continue
			}
			database := must(net.Dial("tcp", server))
			connections <- client
			for _, ends := range [][2]net.Conn{{client, database}, {database, client}} {
				go func() {
					_, _ = io.Copy(ends[0], ends[1])
					ends[0].Close()
				}()
			}
		}
	}()
	location.Host = proxy.Addr().String()
	r := open(t, location.String())
	for range 2 { // down at the start, and again later
		_ = r.wantUnavailable()
		up.Store(true)
		r.share()
		for up.Store(false); len(connections) > 0; {
			(<-connections).Close()
		}
	}
}

func TestALocationIsNeverQuoted(t *testing.T) {
	for _, location := range []string{"mysql://a:secret@b/c", "postgres://a:secret@b:port/c", "host=a password=secret", ":memory:"} {
		_, err := New(location)
		if !errors.Is(err, errLocation) {
			t.Errorf("%s: %v", location, err)
		}
	}
}

package store

import (
	"context"
	"database/sql"
	"embed"
	"errors"
	"fmt"
	"io/fs"
	"os"

	"github.com/pressly/goose/v3"
	"github.com/pressly/goose/v3/lock"
)

//go:embed migrations/*.sql
var migrations embed.FS

// ErrNewer means that a later release has migrated the database.
var ErrNewer = errors.New("the database was written by a newer release of the bot, and is left untouched: upgrade the bot, or restore a backup")

const versionQuery = `SELECT COALESCE(MAX(version_id), 0) FROM goose_db_version`

func refuseNewer(row *sql.Row) error {
	var version int
	if err := row.Scan(&version); err != nil {
		return err
	}
	if known, _ := migrations.ReadDir("migrations"); version > len(known) { // they are numbered from 1
		return fmt.Errorf("%w (its format is %d; this release knows %d)", ErrNewer, version, len(known))
	}
	return nil
}

// Prepare connects and migrates, unless that is done. Every other method calls it.
func (s *Store) Prepare(ctx context.Context) error {
	if s.prepared.Load() {
		return nil
	}
	select {
	case s.preparing <- struct{}{}:
		defer func() { <-s.preparing }()
	case <-ctx.Done():
		return ctx.Err()
	}
	if s.prepared.Load() {
		return nil
	}
	err := s.migrate(ctx)
	if err != nil && s.file == "" && ctx.Err() == nil {
		err = s.migrate(ctx) // goose makes its own table before it takes the lock, so a replica can lose that race
	}
	s.prepared.Store(err == nil)
	return err
}

func (s *Store) migrate(ctx context.Context) error {
	if s.file != "" {
		if err := prepareFile(s.file); err != nil {
			return err
		}
	}
	// Any other error is a new database, or comes again below.
	if err := refuseNewer(s.db.QueryRowContext(ctx, versionQuery)); errors.Is(err, ErrNewer) {
		return err
	}
	provider, err := s.newProvider(ctx)
	if err == nil {
		_, err = provider.Up(ctx)
	}
	return err
}

// prepareFile makes a new file private, which SQLite would not. It also lets the
// side files be written again: SQLite makes them read-only if the database once was.
func prepareFile(path string) error {
	info, err := os.Stat(path)
	if errors.Is(err, fs.ErrNotExist) {
		file, err := os.OpenFile(path, os.O_CREATE, 0o600)
		if err != nil {
			return err
		}
		return file.Close()
	}
	for _, side := range []string{path + "-wal", path + "-shm"} {
		if err == nil && info.Mode()&0o200 != 0 {
			_ = os.Chmod(side, info.Mode().Perm()) // most often there is none
		}
	}
	return err
}

func (s *Store) newProvider(ctx context.Context) (*goose.Provider, error) {
	files, err := fs.Sub(migrations, "migrations")
	if err != nil {
		return nil, err
	}
	if s.file != "" {
		if _, err := s.db.ExecContext(ctx, `PRAGMA journal_mode = WAL`); err != nil {
			return nil, err
		}
		return goose.NewProvider(goose.DialectSQLite3, s.db, files)
	}
	const everySecond, tries = 1, 300
	locker, err := lock.NewPostgresSessionLocker(lock.WithLockTimeout(everySecond, tries))
	if err != nil {
		return nil, err
	}
	return goose.NewProvider(goose.DialectPostgres, s.db, files, goose.WithSessionLocker(locker))
}

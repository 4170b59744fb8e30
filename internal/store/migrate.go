package store

import (
	"context"
	"embed"
	"errors"
	"fmt"

	"github.com/pressly/goose/v3/database"
)

// The migrations are numbered from 1. A database's format is the number of its last.
//
//go:embed migrations/*.sql
var migrations embed.FS

// ErrNewer means that a later release has migrated the database.
var ErrNewer = errors.New("the database was written by a newer release of the bot, and is left untouched: upgrade the bot, or restore a backup")

const formatTable = "goose_db_version"

func latestFormat() int {
	files, _ := migrations.ReadDir("migrations") // embedded
	return len(files)
}

// format returns the database's, or ErrNewer.
func (t transaction) format() (format int, err error) {
	err = t.row(`SELECT COALESCE(MAX(version_id), 0) FROM ` + formatTable).Scan(&format)
	if err == nil && format > latestFormat() {
		err = fmt.Errorf("%w (its format is %d; this release knows %d)", ErrNewer, format, latestFormat())
	}
	return format, err
}

func (t transaction) hasFormatTable() (exists bool, err error) {
	query := `SELECT EXISTS (SELECT 1 FROM sqlite_schema WHERE name = $1)`
	if t.postgres {
		query = `SELECT EXISTS (SELECT 1 FROM pg_tables WHERE schemaname = current_schema() AND tablename = $1)`
	}
	err = t.row(query, formatTable).Scan(&exists)
	return exists, err
}

// Prepare connects and migrates, unless that is done. Every other method calls it.
func (s *Store) Prepare(ctx context.Context) error {
	if s.prepared.Load() {
		return nil
	}
	err := s.preparing.take(ctx)
	if err != nil {
		return err
	}
	defer s.preparing.release()
	if s.prepared.Load() {
		return nil
	}
	var format int
	err = s.engine.transact(ctx, false, func(t transaction) error {
		exists, err := t.hasFormatTable()
		if exists {
			format, err = t.format()
		}
		return err
	})
	if err == nil && format < latestFormat() {
		err = s.engine.migrate(ctx, func(t transaction) error { return t.migrateTo(latestFormat()) })
	}
	if err != nil {
		s.engine.reconnect()
	}
	s.prepared.Store(err == nil)
	return err
}

// migrateTo keeps goose's table, but runs in one transaction: goose's own runner needs a session's lock.
func (t transaction) migrateTo(target int) error {
	dialect := database.DialectSQLite3
	if t.postgres {
		dialect = database.DialectPostgres
	}
	formats, err := database.NewStore(dialect, formatTable)
	if err != nil {
		return err
	}
	exists, err := t.hasFormatTable()
	switch {
	case err != nil:
	case !exists:
		err = formats.CreateVersionTable(t.ctx, t.tx)
	case t.postgres:
		// Every transaction reads this table first, so no older replica writes across the migration.
		err = t.exec(`LOCK TABLE ` + formatTable)
	}
	if err != nil {
		return err
	}
	format, err := t.format()
	for ; format < target && err == nil; format++ {
		err = t.applyMigration(formats, format+1)
	}
	return err
}

func (t transaction) applyMigration(formats database.Store, number int) error {
	files, err := migrations.ReadDir("migrations")
	if err != nil {
		return err
	}
	name := files[number-1].Name()
	script, err := migrations.ReadFile("migrations/" + name)
	if err != nil {
		return err
	}
	err = t.exec(string(script))
	if err != nil {
		return fmt.Errorf("migration %s: %w", name, err)
	}
	return formats.Insert(t.ctx, t.tx, database.InsertRequest{Version: int64(number)})
}

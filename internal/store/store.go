// Package store is the game.Store on database/sql: one implementation for SQLite and PostgreSQL.
//
// It connects and migrates on first use, and again after any failure, so a
// database that is away at the start, or goes away, comes back by itself.
package store

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"net/url"
	"path/filepath"
	"strings"
	"sync/atomic"
	"time"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/stdlib"
	_ "modernc.org/sqlite" // registers "sqlite"

	"github.com/sudokubot/sudokubot/internal/game"
)

// A Store is a game.Store.
type Store struct {
	db          *sql.DB
	file        string // empty for PostgreSQL
	connections int
	preparing   chan struct{} // a lock that a context can give up on
	prepared    atomic.Bool
}

var _ game.Store = (*Store)(nil)

// callTime is how long a player waits for a database that does not answer.
const callTime = 5 * time.Second

var errLocation = errors.New("neither a postgres:// URL nor the path of an SQLite file")

// New takes a postgres:// URL or an SQLite path. It touches neither yet, and
// its error never quotes the location, which may hold a password.
func New(location string) (*Store, error) {
	s := &Store{preparing: make(chan struct{}, 1)}
	switch scheme, _, isURL := strings.Cut(location, "://"); {
	case scheme == "postgres" || scheme == "postgresql":
		config, err := pgx.ParseConfig(location)
		if err != nil {
			return nil, errLocation
		}
		s.db, s.connections = stdlib.OpenDB(*config), 8
	case isURL, strings.Contains(location, "password="), strings.HasPrefix(location, ":"), strings.HasPrefix(location, "file:"):
		return nil, errLocation
	default:
		var err error
		if s.file, err = filepath.Abs(location); err != nil {
			return nil, err
		}
		// One connection: SQLite has one writer anyway, and Go's queue for it is fairer than SQLite's retries.
		const pragmas = "_txlock=immediate&_pragma=busy_timeout(2000)&_pragma=foreign_keys(1)&_pragma=synchronous(FULL)&_pragma=secure_delete(1)"
		address := url.URL{Scheme: "file", Path: "/" + strings.TrimPrefix(filepath.ToSlash(s.file), "/"), RawQuery: pragmas}
		if s.db, err = sql.Open("sqlite", address.String()); err != nil {
			return nil, err
		}
		s.connections = 1
	}
	s.db.SetMaxOpenConns(s.connections)
	s.db.SetMaxIdleConns(s.connections)
	return s, nil
}

// Close closes the database.
func (s *Store) Close() error { return s.db.Close() }

// A refusal is an error of the game's, not the database's.
type refusal struct{ error }

// A transaction carries its context, so that statements are short to write.
type transaction struct {
	ctx context.Context
	tx  *sql.Tx
}

// transact runs work in one transaction, and sorts its error into the game's and the database's.
func (s *Store) transact(ctx context.Context, work func(transaction) error) error {
	ctx, cancel := context.WithTimeout(ctx, callTime)
	defer cancel()
	err := s.Prepare(ctx)
	if err == nil {
		err = s.commit(ctx, work)
	}
	refused, isRefusal := errors.AsType[refusal](err)
	switch {
	case err == nil:
		return nil
	case isRefusal:
		return refused.error
	case errors.Is(err, sql.ErrNoRows):
		return game.ErrGone
	}
	// Start afresh next time: an SQLite connection stays read-only once its file was.
	s.prepared.Store(false)
	s.db.SetMaxIdleConns(0)
	s.db.SetMaxIdleConns(s.connections)
	return fmt.Errorf("%w: %w", game.ErrUnavailable, err)
}

func (s *Store) commit(ctx context.Context, work func(transaction) error) error {
	tx, err := s.db.BeginTx(ctx, nil)
	if err != nil {
		return err
	}
	defer tx.Rollback() //nolint:errcheck // after a commit it has nothing to do
	// Another replica may have been upgraded since we started.
	if err := refuseNewer(tx.QueryRowContext(ctx, versionQuery)); err != nil {
		return err
	}
	if err := work(transaction{ctx, tx}); err != nil {
		return err
	}
	return tx.Commit()
}

// exec returns whether the statement changed a row.
func (t transaction) exec(query string, args ...any) (bool, error) {
	result, err := t.tx.ExecContext(t.ctx, query, args...)
	if err != nil {
		return false, err
	}
	rows, err := result.RowsAffected()
	return rows > 0, err
}

func queryAll[T any](t transaction, scan func(*sql.Rows) (T, error), query string, args ...any) (all []T, err error) {
	rows, err := t.tx.QueryContext(t.ctx, query, args...)
	if err != nil {
		return nil, err
	}
	defer rows.Close()
	for rows.Next() {
		item, err := scan(rows)
		if err != nil {
			return nil, err
		}
		all = append(all, item)
	}
	return all, rows.Err()
}

// An instant scans Unix milliseconds into a time; NULL is the zero time.
type instant struct{ *time.Time }

func (i instant) Scan(value any) error {
	var milliseconds sql.NullInt64
	err := milliseconds.Scan(value)
	if milliseconds.Valid {
		*i.Time = time.UnixMilli(milliseconds.Int64).UTC()
	}
	return err
}

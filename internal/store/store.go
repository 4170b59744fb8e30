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
	"strings"
	"sync/atomic"
	"time"

	"github.com/sudokubot/sudokubot/internal/game"
)

// A Store is a game.Store.
type Store struct {
	db        *sql.DB
	engine    engine
	admission admission
	preparing turn
	prepared  atomic.Bool
}

var _ game.Store = (*Store)(nil)

// An engine is what differs between SQLite and PostgreSQL.
type engine interface {
	// transact commits work unless it fails.
	transact(ctx context.Context, writes bool, work func(transaction) error) error
	// migrate runs work in a transaction that excludes every other.
	migrate(ctx context.Context, work func(transaction) error) error
	// kindOf returns game.ErrBusy or game.ErrDamaged for a driver's error that means one, or else nil.
	kindOf(error) error
	// reconnect drops the idle connections.
	reconnect()
	close() error
}

// callTime is how long a player waits for a database that does not answer.
const callTime = 5 * time.Second

var errLocation = errors.New("neither a postgres:// URL nor the path of an SQLite file")

// New takes a postgres:// URL or an SQLite path. It touches neither yet, and
// its error never quotes the location, which may hold a password.
func New(location string) (s *Store, err error) {
	s = &Store{preparing: newTurn(), admission: admission{boards: map[game.Key]*queue{}}}
	scheme, _, isURL := strings.Cut(location, "://")
	switch {
	case scheme == "postgres" || scheme == "postgresql":
		s.db, s.engine, err = openPostgres(location)
	case isURL, strings.Contains(location, "password="), strings.HasPrefix(location, ":"), strings.HasPrefix(location, "file:"):
		err = errLocation
	default:
		s.db, s.engine, err = openSQLite(location)
	}
	if err != nil {
		return nil, err
	}
	return s, nil
}

// Close closes the database.
func (s *Store) Close() error { return s.engine.close() }

// Check reports whether games can be read. Called often, it finds a lost SQLite file while that can still be rescued.
func (s *Store) Check(ctx context.Context) error {
	return s.transact(ctx, access{}, func(transaction) error { return nil })
}

// A refusal is an error of the game's, not the database's.
type refusal struct{ error }

// An access says what a call needs.
type access struct {
	board  game.Key // whose queue it joins, if any
	writes bool
	user   game.UserID // who is not to be forgotten in the middle of it
}

// transact runs work in one transaction, when it is its turn.
func (s *Store) transact(ctx context.Context, how access, work func(transaction) error) error {
	return s.admission.run(ctx, how, func() error {
		ctx, cancel := context.WithTimeout(ctx, callTime)
		defer cancel()
		err := s.Prepare(ctx)
		if err != nil {
			return s.sortError(err)
		}
		return s.sortError(s.engine.transact(ctx, how.writes, func(t transaction) error {
			// Another replica may have been upgraded since we started.
			_, err := t.format()
			if err == nil {
				err = t.lockUser(how.user, shared)
			}
			if err != nil {
				return err
			}
			return work(t)
		}))
	})
}

// sortError tells the game's errors from the database's, and after one of those starts afresh.
func (s *Store) sortError(err error) error {
	refused, isRefusal := errors.AsType[refusal](err)
	kind := s.engine.kindOf(err)
	switch {
	case err == nil:
		return nil
	case isRefusal:
		return refused.error
	case errors.Is(err, sql.ErrNoRows):
		return game.ErrGone
	case kind != nil:
		err = fmt.Errorf("%w: %w", kind, err)
	}
	if errors.Is(err, game.ErrBusy) {
		return err
	}
	gaveUp := errors.Is(err, context.Canceled) || errors.Is(err, context.DeadlineExceeded)
	if !gaveUp {
		s.prepared.Store(false)
		s.engine.reconnect()
	}
	return fmt.Errorf("%w: %w", game.ErrUnavailable, err)
}

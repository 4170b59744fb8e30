package store

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"time"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgconn"
	"github.com/jackc/pgx/v5/stdlib"

	"github.com/sudokubot/sudokubot/internal/game"
)

const (
	poolSize = 8
	// The server ends a transaction whose replica is silent for idleTime.
	// lockTime is longer, so that a move waits that out and succeeds.
	idleTime = 3 * time.Second
	lockTime = 4 * time.Second
	// The first halves of our advisory locks' keys.
	migrationLocks, userLocks = 0x5355_0001, 0x5355_0002
)

// postgres is an engine that keeps nothing in a session, so that it works behind a transaction pooler.
type postgres struct{ db *sql.DB }

func openPostgres(location string) (*sql.DB, engine, error) {
	config, err := pgx.ParseConfig(location)
	if err != nil {
		return nil, nil, errLocation
	}
	if config.DefaultQueryExecMode == pgx.QueryExecModeCacheStatement {
		config.DefaultQueryExecMode = pgx.QueryExecModeExec // a prepared statement belongs to a session
	}
	db := stdlib.OpenDB(*config)
	db.SetMaxOpenConns(poolSize)
	db.SetMaxIdleConns(poolSize)
	return db, postgres{db}, nil
}

func (p postgres) transact(ctx context.Context, writes bool, work func(transaction) error) error {
	options := sql.TxOptions{Isolation: sql.LevelRepeatableRead, ReadOnly: true} // one snapshot
	if writes {
		options = sql.TxOptions{Isolation: sql.LevelReadCommitted} // after a lock, the latest rows
	}
	return transaction{ctx: ctx, postgres: true}.run(p.db, options, func(t transaction) error {
		err := t.exec(fmt.Sprintf(`SET LOCAL idle_in_transaction_session_timeout = %d; SET LOCAL lock_timeout = %d; SET LOCAL statement_timeout = %d`,
			idleTime.Milliseconds(), lockTime.Milliseconds(), callTime.Milliseconds()))
		if err != nil {
			return err
		}
		return work(t)
	})
}

func (p postgres) migrate(ctx context.Context, work func(transaction) error) error {
	return p.transact(ctx, true, func(t transaction) error {
		err := t.exec(fmt.Sprintf(`SET LOCAL lock_timeout = 0; SET LOCAL statement_timeout = 0; SELECT pg_advisory_xact_lock(%d, 0)`, migrationLocks))
		if err != nil {
			return err
		}
		return work(t)
	})
}

// A lockMode is the function that takes such a lock until the transaction ends.
type lockMode string

const (
	shared    lockMode = "pg_advisory_xact_lock_shared"
	exclusive lockMode = "pg_advisory_xact_lock"
)

// lockUser orders a user's actions, which share the lock, with forgetting the user. It comes before any row's lock.
func (t transaction) lockUser(user game.UserID, mode lockMode) error {
	if !t.postgres || user == "" {
		return nil
	}
	return t.exec(fmt.Sprintf(`SELECT %s(%d, hashtext($1))`, mode, userLocks), user)
}

var postgresErrorKinds = map[string]error{
	"55P03": game.ErrBusy,    // lock_not_available
	"40P01": game.ErrBusy,    // deadlock_detected
	"57014": game.ErrBusy,    // query_canceled, as by statement_timeout
	"XX001": game.ErrDamaged, // data_corrupted
	"XX002": game.ErrDamaged, // index_corrupted
}

func (postgres) kindOf(err error) error {
	if failure, ok := errors.AsType[*pgconn.PgError](err); ok {
		return postgresErrorKinds[failure.Code]
	}
	return nil
}

func (p postgres) reconnect() {
	p.db.SetMaxIdleConns(0)
	p.db.SetMaxIdleConns(poolSize)
}

func (p postgres) close() error { return p.db.Close() }

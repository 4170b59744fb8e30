package store

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"net/url"
	"path/filepath"
	"strings"

	"modernc.org/sqlite"
	codes "modernc.org/sqlite/lib"

	"github.com/sudokubot/sudokubot/internal/game"
)

// sqliteEngine uses a rollback journal, and not a write-ahead log. Between
// transactions the file is then the whole database: it can be rescued, and no
// side file is left to corrupt one that is put in its place.
type sqliteEngine struct {
	db         *sql.DB
	turn       turn // SQLite has one writer anyway, and this queue is fairer than its retries
	file       watchedFile
	statements *statementCache
	// writes is the count, kept in the file's user_version, that was last seen there.
	writes int32
	// counted is false until a count has been seen in this file.
	counted bool
}

func openSQLite(location string) (*sql.DB, engine, error) {
	path, err := filepath.Abs(location)
	if err != nil {
		return nil, nil, err
	}
	const settings = "mode=rw&_txlock=immediate&_pragma=busy_timeout(2000)&_pragma=foreign_keys(1)&_pragma=synchronous(EXTRA)&_pragma=secure_delete(1)"
	address := url.URL{Scheme: "file", Path: "/" + strings.TrimPrefix(filepath.ToSlash(path), "/"), RawQuery: settings}
	db, err := sql.Open("sqlite", address.String())
	if err != nil {
		return nil, nil, err
	}
	db.SetMaxOpenConns(1)
	statements := &statementCache{prepared: map[string]*sql.Stmt{}}
	return db, &sqliteEngine{db: db, turn: newTurn(), file: watchedFile{path: path}, statements: statements}, nil
}

// onFile does work alone, and fails unless the file is in its place before and after.
func (e *sqliteEngine) onFile(ctx context.Context, work func() error) error {
	err := e.turn.take(ctx)
	if err != nil {
		return err
	}
	defer e.turn.release()
	if !e.file.isOpen() {
		e.counted = false
		e.reconnect()
		err = e.file.open()
	}
	if err == nil {
		err = e.file.check()
	}
	if err != nil {
		return err
	}
	err = work()
	lost := e.file.check()
	if lost != nil {
		return lost
	}
	return err
}

func (e *sqliteEngine) transact(ctx context.Context, writes bool, work func(transaction) error) error {
	return e.onFile(ctx, func() error {
		var count int32
		err := transaction{ctx: ctx, statements: e.statements}.run(e.db, sql.TxOptions{ReadOnly: !writes}, func(t transaction) (err error) {
			// The transaction still ends with ctx. A statement that could too costs a goroutine, and waits no longer than busy_timeout anyway.
			t.ctx = context.WithoutCancel(ctx)
			count, err = e.countedWork(t, writes, work)
			return err
		})
		if err == nil {
			e.writes, e.counted = count, true
		}
		e.statements.prepareMissed(ctx, e.db)
		return err
	})
}

// countedWork counts the transactions that change something. A file that is
// overwritten in place is still the same file, but its count has gone back.
func (e *sqliteEngine) countedWork(t transaction, writes bool, work func(transaction) error) (count int32, err error) {
	err = t.row(`PRAGMA user_version`).Scan(&count)
	if err != nil {
		return 0, err
	}
	if e.counted && count-e.writes < 0 { // a difference, since the count wraps round
		return 0, fmt.Errorf("%w: %s was emptied or overwritten with an older copy: if that is the copy you want, restart the bot, and otherwise restore a backup", game.ErrDamaged, e.file.path)
	}
	if !writes {
		return count, work(t)
	}
	var changesBefore, changesAfter int64
	err = t.row(`SELECT total_changes()`).Scan(&changesBefore)
	if err == nil {
		err = work(t)
	}
	if err == nil {
		err = t.row(`SELECT total_changes()`).Scan(&changesAfter)
	}
	if err != nil || changesAfter == changesBefore {
		return count, err
	}
	return count + 1, t.exec(fmt.Sprintf(`PRAGMA user_version = %d`, count+1))
}

func (e *sqliteEngine) migrate(ctx context.Context, work func(transaction) error) error {
	err := e.onFile(ctx, func() error {
		_, err := e.db.ExecContext(ctx, `PRAGMA journal_mode = DELETE`) // format 1 had a write-ahead log
		return err
	})
	if err != nil {
		return err
	}
	return e.transact(ctx, true, work)
}

func (*sqliteEngine) kindOf(err error) error {
	const primaryCode = 0xff
	if failure, ok := errors.AsType[*sqlite.Error](err); ok {
		switch failure.Code() & primaryCode {
		case codes.SQLITE_CORRUPT, codes.SQLITE_NOTADB:
			return game.ErrDamaged
		}
	}
	return nil
}

// reconnect matters here since a connection stays read-only once its file was.
func (e *sqliteEngine) reconnect() {
	e.db.SetMaxIdleConns(0)
	e.db.SetMaxIdleConns(1)
}

func (e *sqliteEngine) close() error {
	err := e.turn.take(context.Background())
	if err != nil {
		return err
	}
	defer e.turn.release()
	return errors.Join(e.db.Close(), e.file.close())
}

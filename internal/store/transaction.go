package store

import (
	"context"
	"database/sql"
	"strings"
	"time"
)

// A transaction carries its context, so that statements are short to write.
type transaction struct {
	ctx        context.Context
	tx         *sql.Tx
	postgres   bool
	statements *statementCache // nil on PostgreSQL
}

// run begins the transaction, and commits it unless work fails.
func (t transaction) run(db *sql.DB, options sql.TxOptions, work func(transaction) error) (err error) {
	t.tx, err = db.BeginTx(t.ctx, &options)
	if err != nil {
		return err
	}
	defer t.tx.Rollback() //nolint:errcheck // after a commit it has nothing to do
	err = work(t)
	if err != nil {
		return err
	}
	return t.tx.Commit()
}

// locking returns a clause that locks rows. In SQLite, the transaction is the lock.
func (t transaction) locking(clause string) string {
	if !t.postgres {
		return ""
	}
	return " " + clause
}

// prepared returns a query's prepared statement, which ends with the transaction, or nil.
func (t transaction) prepared(query string) *sql.Stmt {
	statement := t.statements.get(query)
	if statement == nil {
		return nil
	}
	return t.tx.StmtContext(t.ctx, statement)
}

func (t transaction) exec(statement string, args ...any) error {
	runsOnce := len(args) == 0 // a script, or a statement with its values in its text
	if runsOnce {
		t.statements = nil
	}
	prepared := t.prepared(statement) //nolint:sqlclosecheck // the transaction closes it
	if prepared != nil {
		_, err := prepared.ExecContext(t.ctx, args...)
		return err
	}
	_, err := t.tx.ExecContext(t.ctx, statement, args...)
	return err
}

// execAll runs statements that take the same arguments.
func (t transaction) execAll(statements []string, args ...any) error {
	for _, statement := range statements {
		err := t.exec(statement, args...)
		if err != nil {
			return err
		}
	}
	return nil
}

func (t transaction) row(query string, args ...any) *sql.Row {
	prepared := t.prepared(query) //nolint:sqlclosecheck // the transaction closes it
	if prepared != nil {
		return prepared.QueryRowContext(t.ctx, args...)
	}
	return t.tx.QueryRowContext(t.ctx, query, args...)
}

func (t transaction) rows(query string, args ...any) (*sql.Rows, error) {
	prepared := t.prepared(query) //nolint:sqlclosecheck // the transaction closes it
	if prepared != nil {
		return prepared.QueryContext(t.ctx, args...)
	}
	return t.tx.QueryContext(t.ctx, query, args...)
}

// storable drops from a user's text what PostgreSQL would refuse.
func storable[Text ~string](text Text) string {
	return strings.ToValidUTF8(strings.ReplaceAll(string(text), "\x00", ""), "")
}

func queryAll[T any](t transaction, scan func(*sql.Rows) (T, error), query string, args ...any) (all []T, err error) {
	rows, err := t.rows(query, args...)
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

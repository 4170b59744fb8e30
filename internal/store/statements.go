package store

import (
	"context"
	"database/sql"
)

// A statementCache keeps SQLite from parsing a statement each time, which takes
// longer than running it. It belongs to whoever has the engine's turn.
type statementCache struct {
	prepared map[string]*sql.Stmt
	// missed waits for the end of its transaction, which holds the only connection.
	missed []string
}

// get returns nil for a query that is not prepared yet, and always on a nil cache.
func (c *statementCache) get(query string) *sql.Stmt {
	if c == nil {
		return nil
	}
	statement := c.prepared[query]
	if statement == nil {
		c.missed = append(c.missed, query)
	}
	return statement
}

// prepareMissed leaves one that fails to run unprepared, where its error is reported.
func (c *statementCache) prepareMissed(ctx context.Context, db *sql.DB) {
	for _, query := range c.missed {
		if c.prepared[query] != nil {
			continue
		}
		statement, err := db.PrepareContext(ctx, query) //nolint:sqlclosecheck // it closes with the database
		if err != nil {
			break
		}
		c.prepared[query] = statement
	}
	c.missed = nil
}

// Package storetest gives tests empty databases.
package storetest

import (
	"crypto/rand"
	"database/sql"
	"net/url"
	"os"
	"path/filepath"
	"strings"
	"testing"

	_ "github.com/jackc/pgx/v5/stdlib" // registers "pgx"
)

// EachDatabase runs a test on an empty SQLite database, and on an empty PostgreSQL one.
func EachDatabase(t *testing.T, test func(t *testing.T, location string)) {
	t.Run("sqlite", func(t *testing.T) { test(t, filepath.Join(t.TempDir(), "odd #name?.db")) })
	t.Run("postgres", func(t *testing.T) { test(t, Postgres(t)) })
}

// Postgres returns the URL of a schema of the test's own, or skips the test.
func Postgres(t testing.TB) string {
	server := os.Getenv("TEST_POSTGRES_URL")
	if server == "" {
		t.Skip("needs a PostgreSQL server in TEST_POSTGRES_URL; .ci/run starts one")
	}
	location, err := url.Parse(server)
	if err != nil {
		t.Fatal("TEST_POSTGRES_URL is not a URL")
	}
	db, err := sql.Open("pgx", server)
	schema := "test_" + strings.ToLower(rand.Text())
	if err == nil {
		_, err = db.Exec("CREATE SCHEMA " + schema)
	}
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() {
		defer db.Close()
		_, err := db.Exec("DROP SCHEMA " + schema + " CASCADE")
		if err != nil {
			t.Error(err)
		}
	})
	query := location.Query()
	query.Set("search_path", schema)
	location.RawQuery = query.Encode()
	return location.String()
}

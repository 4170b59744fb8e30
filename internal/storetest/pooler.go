package storetest

import (
	"cmp"
	"fmt"
	"net"
	"os"
	"os/exec"
	"path/filepath"
	"testing"
	"time"

	"github.com/jackc/pgx/v5"
)

// Pooled is Postgres behind a PgBouncer of the test's own, in transaction mode,
// which gives each transaction the next of its sessions. Without PgBouncer it skips the test.
func Pooled(t *testing.T, sessions int) string {
	program, err := exec.LookPath("pgbouncer")
	if err != nil {
		t.Skip("needs pgbouncer in PATH")
	}
	server, err := pgx.ParseConfig(Postgres(t))
	if err != nil {
		t.Fatal(err)
	}
	free, err := net.ListenTCP("tcp", &net.TCPAddr{IP: net.IPv4(127, 0, 0, 1)})
	if err != nil {
		t.Fatal(err)
	}
	free.Close()
	settings := filepath.Join(t.TempDir(), "pgbouncer.ini")
	err = os.WriteFile(settings, fmt.Appendf(nil, `[databases]
games = host=%s port=%d dbname=%s user=%s password='%s' connect_query='SET search_path = %s'
[pgbouncer]
listen_addr = 127.0.0.1
listen_port = %d
unix_socket_dir =
auth_type = any
pool_mode = transaction
server_round_robin = 1
default_pool_size = %d
`, server.Host, server.Port, server.Database, server.User, cmp.Or(server.Password, "none"), server.RuntimeParams["search_path"],
		free.Addr().(*net.TCPAddr).Port, sessions), 0o600)
	if err != nil {
		t.Fatal(err)
	}
	pooler := exec.CommandContext(t.Context(), program, settings)
	if os.Geteuid() == 0 {
		pooler.Args = append(pooler.Args, "--user=nobody") // it refuses to run as root
	}
	err = pooler.Start()
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = pooler.Wait() }) // the context's end kills it
	awaitListener(t, free.Addr().String())
	return "postgres://bot@" + free.Addr().String() + "/games?sslmode=disable"
}

func awaitListener(t *testing.T, address string) {
	const tries, pause = 500, 10 * time.Millisecond
	for range tries {
		connection, err := net.Dial("tcp", address)
		if err == nil {
			connection.Close()
			return
		}
		time.Sleep(pause)
	}
	t.Fatal("pgbouncer did not start")
}

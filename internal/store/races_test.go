package store

import (
	"database/sql"
	"errors"
	"fmt"
	"sync"
	"testing"
	"time"

	"github.com/sudokubot/sudokubot/internal/game"
	"github.com/sudokubot/sudokubot/internal/sample"
	"github.com/sudokubot/sudokubot/internal/storetest"
)

// A stage lets a test stop PostgreSQL's transactions at their commits, to put them in an order.
type stage struct {
	t       *testing.T
	db      *sql.DB
	curtain *sql.Tx
	calls   sync.WaitGroup
}

// newStage stops each transaction that inserts into a table, until finish.
func newStage(t *testing.T, location, table string) *stage {
	s := &stage{t: t, db: must(sql.Open("pgx", location))}
	t.Cleanup(func() { s.db.Close() })
	must(s.db.Exec(`CREATE TABLE curtain ();
		CREATE FUNCTION wait() RETURNS trigger LANGUAGE plpgsql AS 'BEGIN PERFORM FROM curtain; RETURN NULL; END';
		CREATE CONSTRAINT TRIGGER wait AFTER INSERT ON ` + table + ` INITIALLY DEFERRED FOR EACH ROW EXECUTE FUNCTION wait()`))
	s.curtain = must(s.db.Begin())
	must(s.curtain.Exec(`LOCK TABLE curtain`))
	return s
}

// start returns once the call waits for a lock, or is done.
func (s *stage) start(call func() error) {
	waiting := func() (n int) {
		check(s.db.QueryRow(`SELECT COUNT(*) FROM pg_locks WHERE NOT granted AND pid IN
			(SELECT pid FROM pg_locks WHERE relation = 'goose_db_version'::regclass)`).Scan(&n))
		return n
	}
	before, done := waiting(), make(chan struct{})
	s.calls.Go(func() {
		defer close(done)
		err := call()
		if err != nil {
			s.t.Error(err)
		}
	})
	for waiting() == before {
		select {
		case <-done:
			return
		case <-time.After(2 * time.Millisecond):
		}
	}
}

func (s *stage) finish() {
	check(s.curtain.Rollback())
	s.calls.Wait()
}

func check(err error) { must(0, err) }

func errorOf[T any](_ T, err error) error { return err }

func (r *replica) tryMove(a game.Action, key game.Key, text string) error {
	return errorOf(r.Move(r.t.Context(), a, key, movesOf(text, 9)))
}

// wantNowhere looks for texts in every column of every table.
func (r *replica) wantNowhere(secrets ...string) {
	r.t.Helper()
	const sqliteColumns = `SELECT t.name, c.name FROM sqlite_schema t, pragma_table_info(t.name) c WHERE t.type = 'table' AND c.type = 'TEXT'`
	const postgresColumns = `SELECT table_name, column_name FROM information_schema.columns WHERE table_schema = current_schema() AND data_type = 'text'`
	rows, err := r.store.db.Query(sqliteColumns)
	if err != nil {
		rows = must(r.store.db.Query(postgresColumns))
	}
	defer rows.Close()
	var queries []string
	for rows.Next() {
		var table, column string
		check(rows.Scan(&table, &column))
		queries = append(queries, fmt.Sprintf(`SELECT COUNT(*) FROM %s WHERE %s LIKE $1`, table, column))
	}
	check(rows.Err())
	if len(queries) == 0 {
		r.t.Fatal("no columns")
	}
	for _, query := range queries {
		for _, secret := range secrets {
			var n int
			check(r.store.db.QueryRow(query, "%"+secret+"%").Scan(&n))
			if n > 0 {
				r.t.Errorf("%q is left: %s", secret, query)
			}
		}
	}
}

func TestForgetKeepsAnothersMoveThatCoincides(t *testing.T) {
	location := storetest.Postgres(t)
	r := open(t, location)
	key := r.start(game.Key{Puzzle: r.share(), Place: here}, here)
	r.move(by(ann), key, "r1c3=4")
	s := newStage(t, location, "entries")
	s.start(func() error { return r.tryMove(by(bob), key, "r1c4=6") })
	s.start(func() error { return r.Forget(t.Context(), ann) })
	s.finish()
	play, err := r.Play(t.Context(), key)
	if err != nil || play.Position().String() != "5346"+sample.Valid[4:] {
		t.Errorf("got %v, %v", play.Digits(), err)
	}
	r.wantNowhere(string(ann))
}

func TestForgetCoversTheUsersOwnActionThatCoincides(t *testing.T) {
	for table, act := range map[string]func(*replica, game.Key) error{
		"entries": func(r *replica, key game.Key) error { return r.tryMove(by(bob), key, "r1c4=6") },
		"plays": func(r *replica, key game.Key) error {
			return errorOf(r.Open(r.t.Context(), by(bob), game.Key{Puzzle: key.Puzzle, User: bob}))
		},
		"puzzles": func(r *replica, _ game.Key) error {
			return errorOf(r.Share(r.t.Context(), by(bob), classic, "easy", ""))
		},
	} {
		t.Run(table, func(t *testing.T) {
			location := storetest.Postgres(t)
			r := open(t, location)
			key := r.start(game.Key{Puzzle: r.share(), Place: here}, here)
			s := newStage(t, location, table)
			s.start(func() error { return act(r, key) })
			s.start(func() error { return r.Forget(t.Context(), bob) })
			s.finish()
			r.wantNowhere(string(bob))
		})
	}
}

func TestExpirySparesWhatIsBeingPlayed(t *testing.T) {
	for _, table := range []string{"entries", "plays"} {
		t.Run(table, func(t *testing.T) {
			location := storetest.Postgres(t)
			r := open(t, location)
			key := game.Key{Puzzle: r.share(), User: ann}
			act := func() error { return errorOf(r.Open(t.Context(), by(ann), key)) }
			if table == "entries" {
				r.start(key, here)
				act = func() error { return r.tryMove(by(ann), key, "r1c3=4") }
			}
			r.now = monday.AddDate(2, 0, 0)
			s := newStage(t, location, table)
			s.start(act)
			s.start(func() error { return r.Expire(t.Context()) })
			s.finish()
			r.play(key)
		})
	}
}

// hang stops a replica inside a move, where the service reads its clock, until the test ends.
func hang(t *testing.T, location string, key game.Key) {
	hung, wake, done := make(chan struct{}), make(chan struct{}), make(chan error)
	games := game.NewService(open(t, location).store, func() time.Time {
		close(hung)
		<-wake
		return monday
	})
	go func() { done <- errorOf(games.Move(t.Context(), by(bob), key, movesOf("r1c4=6", 9))) }()
	<-hung
	t.Cleanup(func() {
		close(wake)
		err := <-done
		if err == nil {
			t.Error("the hung move was acknowledged")
		}
	})
}

func TestAHungReplicaHoldsOneBoardBriefly(t *testing.T) {
	t.Parallel()
	t.Run("postgres", func(t *testing.T) { outlastAHungReplica(t, storetest.Postgres(t)) })
	t.Run("pooler", func(t *testing.T) { outlastAHungReplica(t, storetest.Pooled(t, 4)) })
}

func outlastAHungReplica(t *testing.T, location string) {
	t.Parallel()
	r := open(t, location)
	held, other := r.start(game.Key{Puzzle: r.share(), Place: here}, here), r.start(game.Key{Puzzle: r.share(), Place: there}, there)
	hang(t, location, held)
	const retries = 20
	answers := make(chan error, retries)
	for range retries {
		go func() { answers <- r.tryMove(by(ann), held, "r1c3=4") }()
	}
	for r.store.db.Stats().InUse == 0 {
		time.Sleep(time.Millisecond)
	}
	r.play(held)
	r.move(by(ann), other, "r1c3=4")
	if len(answers) > 0 {
		t.Error("a read, or another board, waited for the hung replica")
	}
	for range retries {
		check(<-answers)
	}
	got := r.play(held).Position().String()
	if got != "534"+sample.Valid[3:] {
		t.Errorf("got %v", got)
	}
}

func TestALockTimeoutIsBusyAndKeepsThePool(t *testing.T) {
	t.Parallel()
	location := storetest.Postgres(t)
	r := open(t, location)
	key := r.start(game.Key{Puzzle: r.share(), User: ann}, here)
	lock := must(open(t, location).store.db.Begin())
	must(lock.Exec(`SELECT 1 FROM plays FOR UPDATE`))
	err := r.tryMove(by(ann), key, "r1c3=4")
	check(lock.Rollback())
	pool := r.store.db.Stats()
	if !errors.Is(err, game.ErrBusy) || pool.Idle == 0 {
		t.Errorf("got %v, with %+v", err, pool)
	}
}

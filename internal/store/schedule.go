package store

import (
	"context"
	"database/sql"
	"time"

	"github.com/sudokubot/sudokubot/internal/game"
)

// Whatever locks several schedules locks the pace first, so that no two deadlock.

const (
	scheduleColumns = `place, channel, minute, zone, locale, ended, posted_day, owed_day, due_at, sent_at, plain`
	insertSchedule  = `INSERT INTO schedules (` + scheduleColumns + `) VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11)`
	dueSchedules    = ` FROM schedules WHERE ended = '' AND due_at <= $1`
)

func noSchedule(place game.PlaceID) game.Schedule {
	return game.Schedule{Place: place, Settings: game.DefaultSettings, Ended: game.Stopped}
}

// Schedule implements game.Store.
func (s *Store) Schedule(ctx context.Context, place game.PlaceID) (game.Schedule, error) {
	schedule := noSchedule(place)
	err := s.transact(ctx, access{}, func(t transaction) error {
		found, err := queryAll(t, scanSchedule, `SELECT `+scheduleColumns+` FROM schedules WHERE place = $1`, place)
		if len(found) > 0 {
			schedule = found[0]
		}
		return err
	})
	return schedule, err
}

// UpdateSchedule implements game.Store.
func (s *Store) UpdateSchedule(ctx context.Context, place game.PlaceID, change func(*game.Schedule) error) (schedule game.Schedule, err error) {
	err = s.transact(ctx, access{writes: true}, func(t transaction) error {
		// This makes the row or locks it, so that two first settings also take turns.
		found, err := queryAll(t, scanSchedule, insertSchedule+` ON CONFLICT (place) DO UPDATE SET place = $1 RETURNING `+scheduleColumns,
			scheduleValues(noSchedule(place))...)
		if err != nil {
			return err
		}
		schedule = found[0]
		err = change(&schedule)
		if err != nil {
			return refusal{err}
		}
		return t.saveSchedule(schedule)
	})
	return schedule, err
}

// ClaimSchedules implements game.Store. While there is nothing to claim, it only reads.
func (s *Store) ClaimSchedules(ctx context.Context, now, next time.Time, limit int, change func(*game.Schedule)) (due bool, err error) {
	var barredUntil time.Time
	err = s.transact(ctx, access{}, func(t transaction) error {
		return t.row(`SELECT barred_until, EXISTS (SELECT 1`+dueSchedules+`) FROM posting_pace`, now.UnixMilli()).Scan(instant{&barredUntil}, &due)
	})
	if err != nil || !due || barredUntil.After(now) {
		return due, err
	}
	return true, s.transact(ctx, access{writes: true}, func(t transaction) error {
		barredUntil, err := t.lockPace()
		if err != nil || barredUntil.After(now) {
			return err
		}
		err = t.changeSchedules(change, dueSchedules+` ORDER BY sent_at DESC, due_at LIMIT $2`, now.UnixMilli(), limit)
		if err != nil {
			return err
		}
		return t.setPace(next)
	})
}

// SettleSchedules implements game.Store.
func (s *Store) SettleSchedules(ctx context.Context, places []game.PlaceID, change func(*game.Schedule), bar func(time.Time) time.Time) error {
	return s.transact(ctx, access{writes: true}, func(t transaction) error {
		barredUntil, err := t.lockPace()
		if err != nil {
			return err
		}
		for _, place := range places {
			err := t.changeSchedules(change, ` FROM schedules WHERE place = $1`, place)
			if err != nil {
				return err
			}
		}
		return t.setPace(bar(barredUntil))
	})
}

// ExpireSchedules implements game.Store.
func (s *Store) ExpireSchedules(ctx context.Context, before time.Time) error {
	return s.transact(ctx, access{writes: true}, func(t transaction) error {
		return t.exec(`DELETE FROM schedules WHERE ended <> '' AND due_at < $1`, before.UnixMilli())
	})
}

// DaysSolved implements game.Store.
func (s *Store) DaysSolved(ctx context.Context, place game.PlaceID, first, last game.Day) (days []game.Day, err error) {
	err = s.transact(ctx, access{}, func(t transaction) (err error) {
		days, err = queryAll(t, scanDay, `SELECT day FROM puzzles WHERE day BETWEEN $2 AND $3 AND EXISTS (
			SELECT 1 FROM places p WHERE p.puzzle_id = puzzles.id AND p.place = $1
				AND (SELECT finished_at FROM plays WHERE puzzle_id = p.puzzle_id AND owner = p.owner) IS NOT NULL)`, place, first, last)
		return err
	})
	return days, err
}

func scanDay(row *sql.Rows) (day game.Day, err error) {
	err = row.Scan(&day)
	return day, err
}

func (t transaction) lockPace() (barredUntil time.Time, err error) {
	err = t.row(`SELECT barred_until FROM posting_pace` + t.locking(`FOR UPDATE`)).Scan(instant{&barredUntil})
	return barredUntil, err
}

func (t transaction) setPace(barredUntil time.Time) error {
	return t.exec(`UPDATE posting_pace SET barred_until = $1`, barredUntil.UnixMilli())
}

// changeSchedules locks the schedules that a FROM clause finds, and stores what change makes of each.
func (t transaction) changeSchedules(change func(*game.Schedule), from string, args ...any) error {
	schedules, err := queryAll(t, scanSchedule, `SELECT `+scheduleColumns+from+t.locking(`FOR UPDATE`), args...)
	if err != nil {
		return err
	}
	for _, schedule := range schedules {
		change(&schedule)
		err := t.saveSchedule(schedule)
		if err != nil {
			return err
		}
	}
	return nil
}

func (t transaction) saveSchedule(s game.Schedule) error {
	return t.exec(`UPDATE schedules SET channel = $2, minute = $3, zone = $4, locale = $5, ended = $6,
		posted_day = $7, owed_day = $8, due_at = $9, sent_at = $10, plain = $11 WHERE place = $1`, scheduleValues(s)...)
}

// scheduleValues are in the order of scheduleColumns.
func scheduleValues(s game.Schedule) []any {
	var sent int64
	if !s.Sent.IsZero() {
		sent = s.Sent.UnixMilli()
	}
	return []any{s.Place, s.Channel, int(s.At), s.Zone, s.Locale, s.Ended, s.Posted, s.Owed, s.Due.UnixMilli(), sent, s.Plain}
}

func scanSchedule(row *sql.Rows) (s game.Schedule, err error) {
	var sent int64
	err = row.Scan(&s.Place, &s.Channel, &s.At, &s.Zone, &s.Locale, &s.Ended, &s.Posted, &s.Owed, instant{&s.Due}, &sent, &s.Plain)
	if sent != 0 {
		s.Sent = time.UnixMilli(sent).UTC()
	}
	return s, err
}

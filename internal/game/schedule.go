package game

import (
	"context"
	"time"
	_ "time/tzdata" // the binary runs where there is no zone database
)

type (
	// A ChannelID is where a schedule posts.
	ChannelID string
	// A ClockTime counts minutes from midnight on a wall clock.
	ClockTime int
	// A Zone is an IANA name, such as "Europe/Berlin".
	Zone string
	// A Locale names a language.
	Locale string
	// An Ending is why a schedule no longer posts. It is stored, so its values never change.
	Ending string
)

// The endings.
const (
	Stopped       Ending = "stopped" // also of a server that never had a schedule
	ChannelGone   Ending = "gone"
	ChannelClosed Ending = "closed"
)

const (
	fullDay = 24 * time.Hour
	// endedLifetime is how long an ended schedule is kept. docs/privacy.md promises it.
	endedLifetime = 30 * fullDay
)

func (c ClockTime) String() string {
	return time.Time{}.Add(time.Duration(c) * time.Minute).Format("15:04")
}

func (d Day) start() time.Time {
	start, _ := time.Parse(time.DateOnly, string(d)) // no day is before all days
	return start
}

func (d Day) plus(days int) Day { return dayOf(d.start().AddDate(0, 0, days)) }

func (d Day) puzzle() PuzzleID { return PuzzleID("d" + d) }

// Settings are what a server's managers choose.
type Settings struct {
	Channel ChannelID
	At      ClockTime
	Zone    Zone
	Locale  Locale
}

// DefaultSettings lack only a channel and a language.
var DefaultSettings = Settings{At: 8 * 60, Zone: "UTC"}

// A Schedule posts each daily puzzle in one server, once. It holds nothing about who set it.
type Schedule struct {
	Place PlaceID
	Settings
	Ended Ending // empty while it runs
	// Posted is the last daily that went out, and Owed the next.
	Posted, Owed Day
	// Due is when Owed is next tried, or when the schedule ended.
	Due time.Time
	// Sent is when a try began that may have posted Owed unseen, or zero.
	Sent time.Time
	// Plain is set once the server has refused Owed's picture.
	Plain bool
}

// A ScheduleStore keeps schedules, and one pace that all replicas post at.
type ScheduleStore interface {
	// Schedule returns a place's, which is Stopped if there is none.
	Schedule(context.Context, PlaceID) (Schedule, error)
	// UpdateSchedule locks a place's schedule, and stores what change makes of it unless that fails.
	UpdateSchedule(ctx context.Context, place PlaceID, change func(*Schedule) error) (Schedule, error)
	// ClaimSchedules changes up to limit running schedules that are due, those with a Sent first, and bars
	// further claims until next. It changes none while claims are barred, and reports whether any are due.
	ClaimSchedules(ctx context.Context, now, next time.Time, limit int, change func(*Schedule)) (due bool, err error)
	// SettleSchedules changes those of some places, and moves the time until which claims are barred.
	SettleSchedules(ctx context.Context, places []PlaceID, change func(*Schedule), bar func(until time.Time) time.Time) error
	// ExpireSchedules deletes those that ended before a time.
	ExpireSchedules(ctx context.Context, before time.Time) error
	// DaysSolved returns the days, from first to last, whose daily somebody in a place has finished.
	DaysSolved(ctx context.Context, place PlaceID, first, last Day) ([]Day, error)
}

// timeFor returns when a day's puzzle is posted: the first moment of that UTC day at which the
// local clock shows the time. Where a change of the clocks carries that moment over midnight UTC,
// one day has two and another none; the latter keeps the hour of the day before.
func (s Settings) timeFor(day Day) time.Time {
	zone, err := time.LoadLocation(string(s.Zone))
	if err != nil {
		zone = time.UTC // a name is checked when it is set, and IANA withdraws none
	}
	year, month, date := day.start().Date()
	var before time.Time
	for _, local := range []int{date - 2, date - 1, date, date + 1} {
		at := time.Date(year, month, local, 0, int(s.At), 0, 0, zone).UTC()
		if dayOf(at) == day {
			return at
		}
		if dayOf(at) < day {
			before = at
		}
	}
	return before.Add(fullDay)
}

// owe makes a day's puzzle the next to be posted.
func (s *Schedule) owe(day Day) {
	s.Owed, s.Sent, s.Plain = day, time.Time{}, false
	if s.Ended == "" {
		s.Due = s.timeFor(day)
	}
}

// apply runs the schedule with new settings. A time in the present minute is still to come.
func (s *Schedule) apply(settings Settings, now time.Time) {
	sameTimes := s.Ended == "" && s.At == settings.At && s.Zone == settings.Zone
	s.Settings, s.Ended = settings, ""
	if sameTimes || !s.Sent.IsZero() { // a post that is late or under way stays so
		return
	}
	day := dayOf(now)
	if s.timeFor(day).Before(now.Truncate(time.Minute)) {
		day = day.plus(1)
	}
	s.owe(max(day, s.Posted.plus(1)))
}

// Schedule returns a server's.
func (s *Service) Schedule(ctx context.Context, place PlaceID) (Schedule, error) {
	return s.store.Schedule(ctx, place)
}

// SetSchedule starts or changes a server's schedule, with the settings that choose makes of the present one.
func (s *Service) SetSchedule(ctx context.Context, place PlaceID, choose func(Schedule) (Settings, error)) (Schedule, error) {
	return s.store.UpdateSchedule(ctx, place, func(schedule *Schedule) error {
		settings, err := choose(*schedule)
		if err != nil {
			return err
		}
		schedule.apply(settings, s.now())
		return nil
	})
}

// StopSchedule forgets a server's settings, but not what was posted: starting again must not repeat that.
func (s *Service) StopSchedule(ctx context.Context, place PlaceID) error {
	_, err := s.store.UpdateSchedule(ctx, place, func(schedule *Schedule) error {
		schedule.Settings, schedule.Ended, schedule.Due = DefaultSettings, Stopped, s.now()
		return nil
	})
	return err
}

// ExpireSchedules deletes the schedules that ended long ago.
func (s *Service) ExpireSchedules(ctx context.Context) error {
	return s.store.ExpireSchedules(ctx, s.now().Add(-endedLifetime))
}

package game

import (
	"testing"
	"time"
)

func utc(text string) time.Time {
	at, err := time.Parse("2006-01-02 15:04", text)
	if err != nil {
		panic(err)
	}
	return at
}

func scheduled(at ClockTime, zone Zone, now time.Time) *Schedule {
	s := &Schedule{Ended: Stopped}
	s.apply(Settings{At: at, Zone: zone}, now)
	return s
}

// post delivers what is due, and returns its day, or none.
func (s *Schedule) post(now time.Time) Day {
	if s.Due.After(now) {
		return ""
	}
	claimed := s.claim(now)
	if !claimed {
		return ""
	}
	day := s.Owed
	s.settle(&try{Edition{Schedule: *s}, Receipt{Fate: Delivered}, true}, now)
	return day
}

func TestEveryDailyIsPostedOnceAsTheClocksChange(t *testing.T) {
	const daysOffTheClock = 2 // one when the time does not exist, and one when it crosses midnight UTC
	for _, zone := range []Zone{"UTC", "Europe/London", "America/New_York", "America/Santiago", "Australia/Lord_Howe", "Pacific/Kiritimati", "Pacific/Pago_Pago"} {
		location, err := time.LoadLocation(string(zone))
		if err != nil {
			t.Fatal(err)
		}
		for _, at := range []ClockTime{0, 30, 90, 150, 8 * 60, 10*60 + 45, 19*60 + 30, 23*60 + 59} {
			s, off := scheduled(at, zone, utc("2027-01-01 00:00")), 0
			for day := Day("2027-01-01"); day < "2028"; day = day.plus(1) {
				due := s.Due
				posted := s.post(due)
				if posted != day || dayOf(due) != day {
					t.Fatalf("%s %s: on %s, %q was posted at %s", zone, at, day, posted, due)
				}
				if due.In(location).Format("15:04") != at.String() {
					off++
				}
			}
			if off > daysOffTheClock {
				t.Errorf("%s %s: %d posts were at another time", zone, at, off)
			}
		}
	}
}

func TestAnOutageGivesOneLatePost(t *testing.T) {
	for _, c := range []struct {
		at         ClockTime
		back, next string
		posted     Day
	}{
		{8 * 60, "2027-01-01 15:00", "2027-01-02 08:00", "2027-01-01"},
		{8 * 60, "2027-01-09 09:00", "2027-01-10 08:00", "2027-01-09"},
		{8 * 60, "2027-01-09 07:55", "2027-01-10 08:00", "2027-01-09"},
		{23*60 + 59, "2027-01-02 00:03", "2027-01-02 23:59", "2027-01-01"},
	} {
		s := scheduled(c.at, "UTC", utc("2027-01-01 00:00"))
		posted := s.post(utc(c.back))
		if posted != c.posted || !s.Due.Equal(utc(c.next)) {
			t.Errorf("%+v: posted %q, and next at %s", c, posted, s.Due)
		}
	}
}

func TestAChangeRepeatsNoPostAndLosesNone(t *testing.T) {
	now := utc("2027-01-01 08:00").Add(30 * time.Second)
	s := scheduled(8*60, "UTC", now)
	s.apply(Settings{At: 8 * 60, Zone: "UTC", Channel: "another"}, now.Add(time.Hour))
	posted := s.post(now.Add(time.Hour))
	if posted != "2027-01-01" {
		t.Errorf("the late post is %q", posted)
	}
	for zone, next := range map[Zone]string{"UTC": "2027-01-02 12:00", "America/New_York": "2027-01-02 17:00", "Pacific/Kiritimati": "2027-01-02 22:00"} {
		s.apply(Settings{At: 12 * 60, Zone: zone}, now.Add(time.Hour))
		if !s.Due.Equal(utc(next)) {
			t.Errorf("%s: next at %s", zone, s.Due)
		}
	}
}

func TestAPostInDoubtIsRepeatedOnlyWhileDiscordKnowsIt(t *testing.T) {
	now := utc("2027-01-01 08:00")
	for away, want := range map[time.Duration]Day{time.Second: "", time.Minute: "2027-01-01", time.Hour: "", 25 * time.Hour: "2027-01-02"} {
		s := scheduled(8*60, "UTC", now)
		s.claim(now) // by a replica that is then killed
		posted := s.post(now.Add(away))
		if posted != want {
			t.Errorf("after %s: posted %q", away, posted)
		}
	}
}

func TestAReceiptYieldsToAManager(t *testing.T) {
	now := utc("2027-01-01 08:00")
	s := scheduled(8*60, "UTC", now)
	s.claim(now)
	gone := &try{Edition{Schedule: *s}, Receipt{Fate: Undeliverable, Ending: ChannelGone}, true}
	s.apply(Settings{At: 8 * 60, Zone: "UTC", Channel: "another"}, now)
	s.settle(gone, now)
	posted := s.post(now.Add(time.Minute))
	if s.Ended != "" || posted != "2027-01-01" {
		t.Errorf("posted %q of %+v", posted, s)
	}
}

package game

import (
	"context"
	"errors"
	"maps"
	"slices"
	"sync"
	"time"
)

const (
	// All replicas together claim batchSize posts each batchTime, and a claim is good for one
	// request. That is 33 a second, of the 50 that Discord allows.
	batchSize, batchTime = 10, 300 * time.Millisecond
	// failureCost is added to the pace for each request that fails. Discord bans an address
	// for 10,000 refusals in ten minutes; this allows a third of that.
	failureCost = 150 * time.Millisecond
	// pollTime is the wait while nothing is due, and outageTime while the database is away.
	pollTime, outageTime = 2 * time.Second, 10 * time.Second
	// claimTime outlasts readTime and a Courier's request. After it, a dead replica's posts are taken over.
	claimTime, readTime = 20 * time.Second, 5 * time.Second
	retryTime           = 3 * time.Second
	// nonceTime is how long Discord is trusted to know a post again; it promises "a few minutes".
	nonceTime = 2 * time.Minute
	// A missed post keeps its own puzzle for staleTime, even past midnight UTC.
	staleTime = 12 * time.Hour
)

// An Edition is one day's post for one server.
type Edition struct {
	Schedule
	Puzzle Puzzle
	// Yesterday holds the server's finishes of the daily before, and Streak its days in a row up to that.
	Yesterday []Finish
	Streak    int
}

// A Fate is what became of one try to post an Edition.
type Fate int

// The fates.
const (
	Failed         Fate = iota // not posted, and worth another try
	Delivered                  // now, or by an earlier try
	Unanswered                 // it may have been posted
	PictureRefused             // worth a try without it
	Rejected                   // this post never will be taken, but tomorrow's may
	Undeliverable              // the schedule ends
)

// A Receipt is a Courier's report.
type Receipt struct {
	Fate   Fate
	Ending Ending // if Undeliverable
	// Wait is the least time before this post is tried again, and Pause before any is.
	Wait, Pause time.Duration
}

// A Courier makes one request to post an edition, in a way that a repeat within some minutes posts nothing.
type Courier func(context.Context, Edition) Receipt

// claim takes the post that is due for claimTime, and reports whether there is one.
func (s *Schedule) claim(now time.Time) bool {
	if !s.Sent.IsZero() && now.Sub(s.Sent) > nonceTime { // another try could be a second post
		s.done(s.Owed)
	}
	if s.Due.After(now) {
		return false
	}
	if s.Sent.IsZero() {
		s.Owed, s.Sent = max(s.Owed, s.currentDay(now)), now
	}
	s.Due = now.Add(claimTime)
	return true
}

// currentDay is the one daily that is worth posting, however many were missed.
func (s *Schedule) currentDay(now time.Time) Day {
	today, yesterday := dayOf(now), dayOf(now).plus(-1)
	if now.Before(s.timeFor(today)) && now.Sub(s.timeFor(yesterday)) < staleTime {
		return yesterday
	}
	return today
}

func (s *Schedule) done(day Day) {
	s.Posted = day
	s.owe(day.plus(1))
}

// A try is a claimed post, and then its receipt.
type try struct {
	Edition
	Receipt
	first bool // no earlier try can have posted it
}

// settle records a try. The schedule may have been changed or stopped since it was claimed.
func (s *Schedule) settle(t *try, now time.Time) {
	switch {
	case s.Posted >= t.Owed:
		return
	case t.Fate == Delivered, t.Fate == Rejected:
		s.done(t.Owed)
		return
	case t.Fate != Unanswered && t.first:
		s.Sent = time.Time{}
	}
	switch {
	case s.Ended != "":
	case t.Fate == Undeliverable && s.Channel == t.Channel:
		s.Ended, s.Due = t.Ending, now
	case t.Fate == PictureRefused:
		s.Plain, s.Due = true, now
	default:
		s.Due = now.Add(max(t.Wait, retryTime))
	}
}

// RunSchedules posts what falls due until ctx ends, and returns when the posts
// under way are recorded. Every replica may run it. It outlives the errors that it reports.
func (s *Service) RunSchedules(ctx context.Context, send Courier, report func(error)) {
	var batches sync.WaitGroup
	defer batches.Wait()
	work := context.WithoutCancel(ctx) // what is claimed is seen through
	for ctx.Err() == nil {
		tries, due, err := s.claimPosts(work)
		wait := pollTime
		if err != nil {
			report(err)
			wait = outageTime
		} else if due {
			wait = batchTime
		}
		if len(tries) > 0 {
			ready, err := s.writeEditions(work, tries)
			batches.Go(func() {
				err := errors.Join(err, s.deliver(work, tries, ready, send))
				if err != nil {
					report(err)
				}
			})
		}
		select {
		case <-time.After(wait):
		case <-ctx.Done():
		}
	}
}

func (s *Service) claimPosts(ctx context.Context) (tries map[PlaceID]*try, due bool, err error) {
	now, tries := s.now(), map[PlaceID]*try{}
	due, err = s.store.ClaimSchedules(ctx, now, now.Add(batchTime), batchSize, func(schedule *Schedule) {
		claimed := schedule.claim(now)
		if claimed {
			tries[schedule.Place] = &try{Edition: Edition{Schedule: *schedule}, first: schedule.Sent.Equal(now)}
		}
	})
	if err != nil {
		return nil, false, err
	}
	return tries, due, nil
}

// writeEditions reads one server at a time, which leaves the database to the players. It returns the tries that can be made.
func (s *Service) writeEditions(ctx context.Context, tries map[PlaceID]*try) (ready []*try, err error) {
	ctx, cancel := context.WithTimeout(ctx, readTime)
	defer cancel()
	for _, t := range tries {
		failure := s.writeEdition(ctx, &t.Edition)
		if failure != nil {
			err = failure
			continue
		}
		ready = append(ready, t)
	}
	return ready, err
}

func (s *Service) writeEdition(ctx context.Context, e *Edition) (err error) {
	e.Puzzle, err = s.dailyOf(ctx, e.Owed) // a late post may be of the day before
	if err != nil {
		return err
	}
	e.Streak, err = s.streakUpTo(ctx, e.Place, e.Owed.plus(-1))
	if err != nil || e.Streak == 0 {
		return err
	}
	e.Yesterday, err = s.store.Results(ctx, e.Owed.plus(-1).puzzle(), e.Place)
	return err
}

// deliver sends the tries that are ready, and settles them all.
func (s *Service) deliver(ctx context.Context, tries map[PlaceID]*try, ready []*try, send Courier) error {
	var requests sync.WaitGroup
	for _, t := range ready {
		requests.Go(func() { t.Receipt = send(ctx, t.Edition) })
	}
	requests.Wait()
	var cost, pause time.Duration
	for _, t := range ready {
		pause = max(pause, t.Pause)
		if t.Fate != Delivered {
			cost += failureCost
		}
	}
	now := s.now()
	return s.store.SettleSchedules(ctx, slices.Collect(maps.Keys(tries)),
		func(schedule *Schedule) { schedule.settle(tries[schedule.Place], now) },
		func(until time.Time) time.Time { return now.Add(max(until.Sub(now), pause) + cost) })
}

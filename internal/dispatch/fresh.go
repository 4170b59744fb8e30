package dispatch

import (
	"cmp"
	"context"
	"errors"
	"sync"
	"time"

	"github.com/sudokubot/sudokubot/internal/discord"
)

// Replies to moves made at one moment can land in any order. So each reply looks
// at the stored state once it has landed. If that is newer, the message may be
// stale, and one goroutine for that message mends it: with one edit, however
// many replies found it so. Replicas need not know of each other, since each edit
// is followed by the same look.

const (
	// A mender waits until the state has stood for quietTime, so as not to race the replies that still come.
	quietTime = 400 * time.Millisecond
	// maxStaleTime ends that wait on a busy board, at the pace at which Discord takes edits of an old message.
	maxStaleTime = 2 * time.Second
)

// An editor is a way to edit a message, on behalf of an interaction.
type editor struct {
	asked time.Time
	edit  func(context.Context, discord.Post) error
}

// menders knows which messages are being mended.
type menders struct {
	mutex sync.Mutex
	// editors has a key for each such message: the newest way to edit it that was reported since the mender last asked, or nil.
	editors map[discord.ID]*editor
}

// report notes that a message is stale, and tells whether the caller must mend it.
func (m *menders) report(message discord.ID, by *editor) (mustMend bool) {
	m.mutex.Lock()
	defer m.mutex.Unlock()
	if m.editors == nil {
		m.editors = map[discord.ID]*editor{}
	}
	earlier, taken := m.editors[message]
	if earlier == nil || earlier.asked.Before(by.asked) {
		m.editors[message] = by
	}
	return !taken
}

// take returns the newest editor that reported a message, if any has since the last call.
func (m *menders) take(message discord.ID) *editor {
	m.mutex.Lock()
	defer m.mutex.Unlock()
	by := m.editors[message]
	m.editors[message] = nil
	return by
}

// release ends the mending, unless the message was reported again.
func (m *menders) release(message discord.ID) bool {
	m.mutex.Lock()
	defer m.mutex.Unlock()
	if m.editors[message] != nil {
		return false
	}
	delete(m.editors, message)
	return true
}

// A placement is where a live reply belongs, and whether it got there.
type placement struct {
	editor  *discord.Interaction // whose token can edit the message
	message discord.ID           // the message's or, for a new one, the interaction's
	shown   bool
}

func (s *sender) keepFresh(ctx context.Context, at placement, state *Live) error {
	if at.shown && state.Once {
		return nil
	}
	if at.shown {
		now, err := state.Latest(ctx)
		if err != nil || now.Version == state.Version {
			return nil // the reply has arrived, and with the state gone or out of reach there is nothing newer to show
		}
	}
	return s.refresh(at.message, state, func(ctx context.Context, post discord.Post) error {
		err := s.client.Edit(ctx, at.editor, post)
		if err != nil {
			return errors.Join(err, s.sayStored())
		}
		return nil
	})
}

// refresh mends a message, unless another goroutine is at that.
func (s *sender) refresh(message discord.ID, state *Live, edit func(context.Context, discord.Post) error) (errs error) {
	mustMend := s.menders.report(message, &editor{s.in.Received, edit})
	for mustMend {
		errs = errors.Join(errs, s.mend(message, state))
		mustMend = !s.menders.release(message)
	}
	return errs
}

// mend makes one edit, and reports the message again if the state has moved on meanwhile.
func (s *sender) mend(message discord.ID, state *Live) (err error) {
	defer recoverInto(&err)
	by := s.menders.take(message)
	ctx, cancel := context.WithDeadline(context.Background(), by.asked.Add(workTime+sendTime))
	defer cancel()
	settled, err := awaitQuiet(ctx, state)
	by = cmp.Or(s.menders.take(message), by) // this edit serves those that reported during the wait
	if err != nil {
		return err
	}
	err = by.edit(ctx, settled.Post())
	if err != nil {
		return err
	}
	now, err := state.Latest(ctx)
	if err == nil && now.Version != settled.Version {
		s.menders.report(message, by)
	}
	return nil
}

// sayStored tells a player that the move counts, though the board does not show it.
func (s *sender) sayStored() error {
	ctx, cancel := context.WithTimeout(context.Background(), discord.AnswerTime)
	defer cancel()
	return s.client.FollowUp(ctx, s.in, s.notice(s.in, StoredNotShown))
}

func awaitQuiet(ctx context.Context, state *Live) (Snapshot, error) {
	before, err := state.Latest(ctx)
	for giveUp := time.Now().Add(maxStaleTime); err == nil && time.Now().Before(giveUp); {
		time.Sleep(quietTime)
		var now Snapshot
		now, err = state.Latest(ctx)
		if now.Version == before.Version {
			break
		}
		before = now
	}
	return before, err
}

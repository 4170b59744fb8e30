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

// menders knows which messages are being mended.
type menders struct {
	mutex sync.Mutex
	// editors has a key for each such message: an interaction that found it stale since the mender last asked, or nil.
	editors map[discord.ID]*discord.Interaction
}

// report notes that a message is stale, and tells whether the caller must mend it.
func (m *menders) report(message discord.ID, editor *discord.Interaction) (mustMend bool) {
	m.mutex.Lock()
	defer m.mutex.Unlock()
	if m.editors == nil {
		m.editors = map[discord.ID]*discord.Interaction{}
	}
	earlier, taken := m.editors[message]
	if earlier == nil || earlier.Received.Before(editor.Received) { // the newest token lasts longest
		m.editors[message] = editor
	}
	return !taken
}

// take returns the newest interaction that reported a message, if any has since the last call.
func (m *menders) take(message discord.ID) *discord.Interaction {
	m.mutex.Lock()
	defer m.mutex.Unlock()
	editor := m.editors[message]
	m.editors[message] = nil
	return editor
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
	if at.shown {
		now, err := state.Latest(ctx)
		if err != nil || now.Version == state.Version {
			return nil // the reply has arrived, and with the state gone or out of reach there is nothing newer to show
		}
	}
	mustMend := s.menders.report(at.message, at.editor)
	var errs error
	for mustMend {
		errs = errors.Join(errs, s.mend(at.message, state))
		mustMend = !s.menders.release(at.message)
	}
	return errs
}

// mend makes one edit, and reports the message again if the state has moved on meanwhile.
func (s *sender) mend(message discord.ID, state *Live) (err error) {
	defer recoverInto(&err)
	editor := s.menders.take(message)
	ctx, cancel := context.WithDeadline(context.Background(), editor.Received.Add(workTime+sendTime))
	defer cancel()
	settled, err := awaitQuiet(ctx, state)
	editor = cmp.Or(s.menders.take(message), editor) // this edit serves those that reported during the wait
	if err != nil {
		return err
	}
	err = s.client.Edit(ctx, editor, settled.Post())
	if err != nil {
		return errors.Join(err, s.sayStored(editor))
	}
	now, err := state.Latest(ctx)
	if err == nil && now.Version != settled.Version {
		s.menders.report(message, editor)
	}
	return nil
}

// sayStored tells a player that the move counts, though the board does not show it.
func (s *sender) sayStored(in *discord.Interaction) error {
	ctx, cancel := context.WithTimeout(context.Background(), discord.AnswerTime)
	defer cancel()
	return s.client.FollowUp(ctx, in, s.notice(in, StoredNotShown))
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

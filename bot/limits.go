package bot

import "context"

// A lane lets so many jobs run and so many more wait, and refuses the rest.
type lane struct{ running, admitted chan struct{} }

func newLane(running, waiting int) *lane {
	return &lane{make(chan struct{}, running), make(chan struct{}, running+waiting)}
}

// run does work when it is its turn, or returns errBusy.
func (l *lane) run(ctx context.Context, work func() error) error {
	select {
	case l.admitted <- struct{}{}:
		defer func() { <-l.admitted }()
	default:
		return errBusy
	}
	select {
	case l.running <- struct{}{}:
		defer func() { <-l.running }()
		return work()
	case <-ctx.Done():
		return errBusy
	}
}

// A recent map forgets old entries, so that its memory is bounded. It always
// holds at least the last recentSize keys that were put.
type recent[K comparable, V any] struct{ young, old map[K]V }

const recentSize = 4096

func (r *recent[K, V]) get(key K) (V, bool) {
	value, ok := r.young[key]
	if !ok {
		value, ok = r.old[key]
	}
	return value, ok
}

func (r *recent[K, V]) put(key K, value V) {
	if r.young == nil || len(r.young) >= recentSize {
		r.young, r.old = map[K]V{}, r.young
	}
	r.young[key] = value
}

package dispatch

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

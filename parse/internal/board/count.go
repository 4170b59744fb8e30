package board

// Commonest returns the value that most items have; of equals, the one that got there first.
func Commonest[Item any](items []Item, valueOf func(Item) int) (value int) {
	counts := map[int]int{}
	for _, item := range items {
		v := valueOf(item)
		counts[v]++
		if counts[v] > counts[value] {
			value = v
		}
	}
	return value
}

// Count returns for how many items something holds.
func Count[Item any](items []Item, holds func(Item) bool) (n int) {
	for _, item := range items {
		if holds(item) {
			n++
		}
	}
	return n
}

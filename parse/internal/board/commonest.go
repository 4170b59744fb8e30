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

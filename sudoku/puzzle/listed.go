package puzzle

import "slices"

// The rules that a name alone states, and that so can travel without their cells.

// Windoku is a name for the four windows of a 9×9 board. It is a Rule only in Rules that have no Size yet:
// on a board, it is four of ExtraRegion.
const Windoku RuleName = "windoku"

// With returns r and those of some Global rules, or Windoku, that it lacks.
func (r Rules) With(names ...RuleName) Rules {
	add := func(rule Rule) {
		if !r.has(rule) {
			r.Extra = append(slices.Clip(r.Extra), rule)
		}
	}
	for _, name := range names {
		switch {
		case name != Windoku || r.Size == 0:
			add(Rule{Name: name})
		case r.Size == ClassicSize:
			for _, window := range windows {
				add(window)
			}
		case !slices.Contains(r.Unchecked, ExtraRegion):
			r.Unchecked = append(slices.Clip(r.Unchecked), ExtraRegion)
		}
	}
	return r
}

var windows = []Rule{windowAt(2, 2), windowAt(2, 6), windowAt(6, 2), windowAt(6, 6)}

func windowAt(top, left int) Rule {
	const side = 3
	window := Rule{Name: ExtraRegion}
	for i := range side * side {
		window.Cells = append(window.Cells, CellAt(top+i/side, left+i%side))
	}
	return window
}

// coversAlike reports whether two rules are of one kind and have the same cells, in any order.
func (r Rule) coversAlike(other Rule) bool {
	return r.Name == other.Name && CellsOf(r.Cells...) == CellsOf(other.Cells...)
}

func (r *Rules) has(rule Rule) bool { return slices.ContainsFunc(r.Extra, rule.coversAlike) }

func (r *Rules) isWindoku() bool {
	hasWindows := r.Size == ClassicSize && !slices.ContainsFunc(windows, func(window Rule) bool { return !r.has(window) })
	return hasWindows || r.has(Rule{Name: Windoku})
}

// Listed returns the Extra rules that a name alone states, as [Rules.With] takes them. The rest are the [Rules.Clues].
func (r *Rules) Listed() (names []RuleName) {
	for _, rule := range r.Extra {
		if rule.Name.Global() {
			names = append(names, rule.Name)
		}
	}
	if r.isWindoku() {
		names = append(names, Windoku)
	}
	return names
}

// Clues returns the Extra rules that need their cells, as a cage or a line does.
func (r *Rules) Clues() (clues []Rule) {
	isWindoku := r.isWindoku()
	for _, rule := range r.Extra {
		isWindow := isWindoku && (rule.Name == Windoku || slices.ContainsFunc(windows, rule.coversAlike))
		if !rule.Name.Global() && !isWindow {
			clues = append(clues, rule)
		}
	}
	return clues
}

package screen

// A glyph is a patch with a sharp outline: a digit, a dot, a circle or a tile.
type glyph struct {
	middle [2]float32
	height float32
}

const (
	leastGlyph, mostGlyph = 6, 120 // in height
	// mostGlyphs bounds the work on noise.
	mostGlyphs = 6000
)

// outlines marks where the grey changes sharply. That finds glyphs on any ground, but joins those that nearly touch.
// The picture's border is left unmarked.
func (v *view) outlines() []bool {
	const leastStep = 24
	marked := make([]bool, len(v.grey))
	for y := 1; y < v.height-1; y++ {
		for at := y*v.width + 1; at < (y+1)*v.width-1; at++ {
			grey := int32(v.grey[at])
			marked[at] = abs(grey-int32(v.grey[at-1]))+abs(grey-int32(v.grey[at-v.width])) > leastStep
		}
	}
	return marked
}

// glyphs returns the connected outlines that have a digit's or a cell's shape.
func (v *view) glyphs() (found []glyph) {
	const narrowest, widest = 0.18, 1.3 // by its height; narrower is a bar between boxes
	neighbours := [...]int{-v.width - 1, -v.width, -v.width + 1, -1, 1, v.width - 1, v.width, v.width + 1}
	marked := v.outlines()
	var pending []int32
	for start := range marked {
		if !marked[start] {
			continue
		}
		left, right, top, bottom := v.width, 0, start/v.width, 0
		marked[start], pending = false, append(pending, int32(start))
		for len(pending) > 0 {
			at := int(pending[len(pending)-1])
			pending = pending[:len(pending)-1]
			x, y := at%v.width, at/v.width
			left, right, bottom = min(left, x), max(right, x+1), max(bottom, y+1)
			for _, step := range neighbours {
				if marked[at+step] {
					marked[at+step], pending = false, append(pending, int32(at+step))
				}
			}
		}
		width, height := float32(right-left), float32(bottom-top)
		shaped := span{leastGlyph, mostGlyph}.holds(height) && span{narrowest, widest}.holds(width/height)
		if shaped && len(found) < mostGlyphs {
			found = append(found, glyph{[2]float32{float32(left+right) / 2, float32(top+bottom) / 2}, height})
		}
	}
	return found
}

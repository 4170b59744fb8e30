package screen

// A glyph is a patch that is darker or lighter than what surrounds it: a digit, a dot, a circle or a tile.
type glyph struct {
	middle [2]float32
	height float32
}

// A tone is how a pixel differs from its surroundings.
type tone uint8

const (
	level tone = iota
	darker
	lighter
	outline
)

const (
	leastGlyph, mostGlyph = 6, 120 // in height
	// mostGlyphs bounds the work on noise.
	mostGlyphs = 6000
)

// tones compares each pixel with the mean of the tiles round it. The picture's border is left level.
func (v *view) tones() []tone {
	const tile, leastContrast = 8, 22
	columns, rows := v.width/tile+1, v.height/tile+1
	sums, counts := make([]int32, columns*rows), make([]int32, columns*rows)
	for y := range v.height {
		for x, grey := range v.grey[y*v.width:][:v.width] {
			sums[y/tile*columns+x/tile] += int32(grey)
			counts[y/tile*columns+x/tile]++
		}
	}
	means := make([]int32, len(sums))
	for i := range means {
		var sum, count int32
		for row := max(i/columns-2, 0); row <= min(i/columns+2, rows-1); row++ {
			for column := max(i%columns-2, 0); column <= min(i%columns+2, columns-1); column++ {
				sum, count = sum+sums[row*columns+column], count+counts[row*columns+column]
			}
		}
		means[i] = sum / max(count, 1)
	}
	tones := make([]tone, len(v.grey))
	for y := 1; y < v.height-1; y++ {
		for x := 1; x < v.width-1; x++ {
			difference := int32(v.grey[y*v.width+x]) - means[y/tile*columns+x/tile]
			if difference < -leastContrast {
				tones[y*v.width+x] = darker
			} else if difference > leastContrast {
				tones[y*v.width+x] = lighter
			}
		}
	}
	return tones
}

// outlines marks where the grey changes sharply. That finds glyphs on any ground, but joins those that nearly touch.
func (v *view) outlines() []tone {
	const leastStep = 24
	tones := make([]tone, len(v.grey))
	for y := 1; y < v.height-1; y++ {
		for at := y*v.width + 1; at < (y+1)*v.width-1; at++ {
			grey := int32(v.grey[at])
			if abs(grey-int32(v.grey[at-1]))+abs(grey-int32(v.grey[at-v.width])) > leastStep {
				tones[at] = outline
			}
		}
	}
	return tones
}

// glyphs returns the connected patches of one tone that have a digit's or a cell's shape. It wipes the tones.
func (v *view) glyphs(tones []tone) (found []glyph) {
	const narrowest, widest = 0.18, 1.3 // by its height; narrower is a bar between boxes
	neighbours := [...]int{-v.width - 1, -v.width, -v.width + 1, -1, 1, v.width - 1, v.width, v.width + 1}
	var pending []int32
	for start, t := range tones {
		if t == level {
			continue
		}
		left, right, top, bottom := v.width, 0, start/v.width, 0
		tones[start], pending = level, append(pending, int32(start))
		for len(pending) > 0 {
			at := int(pending[len(pending)-1])
			pending = pending[:len(pending)-1]
			x, y := at%v.width, at/v.width
			left, right, bottom = min(left, x), max(right, x+1), max(bottom, y+1)
			for _, step := range neighbours {
				if tones[at+step] == t {
					tones[at+step], pending = level, append(pending, int32(at+step))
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

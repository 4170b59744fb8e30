package render

import "image/color"

// A pixel is one byte, which is also its palette index: two bits of tint, four
// of ink, and the lowest two for how much of the pixel the ink covers. Smooth
// edges therefore need no blending while drawing. Finer steps would not show on
// a phone, and cost a tenth more bytes.
type (
	tint     byte
	ink      byte
	coverage byte
)

const (
	paper tint = iota << 6
	conflictTint
	focusTint
	patternTint

	tintBits = 0b11 << 6
)

const (
	black ink = iota << 2
	grey
	silver
	red
	blue
	green
	violet
	orange
	brown
	white
	// Rules are drawn in pale inks, under the digits.
	mist
	steel
	sky
	lilac
	mint
	gold
)

// solid returns the pixel that an ink covers whole.
func (i ink) solid() byte { return byte(i) | byte(solid) }

// teamInks are those of Scene.Teams.
var teamInks = []ink{blue, green, orange, violet, brown}

const faint, solid coverage = 1, 3

// palette returns the 256 colours.
func palette() (colours color.Palette) {
	tints := [4]color.RGBA{{255, 255, 255, 0}, {255, 226, 222, 0}, {218, 234, 255, 0}, {255, 238, 160, 0}}
	inks := [16]color.RGBA{
		{24, 27, 34, 0}, {88, 94, 106, 0}, {176, 181, 191, 0}, {204, 16, 32, 0}, {20, 84, 214, 0},
		{0, 118, 56, 0}, {124, 32, 190, 0}, {226, 112, 0, 0}, {128, 76, 40, 0}, {255, 255, 255, 0},
		{203, 206, 212, 0}, {148, 154, 166, 0}, {110, 186, 240, 0}, {228, 166, 240, 0}, {120, 216, 140, 0}, {244, 184, 92, 0},
	}
	for index := range 256 {
		under, over, share := tints[index>>6], inks[index>>2&15], index&int(solid)
		mix := func(a, b uint8) byte { return byte((int(a)*(int(solid)-share) + int(b)*share) / int(solid)) }
		colours = append(colours, color.RGBA{mix(under.R, over.R), mix(under.G, over.G), mix(under.B, over.B), 255})
	}
	return colours
}

package synth

import (
	"math"
	"math/rand/v2"

	"github.com/sudokubot/sudokubot/parse/picture/internal/raster"
)

type point = raster.Point

func pt(x, y float32) point { return point{X: x, Y: y} }

// Dice make every choice in a drawing, so that a seed gives one picture.
type Dice struct{ *rand.Rand }

// NewDice returns the dice of a seed.
func NewDice(seed uint64) Dice { return Dice{rand.New(rand.NewPCG(seed, seed))} }

// Chance is true p of the time.
func (d Dice) Chance(p float32) bool { return d.Float32() < p }

// Between returns any number from least to most.
func (d Dice) Between(least, most float32) float32 { return least + (most-least)*d.Float32() }

// Around returns a number from -reach to reach, likeliest near 0.
func (d Dice) Around(reach float32) float32 { return (d.Float32() - d.Float32()) * reach }

// low returns a number from least to most, likeliest near least.
func (d Dice) low(least, most float32) float32 {
	return least + (most-least)*d.Float32()*d.Between(0.5, 1)
}

// sometimes returns value p of the time, and else 0.
func (d Dice) sometimes(p, value float32) float32 {
	if d.Chance(p) {
		return value
	}
	return 0
}

func (d Dice) offset(reach float32) point { return pt(d.Around(reach), d.Around(reach)) }

func (d Dice) direction() point { return heading(d.Between(0, 2*math.Pi)) }

func heading(angle float32) point {
	sin, cos := math.Sincos(float64(angle))
	return pt(float32(cos), float32(sin))
}

func pick[T any](d Dice, from ...T) T { return from[d.IntN(len(from))] }

// A colour is red, green and blue, from 0 to 255.
type colour [3]float32

func grey(level float32) colour { return colour{level, level, level} }

func (c colour) luma() float32 { return 0.3*c[0] + 0.59*c[1] + 0.11*c[2] }

func (c colour) towards(other colour, share float32) colour {
	for i := range c {
		c[i] += (other[i] - c[i]) * share
	}
	return c
}

// apart says how well one colour shows on another. Hue counts for less than brightness.
func (c colour) apart(other colour) float32 {
	light := c.luma() - other.luma()
	return abs(light) + (abs(c[0]-other[0]-light)+abs(c[2]-other[2]-light))/6
}

func abs(v float32) float32 { return math.Float32frombits(math.Float32bits(v) &^ (1 << 31)) }

// upTo keeps v between 0 and most. It is faster than min and max, which mind NaNs.
func upTo(v, most float32) float32 {
	if v < 0 {
		return 0
	}
	if v > most {
		return most
	}
	return v
}

func (d Dice) colour() colour {
	if d.Chance(0.3) {
		return pick(d, colour{220, 30, 40}, colour{30, 80, 220}, colour{20, 150, 60}, colour{255, 220, 0}, colour{255, 150, 0}, colour{0, 0, 255})
	}
	return colour{d.Between(0, 255), d.Between(0, 255), d.Between(0, 255)}
}

// ink returns the wanted colour if it shows on the background by at least gap, and else one that does.
func (d Dice) ink(wanted, background colour, gap float32) colour {
	for wanted.apart(background) < gap {
		wanted = pick(d, d.colour(), grey(0), grey(255))
	}
	return wanted
}

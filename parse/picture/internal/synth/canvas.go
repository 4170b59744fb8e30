package synth

import (
	"image"
	"math"
	"slices"

	"golang.org/x/image/vector"
)

// A canvas is an opaque picture, painted with smooth edges.
type canvas struct {
	*image.RGBA
	outlines vector.Rasterizer
	scratch  []uint8
}

func newCanvas(width, height int, c colour) *canvas {
	m := image.NewRGBA(image.Rect(0, 0, width, height))
	copy(m.Pix, []uint8{uint8(c[0]), uint8(c[1]), uint8(c[2]), math.MaxUint8})
	for done := 4; done < len(m.Pix); done *= 2 {
		copy(m.Pix[done:], m.Pix[:done])
	}
	return &canvas{RGBA: m}
}

// A paint is a colour and how much it hides of what is under it, from 0 to 1.
type paint struct {
	colour
	opacity float32
}

func solid(c colour) paint { return paint{c, 1} }

func (c *canvas) blend(x, y int, p paint, cover float32) {
	if cover <= 0 {
		return
	}
	pixel, share := c.Pix[y*c.Stride+x*4:][:3], upTo(cover, 1)*p.opacity
	for i, old := range pixel {
		pixel[i] = uint8(float32(old) + (p.colour[i]-float32(old))*share + 0.5)
	}
}

func (c *canvas) colourAt(p point) colour {
	pixel := c.RGBAAt(int(p.X), int(p.Y))
	return colour{float32(pixel.R), float32(pixel.G), float32(pixel.B)}
}

// A box is an upright rectangle.
type box struct{ least, most point }

func square(centre point, side float32) box { return box{centre, centre}.grown(side / 2) }

func around(points []point) box {
	b := box{points[0], points[0]}
	for _, p := range points {
		b = box{pt(min(b.least.X, p.X), min(b.least.Y, p.Y)), pt(max(b.most.X, p.X), max(b.most.Y, p.Y))}
	}
	return b
}

func (b box) grown(by float32) box { return box{b.least.Minus(pt(by, by)), b.most.Plus(pt(by, by))} }
func (b box) size() point          { return b.most.Minus(b.least) }
func (b box) centre() point        { return b.at(0.5, 0.5) }

func (b box) at(u, v float32) point { return b.least.Plus(pt(b.size().X*u, b.size().Y*v)) }

func (b box) corners() [4]point { return [4]point{b.least, b.at(1, 0), b.most, b.at(0, 1)} }

// pixels returns those of the canvas that b touches.
func (c *canvas) pixels(b box) image.Rectangle {
	return image.Rect(int(b.least.X), int(b.least.Y), int(b.most.X)+1, int(b.most.Y)+1).Intersect(c.Rect)
}

// fill paints a box with corners of a radius; half its side makes a disc.
func (c *canvas) fill(b box, radius float32, p paint) {
	if radius > 0 {
		c.frame(b, radius, math.MaxFloat32, p)
		return
	}
	area := c.pixels(b)
	for y := area.Min.Y; y < area.Max.Y; y++ {
		tall := upTo(b.most.Y-float32(y), 1) - upTo(b.least.Y-float32(y), 1)
		for x := area.Min.X; x < area.Max.X; x++ {
			c.blend(x, y, p, tall*(upTo(b.most.X-float32(x), 1)-upTo(b.least.X-float32(x), 1)))
		}
	}
}

// frame paints a band just inside the edge of a box with rounded corners.
func (c *canvas) frame(b box, radius, width float32, p paint) {
	area, centre, half := c.pixels(b), b.centre(), b.size().Times(0.5)
	radius = min(radius, half.X, half.Y)
	for y := area.Min.Y; y < area.Max.Y; y++ {
		dy := abs(float32(y)+0.5-centre.Y) - half.Y + radius
		for x := area.Min.X; x < area.Max.X; x++ {
			dx := abs(float32(x)+0.5-centre.X) - half.X + radius
			depth := radius - max(dx, dy)
			if dx > 0 && dy > 0 {
				depth = radius - pt(dx, dy).Length()
			}
			c.blend(x, y, p, upTo(depth+0.5, 1)-upTo(depth+0.5-width, 1))
		}
	}
}

// mask returns a clear mask, which is good until the next.
func (c *canvas) mask(area image.Rectangle) *image.Alpha {
	c.scratch = append(c.scratch[:0], make([]uint8, area.Dx()*area.Dy())...)
	return &image.Alpha{Pix: c.scratch, Stride: area.Dx(), Rect: area}
}

func (c *canvas) through(mask *image.Alpha, p paint) {
	for y := mask.Rect.Min.Y; y < mask.Rect.Max.Y; y++ {
		for x, cover := range mask.Pix[mask.PixOffset(mask.Rect.Min.X, y):][:mask.Stride] {
			if cover != 0 {
				c.blend(mask.Rect.Min.X+x, y, p, float32(cover)/math.MaxUint8)
			}
		}
	}
}

// A path is points joined by straight lines.
type path []point

// stroke draws paths with a round pen.
func (c *canvas) stroke(width float32, p paint, paths ...path) {
	all := slices.Concat(paths...)
	if len(all) == 0 {
		return
	}
	reach := width/2 + 0.5
	mask := c.mask(c.pixels(around(all).grown(reach)))
	for _, line := range paths {
		for i := 1; i < len(line); i++ {
			from, along := line[i-1], line[i].Minus(line[i-1])
			inverse := 1 / (along.X*along.X + along.Y*along.Y + 1e-6)
			area := c.pixels(around(line[i-1 : i+1]).grown(reach))
			for y := area.Min.Y; y < area.Max.Y; y++ {
				for x := area.Min.X; x < area.Max.X; x++ {
					to := pt(float32(x)+0.5, float32(y)+0.5).Minus(from)
					away := to.Minus(along.Times(upTo((to.X*along.X+to.Y*along.Y)*inverse, 1))).Length()
					cover := &mask.Pix[mask.PixOffset(x, y)]
					*cover = max(*cover, uint8(upTo(reach-away, min(1, width))*math.MaxUint8))
				}
			}
		}
	}
	c.through(mask, p)
}

// dashes draws a broken line.
func (c *canvas) dashes(from, to point, dash, width float32, p paint) {
	length := to.Minus(from).Length()
	step := to.Minus(from).Times(1 / length)
	for at := float32(0); at < length; at += 2*dash + width {
		c.stroke(width, p, path{from.Plus(step.Times(at)), from.Plus(step.Times(min(length, at+dash)))})
	}
}

// shape fills closed paths.
func (c *canvas) shape(p paint, paths ...path) {
	all := slices.Concat(paths...)
	if len(all) == 0 {
		return
	}
	area := c.pixels(around(all))
	if area.Empty() {
		return
	}
	c.outlines.Reset(area.Dx(), area.Dy())
	left, top := float32(area.Min.X), float32(area.Min.Y)
	for _, line := range paths {
		c.outlines.MoveTo(line[0].X-left, line[0].Y-top)
		for _, to := range line[1:] {
			c.outlines.LineTo(to.X-left, to.Y-top)
		}
		c.outlines.ClosePath()
	}
	mask := c.mask(area)
	c.outlines.Draw(mask, area, image.Opaque, image.Point{})
	c.through(mask, p)
}

// A pose puts a figure, which is 1 high and centred on the origin, in the picture.
type pose struct{ centre, across, down point }

func upright(centre point, height, stretch float32) pose {
	return pose{centre, pt(height*stretch, 0), pt(0, height)}
}

func (p pose) moved(by point) pose { return pose{p.centre.Plus(by), p.across, p.down} }

func (p pose) of(q point) point { return p.centre.Plus(p.across.Times(q.X)).Plus(p.down.Times(q.Y)) }

func (p pose) place(figure []path) []path {
	placed := make([]path, len(figure))
	for i, line := range figure {
		placed[i] = make(path, len(line))
		for j, q := range line {
			placed[i][j] = p.of(q)
		}
	}
	return placed
}

package synth

import (
	"image"

	"golang.org/x/image/draw"
)

// scanBox returns where a digit stands in a Scan, whose width is a share of its height.
func scanBox(width float32) box {
	middle, half := pt(ScanSide, ScanSide).Times(0.5), pt(width, 1).Times(scanHeight/2)
	return box{middle.Minus(half), middle.Plus(half)}
}

// Fitted returns the Scan of a digit that was stretched to fill a picture, with a width again.
func Fitted(ink *image.Gray, width float32) *Scan {
	var s Scan
	b, whole := scanBox(width), image.Rect(0, 0, ScanSide, ScanSide)
	area := image.Rect(int(b.least.X), int(b.least.Y), int(b.most.X), int(b.most.Y))
	draw.BiLinear.Scale(&image.Gray{Pix: s[:], Stride: ScanSide, Rect: whole}, area, ink, ink.Rect, draw.Src, nil)
	return &s
}

// Traced returns the Scan of a pen's way through points of the unit square, with a width again.
func Traced(points []point, width float32) *Scan {
	const pen = 2
	c, b := newCanvas(ScanSide, ScanSide, grey(0)), scanBox(width).grown(-pen/2)
	var line path
	for _, p := range points {
		line = append(line, b.at(p.X, p.Y))
	}
	c.stroke(pen, solid(grey(255)), smooth(line))
	var s Scan
	for i := range s {
		s[i] = c.Pix[4*i]
	}
	return &s
}

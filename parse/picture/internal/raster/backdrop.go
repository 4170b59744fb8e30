package raster

import "image"

// A backdrop is the grey under what is transparent.
type backdrop uint8

const white backdrop = 255

// backdrops are tried in turn: the pages that a picture is made for, and then greys that show both black and white.
var backdrops = []backdrop{white, 0, 160, 96}

type backed struct {
	image.Image
	backdrop backdrop
}

// Backed returns a picture that Shrink lays on a grey that hides none of its ink.
func Backed(picture image.Image) image.Image {
	const (
		glance, look = 24, 400 // points each way
		hiddenWithin = 32      // grey levels
		oneIn        = 200     // of the ink may be hidden, as the soft rim of other ink is
	)
	pixels, _ := picture.(image.RGBA64Image) // as every decoder's is
	if pixels == nil || len(greysOf(pixels, glance)) == glance*glance {
		return picture
	}
	greys := greysOf(pixels, look)
	best, least := white, len(greys)
	for _, under := range backdrops {
		hidden := 0
		for _, grey := range greys {
			if max(grey, under)-min(grey, under) < hiddenWithin {
				hidden++
			}
		}
		if hidden+len(greys)/oneIn < least {
			best, least = under, hidden
		}
	}
	return backed{picture, best}
}

// greysOf returns the greys of the mostly opaque among points×points pixels.
func greysOf(picture image.RGBA64Image, points int) []backdrop {
	area, greys := picture.Bounds(), make([]backdrop, 0, points*points)
	for y := range points {
		for x := range points {
			c := picture.RGBA64At(area.Min.X+x*area.Dx()/points, area.Min.Y+y*area.Dy()/points)
			if c.A>>8 >= uint16(white)/2 {
				premultiplied := (uint32(c.R) + 2*uint32(c.G) + uint32(c.B)) / 4
				greys = append(greys, backdrop(premultiplied*uint32(white)/uint32(c.A)))
			}
		}
	}
	return greys
}

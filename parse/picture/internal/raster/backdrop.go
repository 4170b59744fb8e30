package raster

import (
	"image"
	"image/color"
)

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
	if _, transparent := greysOf(picture, glance); !transparent {
		return picture
	}
	greys, _ := greysOf(picture, look)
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

// greysOf returns the greys of the mostly opaque among points×points pixels, and whether there are others.
func greysOf(picture image.Image, points int) (greys []backdrop, transparent bool) {
	area := picture.Bounds()
	for i := range points * points {
		at := picture.At(area.Min.X+i%points*area.Dx()/points, area.Min.Y+i/points*area.Dy()/points)
		c := color.NRGBAModel.Convert(at).(color.NRGBA)
		if c.A < uint8(white)/2 {
			transparent = true
			continue
		}
		greys = append(greys, backdrop((int(c.R)+2*int(c.G)+int(c.B))/4))
	}
	return greys, transparent
}

package picture

import (
	"image/color"
	"slices"
)

// What each decoder allocates for a pixel, in bytes.

func pngMemory(file []byte, model color.Model) float64 {
	const depthAt, interlaceAt = 24, 28
	perPixel := 4.0 // also for grey, which may turn out to have a transparent shade
	if _, paletted := model.(color.Palette); paletted {
		perPixel = 1
	}
	if file[depthAt] == 16 {
		perPixel *= 2
	}
	if file[interlaceAt] != 0 {
		perPixel *= 2 // the passes are decoded apart, and then merged
	}
	return perPixel
}

// jpegMemory walks to the frame's header, which tells how many samples a pixel has, and whether they come in several scans.
func jpegMemory(file []byte, model color.Model) float64 {
	const (
		componentsAt, componentSize = 6, 3
		bytesPerCoefficient         = 4
		converted                   = 4 // RGB and CMYK are copied into a second image
		worst                       = 4*(1+bytesPerCoefficient) + converted
	)
	for marker, header := range jpegSegments(file) {
		if marker != baseline && marker != extended && marker != progressive {
			continue
		}
		var samples, most float64
		for component := range slices.Chunk(header[min(componentsAt, len(header)):], componentSize) {
			if len(component) == componentSize {
				n := float64(component[1]>>4) * float64(component[1]&0xF)
				samples, most = samples+n, max(most, n)
			}
		}
		perPixel := samples / max(most, 1)
		if marker == progressive {
			perPixel *= 1 + bytesPerCoefficient
		}
		if model == color.RGBAModel || model == color.CMYKModel {
			perPixel += converted
		}
		return perPixel
	}
	return worst
}

func webpMemory(_ []byte, model color.Model) float64 {
	if model == color.YCbCrModel {
		return 2
	}
	return 8 // lossless pixels, or a lossless alpha plane, and a transform's copy of them
}

func gifMemory([]byte, color.Model) float64 { return 2 } // interlaced rows are copied

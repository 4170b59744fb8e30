package picture

import (
	"encoding/binary"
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
		baseline, extended, progressive = 0xC0, 0xC1, 0xC2
		componentsAt, componentSize     = 9, 3
		bytesPerCoefficient             = 4
		converted                       = 4 // RGB and CMYK are copied into a second image
		worst                           = 4*(1+bytesPerCoefficient) + converted
	)
	for rest := file[2:]; len(rest) > componentsAt && rest[0] == 0xFF; {
		marker, end := rest[1], 2+int(binary.BigEndian.Uint16(rest[2:]))
		if marker == 0xFF { // padding
			rest = rest[1:]
			continue
		}
		if end > len(rest) {
			break
		}
		if marker != baseline && marker != extended && marker != progressive {
			rest = rest[end:]
			continue
		}
		var samples, most float64
		for component := range slices.Chunk(rest[min(componentsAt+1, end):end], componentSize) {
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

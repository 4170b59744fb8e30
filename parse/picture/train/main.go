// Command train writes the cells that the network learns from and is checked on.
// The script run, beside it, does the whole of a training.
package main

import (
	"bufio"
	"errors"
	"flag"
	"fmt"
	"log"
	"os"
	"path/filepath"

	"github.com/sudokubot/sudokubot/parse/picture/internal/synth"
)

const (
	// patchSide is the cells along a drawn board. Small boards give more styles for the time.
	patchSide = 5
	// checkShare is how many drawn cells are learnt from for each that is checked on.
	checkShare = 25
	// The dice of the checks start far from those of the lessons.
	checkSeeds = 1 << 40
)

func main() {
	log.SetFlags(0)
	fonts := flag.String("fonts", "", "a file with a line for each font: print, hand or icon, its family, and its path")
	mnist := flag.String("mnist", "", "the folder of MNIST's four files")
	pictures := flag.String("pictures", "", "the folder that holds photos, pencilled and hands")
	out := flag.String("out", "", "the folder to write to")
	cells := flag.Int("cells", 750_000, "how many cells to draw")
	passes := flag.Int("passes", 6, "how many times to crop each photo")
	flag.Parse()
	err := run(*fonts, *mnist, *pictures, *out, *cells, *passes)
	if err != nil {
		log.Fatal(err)
	}
}

func run(fonts, mnist, pictures, out string, cells, passes int) error {
	kit, err := loadFonts(fonts)
	if err != nil {
		return err
	}
	checkKit := *kit
	kit.Scans, err = loadMNIST(mnist, "train")
	if err != nil {
		return err
	}
	checkKit.Scans, err = loadMNIST(mnist, "t10k")
	if err != nil {
		return err
	}
	err = loadHands(filepath.Join(pictures, "hands"), kit, &checkKit)
	if err != nil {
		return err
	}
	pencilled, err := loadPencilled(filepath.Join(pictures, "pencilled"))
	if err != nil {
		return err
	}
	lessons, checks, err := loadPhotos(filepath.Join(pictures, "photos"))
	if err != nil {
		return err
	}
	return errors.Join(
		writeFile(out, "learn-drawn", func(s *sampler) { s.drawn(kit, cells, 0) }),
		writeFile(out, "learn-photos", func(s *sampler) { s.photos(kit, append(lessons, pencilled...), passes) }),
		writeFile(out, "check-drawn", func(s *sampler) { s.drawn(&checkKit, cells/checkShare, checkSeeds) }),
		writeFile(out, "check-photos", func(s *sampler) { s.photos(&checkKit, checks, 1) }),
		writeLayouts(kit, out, "learn", cells/cellsPerLayout, 0),
		writeLayouts(&checkKit, out, "check", cells/cellsPerLayout/checkShare, checkSeeds),
	)
}

func writeFile(folder, name string, fill func(*sampler)) error {
	file, err := os.Create(filepath.Join(folder, name+".cells"))
	if err != nil {
		return err
	}
	s := &sampler{out: bufio.NewWriterSize(file, 1<<20), Dice: synth.NewDice(0)}
	fill(s)
	fmt.Printf("%s: %d cells\n", name, s.count)
	return errors.Join(s.out.Flush(), file.Close())
}

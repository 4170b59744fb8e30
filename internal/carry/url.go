package carry

import (
	"bytes"
	"compress/flate"
	"encoding/base64"
	"encoding/json"
	"io"
	"slices"
	"strings"
	"sync"
	"unicode"

	"github.com/sudokubot/sudokubot/sudoku/puzzle"
)

// Boards are the positions of a message that its Refs cannot hold, by their number.
type Boards map[int]puzzle.Position

// Shown is the number of the board that the message shows.
const Shown = 0

// A URL is Boards as a message's first embed holds them: urlPrefix, which has the version,
// then JSON, deflated, in base 64. It shows nowhere, as that embed has no title to link.
type URL string

const (
	urlPrefix = "https://sudokubot.invalid/1/"
	maxURL    = 2048 // Discord's limit
	// maxJSON bounds what a URL may inflate to.
	maxJSON = 256 << 10
)

type carriedPosition struct {
	Size puzzle.Size `json:"n"`
	// Cells go row by row. Each is its digit, then the flags, then its notes.
	Cells     []uint32          `json:"c"`
	Unchecked []puzzle.RuleName `json:"u,omitempty"`
	Symbols   string            `json:"s,omitempty"`
	Prose     bool              `json:"p,omitempty"`
	// A cell of a region or a rule is a byte: 16 times its row and its column, both from 0.
	Regions [][]byte      `json:"g,omitempty"`
	Rules   []carriedRule `json:"r,omitempty"`
	// UnsureRules are cells, written in the same way.
	UnsureRules []byte `json:"d,omitempty"`
}

type carriedRule struct {
	Name   puzzle.RuleName `json:"n"`
	Cells  []byte          `json:"c,omitempty"`
	Value  int             `json:"v,omitempty"`
	Digits []puzzle.Digit  `json:"d,omitempty"`
}

func bytesOf(cells []puzzle.Cell) (raw []byte) {
	for _, c := range cells {
		raw = append(raw, byte(c))
	}
	return raw
}

func cellsOf(raw []byte) (cells []puzzle.Cell) {
	for _, b := range raw {
		cells = append(cells, puzzle.Cell(b))
	}
	return cells
}

const (
	enteredFlag = 1 << (5 + iota)
	unsureFlag
	notesUnit

	digitBits = enteredFlag - 1
)

// A Cargo is the Boards that go into a message, and their URL.
type Cargo struct {
	Boards Boards
	URL    URL
}

// CargoOf starts with the board that the message shows.
func CargoOf(shown *puzzle.Position) *Cargo {
	c := &Cargo{Boards: Boards{}}
	c.Add(Shown, shown)
	return c
}

// Add takes a position, unless a Ref holds all of it or the URL has no room.
func (c *Cargo) Add(number int, p *puzzle.Position) {
	if Packable(p) && len(p.Notes) == 0 && p.Unsure.Empty() {
		return
	}
	c.Boards[number] = *p
	url := c.Boards.url()
	if len(url) > maxURL {
		delete(c.Boards, number)
		return
	}
	c.URL = url
}

// deflaters are kept, since making one costs more than all the rest of a URL.
var deflaters = sync.Pool{New: func() any {
	deflate, _ := flate.NewWriter(nil, flate.DefaultCompression) // fails only on an unknown level
	return deflate
}}

func (b Boards) url() URL {
	carried := map[int]carriedPosition{}
	for number, p := range b {
		carried[number] = carriedOf(&p)
	}
	var deflated bytes.Buffer
	deflate := deflaters.Get().(*flate.Writer)
	defer deflaters.Put(deflate)
	deflate.Reset(&deflated)
	_ = json.NewEncoder(deflate).Encode(carried) // plain data, into memory
	_ = deflate.Close()
	return URL(urlPrefix + base64.RawURLEncoding.EncodeToString(deflated.Bytes()))
}

func carriedOf(p *puzzle.Position) carriedPosition {
	carried := carriedPosition{Size: p.Size, Unchecked: p.Unchecked, Symbols: p.Symbols, Prose: p.Prose}
	carried.UnsureRules = bytesOf(slices.Collect(p.UnsureRules.All()))
	for _, region := range p.Regions {
		carried.Regions = append(carried.Regions, bytesOf(slices.Collect(region.All())))
	}
	for _, rule := range p.Extra {
		carried.Rules = append(carried.Rules, carriedRule{rule.Name, bytesOf(rule.Cells), rule.Value, rule.Digits})
	}
	for c := range p.Size.Cells().All() {
		cell := uint32(p.Digits[c]) | uint32(p.Notes[c])*notesUnit
		if p.Entered.Has(c) {
			cell |= enteredFlag
		}
		if p.Unsure.Has(c) {
			cell |= unsureFlag
		}
		carried.Cells = append(carried.Cells, cell)
	}
	return carried
}

// Ours reports whether u is of this format.
func (u URL) Ours() bool { return strings.HasPrefix(string(u), urlPrefix) }

// Boards leaves out whatever is damaged: anyone can post such an embed, and run a message command on it.
func (u URL) Boards() Boards {
	text, ok := strings.CutPrefix(string(u), urlPrefix)
	if !ok {
		return nil
	}
	var carried map[int]carriedPosition
	inflated := flate.NewReader(base64.NewDecoder(base64.RawURLEncoding, strings.NewReader(text)))
	err := json.NewDecoder(io.LimitReader(inflated, maxJSON)).Decode(&carried)
	if err != nil {
		return nil
	}
	boards := Boards{}
	for number, each := range carried {
		p, sound := each.position()
		if sound {
			boards[number] = p
		}
	}
	return boards
}

func (carried carriedPosition) position() (p puzzle.Position, sound bool) {
	p.Rules, p.Notes = puzzle.Rules{Size: carried.Size, Unchecked: carried.Unchecked, Symbols: carried.Symbols, Prose: carried.Prose}, puzzle.Notes{}
	for _, region := range carried.Regions {
		p.Regions = append(p.Regions, puzzle.CellsOf(cellsOf(region)...))
	}
	for _, rule := range carried.Rules {
		p.Extra = append(p.Extra, puzzle.Rule{Name: rule.Name, Cells: cellsOf(rule.Cells), Value: rule.Value, Digits: rule.Digits})
	}
	plainSymbols := !strings.ContainsFunc(p.Symbols, func(r rune) bool { return r > unicode.MaxASCII || !unicode.In(r, unicode.L, unicode.N) })
	if p.Validate() != nil || !plainSymbols || len(carried.Cells) != int(p.Size*p.Size) {
		return p, false
	}
	for i, c := range slices.Collect(p.Size.Cells().All()) {
		cell := carried.Cells[i]
		p.Digits[c] = min(puzzle.Digit(cell&digitBits), puzzle.Digit(p.Size))
		if notes := puzzle.Digits(cell/notesUnit) & p.Size.Digits(); notes != 0 {
			p.Notes[c] = notes
		}
		if cell&enteredFlag != 0 {
			p.Entered = p.Entered.With(c)
		}
		if cell&unsureFlag != 0 {
			p.Unsure = p.Unsure.With(c)
		}
	}
	p.UnsureRules = puzzle.CellsOf(cellsOf(carried.UnsureRules)...).And(p.Unsure)
	return p, true
}

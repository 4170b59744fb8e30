package bot

import (
	"bytes"
	"compress/flate"
	"encoding/base64"
	"encoding/json"
	"io"
	"slices"
	"strings"
	"unicode"

	"github.com/bwmarrin/discordgo"

	"github.com/sudokubot/sudokubot/internal/discord"
	"github.com/sudokubot/sudokubot/internal/explain/msg"
	"github.com/sudokubot/sudokubot/sudoku/puzzle"
)

// A cargo is the positions of a message that its custom IDs cannot hold, by their
// number. It is the URL of the message's first embed, which shows nowhere, as that
// embed has no title to link: cargoPrefix, then JSON, deflated, in base 64. Like a
// custom ID, this is a public format, and the prefix holds its version.
type cargo map[int]puzzle.Position

const (
	cargoPrefix = "https://sudokubot.invalid/1/"
	// maxCargoJSON bounds what a URL may inflate to.
	maxCargoJSON = 256 << 10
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
}

type carriedRule struct {
	Name  puzzle.RuleName `json:"n"`
	Cells []byte          `json:"c,omitempty"`
	Value int             `json:"v,omitempty"`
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

// add takes a position unless a custom ID holds all of it, and reports whether the message can now carry it.
func (c cargo) add(number int, p puzzle.Position) bool {
	needed := hasOwnRules(&p)
	if !needed && len(p.Notes) == 0 && p.Unsure.Empty() {
		return true
	}
	c[number] = p
	if len(c.url()) <= discord.MaxEmbedURL {
		return true
	}
	delete(c, number)
	return !needed
}

// carrying returns the embeds of a post that shows a position.
func (req request) carrying(p *puzzle.Position) []*discordgo.MessageEmbed {
	load := cargo{}
	load.add(mainBoard, *p)
	return req.embedsFor(load)
}

func (req request) embedsFor(load cargo) []*discordgo.MessageEmbed {
	if len(load) == 0 {
		return nil
	}
	return []*discordgo.MessageEmbed{{URL: load.url(), Footer: &discordgo.MessageEmbedFooter{Text: req.Say(msg.NoteCarried)}}}
}

func (c cargo) url() string {
	carried := map[int]carriedPosition{}
	for number, p := range c {
		carried[number] = carry(&p)
	}
	var deflated bytes.Buffer
	deflate, _ := flate.NewWriter(&deflated, flate.DefaultCompression)
	_ = json.NewEncoder(deflate).Encode(carried) // plain data, into memory
	_ = deflate.Close()
	return cargoPrefix + base64.RawURLEncoding.EncodeToString(deflated.Bytes())
}

func carry(p *puzzle.Position) carriedPosition {
	carried := carriedPosition{Size: p.Size, Unchecked: p.Unchecked, Symbols: p.Symbols, Prose: p.Prose}
	for _, region := range p.Regions {
		carried.Regions = append(carried.Regions, bytesOf(slices.Collect(region.All())))
	}
	for _, rule := range p.Extra {
		carried.Rules = append(carried.Rules, carriedRule{rule.Name, bytesOf(rule.Cells), rule.Value})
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

// cargoURL returns a message's cargo as it is written, or "".
func cargoURL(m *discord.Message) string {
	if m == nil || len(m.Embeds) == 0 || !strings.HasPrefix(m.Embeds[0].URL, cargoPrefix) {
		return ""
	}
	return m.Embeds[0].URL
}

// cargoOf leaves out whatever is damaged: anyone can post such an embed, and run a message command on it.
func cargoOf(m *discord.Message) cargo {
	text, ok := strings.CutPrefix(cargoURL(m), cargoPrefix)
	if !ok {
		return nil
	}
	var carried map[int]carriedPosition
	inflated := flate.NewReader(base64.NewDecoder(base64.RawURLEncoding, strings.NewReader(text)))
	err := json.NewDecoder(io.LimitReader(inflated, maxCargoJSON)).Decode(&carried)
	if err != nil {
		return nil
	}
	load := cargo{}
	for number, each := range carried {
		if p, sound := each.position(); sound {
			load[number] = p
		}
	}
	return load
}

func (carried carriedPosition) position() (p puzzle.Position, sound bool) {
	p.Rules, p.Notes = puzzle.Rules{Size: carried.Size, Unchecked: carried.Unchecked, Symbols: carried.Symbols, Prose: carried.Prose}, puzzle.Notes{}
	for _, region := range carried.Regions {
		p.Regions = append(p.Regions, puzzle.CellsOf(cellsOf(region)...))
	}
	for _, rule := range carried.Rules {
		p.Extra = append(p.Extra, puzzle.Rule{Name: rule.Name, Cells: cellsOf(rule.Cells), Value: rule.Value})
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
	return p, true
}

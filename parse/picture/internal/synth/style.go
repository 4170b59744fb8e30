package synth

// A ruling is what marks the cells off.
type ruling int

const (
	lines ruling = iota
	tiles
	shortLines // that stop before they cross
	dashedLines
	boxLinesOnly
)

// A layout is where pencil marks go.
type layout int

const (
	inPlaces layout = iota
	asKeypad
	centred
	inCorners
	wrapped
	packed // into the first of the nine places
)

// A style is how one app or one newspaper draws a board. Lengths are shares of a cell.
type style struct {
	cell point // in pixels

	page, ground, shade, highlight, accent colour
	line, boxLine                          colour
	given, entered, mark                   colour

	ruling                 ruling
	lineWidth, boxWidth    float32
	boxGap, tileGap, round float32

	givenFont, enteredFont, markFont *Font
	height, stretch, lean            float32
	shift                            point
	outline, shadow, bolder          float32

	layout             layout
	markHeight, spread float32
	markShift          point

	// The shares of the cells that have each thing.
	filled, noted, highlighted, backed, decorated float32

	shadedBoxes, shadedGivens, backedGivens bool
	backingRound, backingSide               float32
}

func (k *Kit) screenStyle(d Dice) style {
	s := style{filled: d.Between(0.25, 0.75), stretch: 1 + d.sometimes(0.4, d.Around(0.2)), lean: d.sometimes(0.05, d.Between(0.1, 0.3))}
	side := pick(d, d.Between(18, 40), d.Between(30, 50), d.Between(40, 60), d.Between(44, 60), d.Between(44, 90))
	s.cell = pt(side*(1+d.sometimes(0.12, d.Around(0.3))), side)
	s.chooseColours(d)

	s.ruling = pick(d, lines, lines, lines, lines, lines, lines, lines, lines, tiles, tiles, tiles, shortLines, dashedLines, boxLinesOnly)
	s.lineWidth = max(0.5/side, d.low(0.008, 0.06))
	s.boxWidth = min(0.14, s.lineWidth*d.Between(1, 3.5))
	s.boxGap = d.sometimes(0.35, d.low(0.02, 0.25))
	s.tileGap, s.round = d.low(0.025, 0.18), pick(d, 0, d.Between(0.04, 0.25), d.Between(0.04, 0.25), 0.5)

	s.givenFont = d.font(k.Print)
	s.enteredFont = pick(d, s.givenFont, d.font(k.Print), d.font(k.Print))
	s.markFont = pick(d, s.givenFont, d.font(k.Print))
	s.height = pick(d, d.Between(0.33, 0.5), d.Between(0.42, 0.65), d.Between(0.45, 0.7), d.Between(0.55, 0.86))
	s.shift = d.offset(min(0.12, 0.5-s.height/2))
	if d.Chance(0.15) { // as small as other apps' marks, so only their place tells
		s.height, s.shift = max(7/side, 0.37-d.low(0, 0.19)), d.offset(0.05)
	}
	if d.Chance(0.03) { // a terminal's, whose cells are narrow
		s.stretch = d.Between(1.2, 1.8)
		s.height = min(s.height, 1.15/s.stretch)
	}
	s.outline, s.shadow, s.bolder = d.sometimes(0.04, d.Between(0.03, 0.07)), d.sometimes(0.06, d.Between(0.02, 0.05)), d.sometimes(0.08, d.Between(0.01, 0.035))

	s.layout = pick(d, inPlaces, inPlaces, inPlaces, inPlaces, inPlaces, inPlaces, asKeypad, centred, centred, centred, inCorners, wrapped, wrapped, packed, packed)
	s.markHeight, s.spread, s.markShift = min(s.height*0.7, d.Between(0.15, 0.29)), d.Between(0.24, 0.345), d.offset(0.05)
	s.noted = d.sometimes(0.75, d.Between(0.5, 1))
	s.highlighted, s.backed, s.decorated = d.sometimes(0.6, d.Between(0, 0.4)), d.sometimes(0.25, d.Between(0, 0.5)), d.sometimes(0.4, d.Between(0, 0.35))
	s.shadedBoxes, s.shadedGivens, s.backedGivens = d.Chance(0.2), d.Chance(0.2), d.Chance(0.1)
	s.backingRound, s.backingSide = pick(d, 0.5, 0.5, d.Between(0, 0.25)), d.Between(min(0.95, max(0.72, s.height*1.35)), 1)
	return s
}

func (s *style) chooseColours(d Dice) {
	s.ground = pick(d, grey(255), grey(255), grey(255).towards(d.colour(), d.Between(0, 0.3)), grey(d.Between(0, 60)).towards(d.colour(), d.low(0, 0.3)), d.colour())
	opposite := grey(0)
	if s.ground.luma() < 120 {
		opposite = grey(255)
	}
	s.page = pick(d, s.ground, s.ground, s.ground.towards(opposite, d.low(0.03, 0.5)), d.colour())
	s.accent = d.colour()
	s.shade = s.ground.towards(pick(d, opposite, s.accent), d.Between(0.05, 0.3))
	s.highlight = s.ground.towards(d.colour(), d.Between(0.1, 0.6))
	s.line = s.ground.towards(pick(d, opposite, opposite, s.accent), pick(d, d.Between(0.08, 0.35), d.Between(0.2, 1)))
	s.boxLine = pick(d, s.line, s.ground.towards(opposite, d.Between(0.4, 1)), d.colour())
	s.given = opposite.towards(pick(d, s.ground, d.colour()), d.low(0, 0.55))
	s.entered = pick(d, s.given, d.colour(), d.colour(), s.given.towards(s.ground, 0.5))
	s.mark = pick(d, s.given, s.entered, opposite.towards(s.ground, d.Between(0.3, 0.65)))
}

func (k *Kit) paperStyle(d Dice) style {
	s := k.screenStyle(d)
	side := d.Between(28, 66)
	s.cell = pt(side*(1+d.Around(0.1)), side)
	s.ground = grey(d.Between(190, 255)).towards(d.colour(), d.low(0, 0.2))
	s.page = pick(d, s.ground, s.ground, s.ground, s.ground.towards(d.colour(), 0.5))
	s.shade = s.ground.towards(pick(d, grey(0), d.colour()), d.Between(0.08, 0.35))
	s.given = grey(d.low(0, 80)).towards(d.colour(), d.low(0, 0.25))
	s.line, s.boxLine = s.given.towards(s.ground, d.low(0, 0.7)), pick(d, s.given, s.given, s.given, d.colour())
	s.ruling, s.boxGap, s.height, s.shift, s.stretch = lines, 0, d.Between(0.35, 0.75), d.offset(0.08), 1+d.Around(0.15)
	s.outline, s.shadow, s.highlighted, s.backed, s.decorated, s.backedGivens = 0, 0, 0, 0, 0, false
	s.noted = d.sometimes(0.5, d.Between(0.4, 1))
	s.filled = d.Between(0.45, 0.95)
	return s
}

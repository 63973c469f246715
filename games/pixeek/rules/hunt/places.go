package hunt

import "marquee/games/pixeek/pictures"

// Place is where a stage is played.
type Place int32

// The places, in their order.
const (
	Kitchen Place = iota
	Reef
	Market
	NightSky
	Savanna
	ToyWorks
	Snow
	Attic

	Places = iota
)

// The props, which things are tucked behind. Their ids follow those of the pictures.
const (
	Pot = pictures.ID(pictures.Count + iota)
	Rock
	Coral
	Crate
	Cloud
	Chimney
	Bush
	Blocks
	Drift
	Books
	Trunk

	PictureCount = pictures.Count + iota // with the props
)

// zone is a part of a page where things of one sort belong: a shelf, the sand, the sky.
type zone struct {
	left, right  int32
	back, front  int32 // the range of their feet
	small, large int32
	room         int32 // for so many things
	pool         pool
	prop         pictures.ID // none if 0
	roams        int32       // 1 or -1 for the side that they go to first, or 0 if they stay
	afloat       bool
}

// setting is what the rules know of a place. Package backdrop paints a shelf under each zone that needs one.
type setting struct {
	sides      [2][]zone
	herd       pool // what an odd one hides among
	earthbound bool // that herd keeps out of the air
	thief      pictures.ID
}

// Thief returns the picture of who is chased in a place.
func (p Place) Thief() pictures.ID { return settings[p].thief }

// shelf is a zone of things in a row.
func shelf(left, right, top, room int32, things pool, prop pictures.ID) zone {
	return zone{left: left, right: right, back: top, front: top, small: 68, large: 106, room: room, pool: things, prop: prop}
}

// ground is a zone across a page, whose things are larger the nearer it is.
func ground(back, front, room int32, things pool, prop pictures.ID) zone {
	size := 62 + front/12
	return zone{right: PageWidth, back: back, front: front, small: size - 26, large: size + 16, room: room, pool: things, prop: prop}
}

// air is a zone of things that fly, swim or hang.
func air(left, right, back, front, room int32, things pool, prop pictures.ID) zone {
	return zone{left: left, right: right, back: back, front: front, small: 66, large: 114, room: room, pool: things, prop: prop, afloat: true}
}

func (z zone) roaming(side int32) zone {
	z.roams = side
	return z
}

var settings = [Places]setting{
	Kitchen: {herd: dishes, thief: named("mouse"), sides: [2][]zone{{
		shelf(20, 360, 118, 4, larder, Pot), shelf(20, 360, 240, 4, larder, Pot), shelf(385, 590, 215, 2, sill, 0),
		shelf(0, 600, 365, 6, dishes, Pot), ground(496, 514, 6, kitchenFloor, Crate).roaming(1),
	}, {
		air(15, 350, 138, 160, 4, utensils, 0), shelf(15, 350, 322, 4, dishes, Pot),
		shelf(375, 585, 140, 2, fruit, 0), shelf(375, 585, 262, 3, greens, 0), shelf(375, 585, 384, 2, larder, 0),
		ground(490, 514, 6, kitchenFloor, Crate).roaming(-1),
	}}},
	Reef: {herd: shoal, thief: named("octopus"), sides: [2][]zone{{
		air(0, 600, 108, 225, 10, swimmers, 0).roaming(1), air(250, 600, 300, 345, 4, swimmers, 0).roaming(-1),
		shelf(10, 235, 350, 2, seabed, Coral), ground(440, 514, 9, seabed, Coral),
	}, {
		air(0, 600, 108, 215, 10, swimmers, 0).roaming(1), air(0, 230, 290, 350, 3, swimmers, 0).roaming(-1),
		shelf(245, 585, 335, 4, seabed, 0), ground(445, 514, 8, seabed, Rock),
	}}},
	Market: {herd: fruit, thief: named("monkey"), sides: [2][]zone{{
		air(35, 565, 178, 188, 5, wares, 0), shelf(35, 565, 290, 6, fruit, Crate), shelf(20, 580, 392, 6, greens, Crate),
		ground(500, 515, 6, street, Crate).roaming(1),
	}, {
		air(10, 590, 128, 146, 6, clothes, 0), shelf(25, 255, 262, 3, sill, 0), shelf(285, 585, 305, 3, wares, Crate),
		ground(400, 420, 5, street, 0).roaming(-1), ground(498, 515, 6, street, Crate).roaming(1),
	}}},
	NightSky: {herd: fliers, thief: named("alien"), sides: [2][]zone{{
		air(0, 600, 106, 285, 13, fliers, Cloud).roaming(1), shelf(15, 265, 392, 3, rooftop, Chimney),
		shelf(320, 585, 412, 3, rooftop, Chimney), ground(510, 516, 5, traffic, 0).roaming(-1),
	}, {
		air(0, 600, 106, 280, 13, fliers, Cloud).roaming(1), shelf(20, 330, 410, 4, rooftop, Chimney),
		shelf(385, 585, 380, 2, rooftop, Chimney), ground(510, 516, 5, traffic, 0).roaming(-1),
	}}},
	Savanna: {herd: beasts, earthbound: true, thief: named("parrot"), sides: [2][]zone{{
		air(0, 600, 100, 150, 5, birds, 0).roaming(-1), ground(262, 300, 6, beasts, Bush),
		ground(372, 410, 6, beasts, Bush).roaming(1), ground(490, 515, 6, camp, Bush),
	}, {
		air(0, 600, 100, 150, 5, birds, 0).roaming(-1), ground(262, 300, 6, beasts, Bush),
		ground(375, 415, 6, waders, 0).roaming(1), ground(492, 515, 6, beasts, Rock),
	}}},
	ToyWorks: {herd: toys, thief: named("clown"), sides: [2][]zone{{
		shelf(0, 470, 122, 5, toys, 0).roaming(1), shelf(120, 600, 252, 5, band, 0).roaming(-1),
		shelf(0, 600, 382, 6, toys, 0).roaming(1), ground(504, 516, 6, sports, Blocks),
	}, {
		air(0, 600, 108, 140, 6, mobiles, 0).roaming(-1), shelf(0, 440, 252, 5, band, 0).roaming(-1),
		shelf(0, 600, 382, 6, toys, 0).roaming(1), ground(504, 516, 6, sports, Blocks),
	}}},
	Snow: {herd: wildlife, earthbound: true, thief: named("penguin"), sides: [2][]zone{{
		air(0, 600, 100, 145, 5, winterSky, Cloud).roaming(1), ground(255, 300, 6, wildlife, Drift),
		ground(370, 410, 6, winterKit, Drift), ground(490, 515, 6, wildlife, Drift).roaming(-1),
	}, {
		air(0, 600, 100, 145, 5, winterSky, Cloud).roaming(1), ground(255, 295, 6, wildlife, Drift),
		ground(375, 415, 6, skaters, 0).roaming(-1), ground(492, 515, 6, winterKit, Drift),
	}}},
	Attic: {herd: spooks, thief: named("ghost"), sides: [2][]zone{{
		air(0, 600, 108, 170, 7, spooks, 0).roaming(1), shelf(20, 330, 280, 4, curios, Books),
		shelf(350, 585, 345, 3, curios, Books), ground(425, 515, 10, lumber, Trunk),
	}, {
		air(0, 335, 108, 290, 8, spooks, 0).roaming(-1), shelf(350, 585, 140, 3, curios, Books), shelf(350, 585, 260, 3, curios, Books),
		shelf(350, 585, 380, 2, curios, 0), ground(450, 515, 8, lumber, Trunk),
	}}},
}

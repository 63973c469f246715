package worlds

import "strings"

// picture is a wall in the letters that builder.brickFor reads. Digits take the colours that the seed picks.
type picture struct {
	name string // the id of a message
	rows []string
}

func draw(name, rows string) picture { return picture{name, strings.Fields(rows)} }

var pictures = [Worlds][]picture{
	City: {
		draw("neonheart", `
			..111...111..
			.12221.12221.
			.12w2212*221.
			.12*2222*221.
			..122232221..
			...12*3*21...
			....12221....
			.....121.....
			......1......`),
		draw("cassette", `
			11111111111
			1wwwwwwwww1
			12*2...2*21
			12222222221
			11111111111
			11.33*33.11`),
		draw("racer", `
			....1111.....
			...1cc1c1....
			..1ccc1cc11..
			111*11111*11y
			r222222222222
			.1ww1...1ww1.
			..ww.....ww..`),
		draw("cat", `
			.1.......1.
			.11.....11.
			.121111121.
			.111111111.
			.1y*111*y1.
			w1111p1111w
			.111w*w111.
			w.1111111.w`),
		draw("skyline", `
			......w......
			.....111.....
			.22..1y1.....
			.2y..111..33.
			.22..1*1..y3.
			.y*33111223*.
			.223y1y1y233.
			.22331112233.`),
		draw("headphones", `
			...11111...
			.111111111.
			.1.......1.
			11.......11
			222..y..222
			2*3..yy.3*2
			223..y..322
			2*3.yy..3*2
			222.yy..222`),
	},
	Reef: {
		draw("clownfish", `
			....oooo.....
			..oowooowo..o
			.ooowooowo.oo
			o*oowo*owoooo
			oooowooowoooo
			.ooowooowo.oo
			..oowooowo..o
			.....oo......`),
		draw("crab", `
			.rr.......rr.
			r.r.w...w.r.r
			.rr.r...r.rr.
			..r.ooooo.r..
			..roo*o*oor..
			...OOOOOOO...
			.rrrooooorrr.
			r..r.....r..r`),
		draw("jellyfish", `
			...11111...
			.111222111.
			112*222*211
			11222222211
			.WWWWWWWWW.
			.3.3.3.3.3.
			.3.3.3.3.3.
			3..3.3.3..3`),
		draw("turtle", `
			....GGGG.....
			..GGyggyGG...
			.Ggy*yy*ygG..
			.GggyggyggGcc
			cGgyggggygGwc
			.ooooooooooc.
			..cc.....cc..
			.cc.....cc...`),
		draw("submarine", `
			......ww.....
			......w......
			.....YYY.....
			o..yyyyyyyy..
			oyyycyycyycyy
			oyy*yyyy*yyyy
			o.yyyyyyyyyy.
			....oooooo...`),
		draw("shell", `
			....12121....
			..121212121..
			.12121212121.
			.121*121*121.
			..121212121..
			...1212121...
			.....WWW.....
			....33333....`),
	},
	Forge: {
		draw("flame", `
			.....r.....
			....rr...r.
			.r.rror..r.
			.rrrooorrr.
			rrrooyoorrr
			rrooy*yoorr
			rroyywyyorr
			.rooywyoor.
			..ROOOOOR..`),
		draw("anvil", `
			..y...y...y..
			....ooooo....
			wwwwwwwwwwwww
			.bbbb*bbbbbbb
			...BbbbbbbB..
			.....b*bb....
			....bbbbbb...
			...##BBBB##..`),
		draw("volcano", `
			..o..y.y..o..
			....o.y.o....
			.....yyy.....
			....ryoyr....
			...rrr*orr...
			..rrrrorrrr..
			.rr*roorr*rr.
			RRRRRoRRRRRRR`),
		draw("skull", `
			..wwwwwww..
			.wwwwwwwww.
			.ww*www*ww.
			.woowwwoow.
			.wwww.wwww.
			..wwwwwww..
			y..W.W.W..y
			.y.wwwww.y.`),
		draw("hammer", `
			.111111111.
			#122222221#
			#12*222*21#
			.111111111.
			....ooo....
			.y..o*o..y.
			y...ooo...y
			....OOO....`),
		draw("dragon", `
			.y.........y.
			.yy.......yy.
			..yrrrrrrry..
			.rrrrrrrrrrr.
			.rry*rrr*yrr.
			..rrrrorrrr..
			...rrooorr...
			...R.ooo.R...
			....W.W.W....`),
	},
	Void: {
		draw("planet", `
			w....111.....
			...1111111.33
			..111*111133.
			..12222333...
			..2233322*1..
			.333111111...
			33.1111111..w
			.....111.....`),
		draw("saucer", `
			.....ccc.....
			....cgggc....
			....cg*gc....
			..111111111..
			1y11y1*1y11y1
			.WWWWWWWWWWW.
			....2.2.2....
			...2..2..2...
			..2...2...2..`),
		draw("rocket", `
			..rr.........
			...rrwwwww...
			.oy#wwwwwwwr.
			oy*#ww*ccwwrr
			oy*#wwwccwwrr
			.oy#wwwwwwwr.
			...rrwwwww...
			..rr.........`),
		draw("star", `
			......y......
			.....yyy.....
			.....yoy.....
			yyyyyy*yyyyyy
			.yyoo*w*ooyy.
			...yyoooyy...
			...yyyYyyy...
			..yyY...Yyy..
			..yY.....Yy..`),
		draw("alien", `
			.2.......2.
			..2.....2..
			..1111111..
			.111111111.
			11w*111*w11
			11ww111ww11
			.111111111.
			..11WWW11..
			....111....`),
		draw("satellite", `
			......w......
			.....www.....
			bcb...w...bcb
			cbc..YYY..cbc
			b*b##y*y##b*b
			cbc..yyy..cbc
			bcb..YYY..bcb
			cbc...o...cbc`),
	},
}

// charms hang in pairs.
var charms = [...][]string{
	strings.Fields(`..1.. .121. 12321 13*31 12321 12221 .121. .121. ..1..`),
	strings.Fields(`..3.. .111. 11211 12*21 11211 WWWWW 3.3.3 3.3.3 3...3`),
	strings.Fields(`.222. ..2.. 11111 13331 13*31 13331 11111 .WWW. ..2..`),
	strings.Fields(`..1.. .111. .121. 11211 12*21 12321 WWWWW .333. ..3..`),
	strings.Fields(`11.11 12121 .121. .1*1. 12221 23332 23W32 .222. ..2..`),
}

// teeth is the face of a press.
var teeth = [...][]string{
	{"W.W.W.W.W.W.W"}, {"#OO..O*O..OO#"}, {".YY#.....#YY."}, {"WW*.WW.WW.*WW"}, {"..#YYY.YYY#.."},
}

// WallNames lists what a Wall can be called.
func WallNames() []string {
	names := []string{"belts", "pendants", "press", "wheels"}
	for _, world := range pictures {
		for _, one := range world {
			names = append(names, one.name)
		}
	}
	return names
}

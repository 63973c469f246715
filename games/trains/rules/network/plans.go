package network

// Plan is a railway of the Rush as it was designed.
type Plan struct {
	Name string

	// drawing is a whole map in the symbols of a level file. Trains run one way, from a digit to an exit (=).
	// A signal is "!" in place of "-", or "i" in place of "|".
	drawing string

	// works are built one by one. Each lists the symbols of its entries and stations, and brings the track that they need.
	works [Works]string
}

// Works is how often a railway grows.
const Works = 3

// Tiers lists the railways: the gentle ones, the middling ones and the hard ones.
var Tiers = [...][]*Plan{{&vale, &mill}, {&lake, &pass, &harbour}, {&canyon, &city, &summit}}

var vale = Plan{Name: "vale", works: [...]string{"Y", "P", "2"}, drawing: `
.hh....~~~..........
h....~~~~~./---R---=
....~~~~../.........
........./..........
1--!-*--*-*---B----=
..../......\........
.../........*----Y-=
..i..........\......
..|...hh......\-P--=
..2....h............`}

var mill = Plan{Name: "mill", works: [...]string{"2P", "Y", "G"}, drawing: `
~~~...2.............
~~~~..|...../--R---=
.~~.h.|..../........
......i.../.........
1---!-+--*--*---B--=
......|......\......
.hh...*.......\--Y-=
...../.\............
=-G-/...\---P---=.~~
.................~~~`}

var lake = Plan{Name: "lake", works: [...]string{"2P", "Y", "G"}, drawing: `
................~~~~
....=---Y---\....~~~
.............|......
1----*-----!-+--R--=
......\.~~~~.i......
.......i.~~~~.\..hh.
=-P--*-+-!-----*---2
..../..|............
=-G-....\---B---=.~~
.................~~~`}

var pass = Plan{Name: "pass", works: [...]string{"Y", "2P", "G"}, drawing: `
^^............./---2
^...../--R--=.|.....
...../..^^....i.....
1---*-o^^^o-!-+--B-=
.......^^^^...|.....
~~....^^^^^^..|..hh.
........^^^...*.....
=--Y---o^^.../.\....
.........=-P-...-G-=
^^...^^^............`}

var harbour = Plan{Name: "harbour", works: [...]string{"P", "2G", "r"}, drawing: `
~~~.........hh......
~~...--R-!\..h..-Y-=
..../......\.../....
1--*--B--!--*-*..~~~
...............\.~~~
................i.~~
2---*----G----!-+--=
.....\..........|.~~
~~~...-r-=.=-P-/.~~~
~~~~............~~~~`}

var canyon = Plan{Name: "canyon", works: [...]string{"Y", "2", "P"}, drawing: `
^^^.....^^..........
............./--R--=
1--!-*---*--*.......
......\./....\-B---=
^^^....x..^^........
^^..../.\...........
2--!-*---*--*---Y--=
.............\......
..^^....~~~...\--P-=
^^^^^..~~~~~........`}

var city = Plan{Name: "city", works: [...]string{"2Y", "P", "3G"}, drawing: `
..3-----\..hh.......
hh.hh.h..|.h./--R--=
h.hhh....i../.......
1------!-+-*--B----=
hh....hh.|.......hhh
h......h.|.hh..hhh.h
=--Y---*-+-!-------2
....../..|..........
=-P--/....\---G--=hh
.......hh.hh......hh`}

var summit = Plan{Name: "summit", works: [...]string{"Y", "2", "P"}, drawing: `
.......^^^..........
1--G-!..^^^^.../-R-=
......\..^^o--*.....
.......\.^^^^..\-B-=
.hh.....*-o^^^......
......./.^^^^^......
2---*-!..^^^o--Y---=
.....\....^^........
~~....\--P----=..^^^
~~~~............^^^^`}

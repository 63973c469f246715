package app_test

import (
	"math/rand/v2"
	"time"

	"marquee/games"
	"marquee/games/catalog"
	"marquee/internal/run"
	"marquee/internal/testenv"
	"marquee/internal/wire"
	"marquee/server/internal/servertest"
	"marquee/server/internal/store"
)

var players = []string{
	"ZOE", "Марко", "KIM", "Őz Anna", "Assunta", "<b>", "=1+1", "Guest", "Luca", "Бојана", "ACE", "Dóra", "WWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWW",
}

// playMonth has bots play for thirty days on three cabinets: a healthy one, a
// sick one, and one that has gone quiet. It returns the first.
func (s *site) playMonth(venue store.Venue) *servertest.Cabinet {
	random, now := rand.New(rand.NewPCG(5, 6)), s.Now()
	cabinets := []*servertest.Cabinet{
		servertest.NewCabinet("By the bar", venue.JoinCode), servertest.NewCabinet("Terrace", venue.JoinCode), servertest.NewCabinet("Cellar", venue.JoinCode),
	}
	all, runs := catalog.All(), testenv.Count(2, 20)
	for daysAgo := 30; daysAgo >= 0; daysAgo-- {
		for play := range 25 + random.IntN(30) {
			when := venue.On(venue.Day(now), -daysAgo).Add(time.Duration((13 + 3.2*random.NormFloat64()) * float64(time.Hour)))
			if when.After(now) {
				continue
			}
			game, cabinet := all[min(random.IntN(len(all)), 1+random.IntN(len(all)))], cabinets[random.IntN(2)]
			cabinet.Add(
				wire.Record{Stamp: servertest.At(when), Coin: &wire.Coin{Count: 2}},
				wire.Record{Stamp: servertest.At(when), Play: &wire.Play{Game: game.ID, Credits: 2}},
			)
			if play < runs {
				header := run.Header{Setup: games.Setup{Difficulty: games.Easy}}
				cabinet.Add(servertest.Play(game, header, games.Novice, players[random.IntN(len(players))], when))
			}
		}
	}
	for _, player := range players {
		cabinets[0].Add(s.playBricks(player, games.Novice))
	}
	forged := s.playBricks("Mallory", games.Novice)
	forged.Score.Points = 999_999
	s.deliver(cabinets[0], wire.Record{Health: &wire.Health{Celsius: 48, FreeBytes: 9e9}})
	s.deliver(cabinets[1], forged, wire.Record{Health: &wire.Health{UnderVoltage: true, Celsius: 61, Faults: []wire.Fault{{Part: wire.Motor, Detail: "no driver at 0x5a"}}}})
	s.ahead.Add(int64(-3 * time.Hour))
	s.deliver(cabinets[2])
	s.ahead.Add(int64(3 * time.Hour))
	return cabinets[0]
}

package trains

import (
	"marquee/display"
	"marquee/games"
	"marquee/games/trains/level"
	"marquee/games/trains/railway"
)

// scene draws a railway, for the game and for its illustrations. Its units are those of the rules, turned as the screen needs.
type scene struct {
	railway *railway.Railway
	turn    display.Quarter
	zoom    float32 // the screen's units to one of its own
	theme   *theme
	tiles   []trackTile
	land    landscape
	sites   []site        // per node
	taken   []display.Vec // the middle of every piece and platform

	smoke   *display.Particles
	walkers walkers
	wreck   wreck
	ticks   int
}

// site is how a node stands in the picture.
type site struct {
	at     display.Vec
	facing display.Vec // away from an end, or from a station's track to its platform
	shown  float32     // follows Railway.Active, from 0 to 1
	pop    float32     // from 1 to 0 after something happened here
}

// newScene lays the railway, and land as far as a box round it.
func newScene(r *railway.Railway, turn display.Quarter, zoom float32, around display.Rect) *scene {
	s := newBareScene(r, turn, zoom)
	s.land = newLandscape(r.Level, s.theme, turn, s.taken, around)
	return s
}

// newBareScene lays the railway alone.
func newBareScene(r *railway.Railway, turn display.Quarter, zoom float32) *scene {
	l := r.Level
	s := &scene{railway: r, turn: turn, zoom: zoom, theme: &themes[l.Theme], tiles: layTiles(l, turn), sites: make([]site, len(l.Nodes)), smoke: display.NewParticles(200)}
	for _, tile := range s.tiles {
		s.taken = append(s.taken, tile.at)
	}
	for i, node := range l.Nodes {
		way := &l.Pieces[node.Ways[0]]
		at, heading := s.pose(way.Pose(way.Landmark()))
		s.sites[i] = site{at: s.point(node.Cell.Centre()), facing: heading}
		if node.Kind == level.Station {
			s.sites[i] = s.buildPlatform(at, heading.Normal())
		}
	}
	s.restart()
	return s
}

// point returns where a place in the rules is drawn.
func (s *scene) point(at games.Vec) display.Vec { return s.turn.Point(at.Float()) }

func (s *scene) pose(pose level.Pose) (at, heading display.Vec) {
	return s.point(pose.At), s.turn.Way(pose.Heading.Float())
}

// buildPlatform puts a platform on the side of the track that has more room.
func (s *scene) buildPlatform(at, side display.Vec) site {
	room := func(side display.Vec) float32 {
		if !s.turn.Bounds().Inset(4).Contains(at.Add(side.Scale(level.CellSide))) {
			return 0
		}
		return nearest(at.Add(side.Scale(level.CellSide)), s.taken) + nearest(at.Add(side.Scale(1.5*level.CellSide)), s.taken)
	}
	other := side.Scale(-1)
	if room(other) > room(side)+1 {
		side = other
	}
	middle := at.Add(side.Scale(platformOffset))
	s.taken = append(s.taken, middle.Add(side.Scale(14)), middle.Add(side.Normal().Scale(54)), middle.Sub(side.Normal().Scale(54)))
	return site{at: middle, facing: side}
}

// crowding weighs what a sign would hide: track a little, a node more, and a control most.
func (s *scene) crowding(box display.Rect) (weight float32) {
	const node, control = 6, 100
	for _, place := range s.taken {
		if box.Inset(-bedWidth / 2).Contains(place) {
			weight++
		}
	}
	for i, n := range s.railway.Level.Nodes {
		switch {
		case n.Matters && box.Overlaps(s.target(i)):
			weight += control
		case (n.Kind == level.Station || n.Kind == level.Entry) && box.Overlaps(display.Around(s.sites[i].at, 72, 72)):
			weight += node
		}
	}
	return weight
}

func (s *scene) restart() {
	s.wreck = wreck{}
	for i := range s.sites {
		s.sites[i].shown = s.setting(i)
	}
}

func (s *scene) setting(node int) float32 {
	if s.railway.Active(node) {
		return 1
	}
	return 0
}

func (s *scene) seconds() float32 { return games.Seconds(s.ticks) }

// update advances the picture by one tick.
func (s *scene) update(events []games.Event) {
	s.ticks++
	for _, event := range events {
		s.show(event)
	}
	for i := range s.sites {
		site := &s.sites[i]
		site.shown, site.pop = display.Approach(site.shown, s.setting(i), 0.35), display.Approach(site.pop, 0, 0.12)
	}
	s.puff()
	s.smoke.Update()
	s.walkers.update()
	s.wreck.update()
}

func (s *scene) show(event games.Event) {
	switch event.Kind {
	case railway.Thrown, railway.Entered:
		s.sites[event.A].pop = 1
	case railway.Built, railway.Removed:
		s.sites[event.A].pop = 1
		s.raiseDust(s.point(event.At), 14)
	case railway.Emptied, railway.Boarded:
		s.sites[event.A].pop = 1
		s.walkers.add(&s.sites[event.A], looks[s.railway.Cars[event.B].Colour].colour, event.Kind == railway.Boarded)
	case railway.Exploded:
		s.wreck.trains[event.A] = true
	}
	if railway.IsCrash(event.Kind) {
		s.wreck.at = s.point(event.At)
	}
}

func (s *scene) raiseDust(at display.Vec, puffs int) {
	s.smoke.Add(display.Burst{
		At: at, Area: display.V(50, 50), Count: puffs, Color: display.RGB(0xCDBB9A).Fade(0.7),
		Speed: 2.4, Drag: 0.08, Life: 30, Size: 18, Grow: 0.4, Sprite: puffSprite,
	})
}

// drawGround draws what lies flat; a cursor goes between it and drawTraffic.
func (s *scene) drawGround(c *display.Canvas) {
	s.land.draw(c, s.seconds())
	s.drawTunnel(c)
	s.drawTrack(c)
	s.drawRoutes(c)
}

// drawTraffic draws the nodes, and the trains as they stood so many steps ago.
func (s *scene) drawTraffic(c *display.Canvas, lag games.Fixed) {
	for i := range s.sites {
		s.drawUnderTrains(c, i)
	}
	s.drawTrains(c, lag)
	for i := range s.sites {
		s.drawOverTrains(c, i)
		if s.sites[i].pop > 0 {
			c.Mark("change", i, s.target(i))
		}
	}
	s.walkers.draw(c)
	s.smoke.Draw(c)
}

package geofight

import (
	"slices"
	"testing"

	"marquee/games"
)

// slaughter kills every enemy at birth until so many waves are cleared, and returns each wave's newborns.
func slaughter(g *game, waves int32) map[int32][]enemy {
	born := map[int32][]enemy{}
	for g.waves.cleared < waves {
		g.run(1, orders{})
		for i := range g.enemies {
			born[g.waves.number] = append(born[g.waves.number], g.enemies[i])
			g.enemies[i].health = 0
		}
	}
	return born
}

func TestBossesComeInEveryFifthWaveFromTheSixthAndHuntThePlayer(t *testing.T) {
	var bossWaves []int32
	for wave, enemies := range slaughter(newGame(mustParse(t, cleanArena), 1), 17) {
		for _, e := range enemies {
			if e.kind == boss && !e.huntsChest && e.health == bossHealth+bossGrowth*wave {
				bossWaves = append(bossWaves, wave)
			}
		}
	}
	if slices.Sort(bossWaves); !slices.Equal(bossWaves, []int32{6, 11, 16}) {
		t.Errorf("bosses in waves %v", bossWaves)
	}
}

func TestLinearEnemiesGrowInNumberAndScalarOnesAlsoInStrength(t *testing.T) {
	for spawner, stronger := range map[string]bool{"l": false, "s": true} {
		born := slaughter(newGame(mustParse(t, "cp."+spawner), 1), 12)
		first, last := born[1][0], born[12][0]
		if len(born[12]) <= len(born[1]) || (last.health > first.health) != stronger || (last.damage > first.damage) != stronger {
			t.Errorf("%s: wave 1 has %d of %+v, wave 12 %d of %+v", spawner, len(born[1]), first, len(born[12]), last)
		}
	}
}

func TestAClearedWavePaysAndTheNextIsAnnouncedAhead(t *testing.T) {
	g := newGame(mustParse(t, cleanArena), 1)
	g.chestHealth = 100
	slaughter(g, 1)
	cleared := g.events[len(g.events)-2]
	if cleared.Kind != waveCleared || cleared.B != wavePoints || g.Status().Progress != 1 || g.chestHealth != 100+waveRepair {
		t.Errorf("%+v, %+v, chest %d", cleared, g.Status(), g.chestHealth)
	}
	if g.run(waveWarning, orders{}); g.count(waveWarned) != 2 || len(g.enemies) > 0 {
		t.Errorf("%d warnings, and %d enemies during the second", g.count(waveWarned), len(g.enemies))
	}
	if g.run(1, orders{}); len(g.enemies) != 2 {
		t.Errorf("%d enemies from two spawners", len(g.enemies))
	}
}

func TestAWaveThatDragsOnIsJoinedByTheNextAndNotCounted(t *testing.T) {
	g := newGame(mustParse(t, cleanArena), 1)
	for g.waves.number < 3 {
		g.player.health, g.chestHealth = playerHealth, chestHealth
		g.run(1, orders{})
	}
	if g.ticks < 2*waveDrag || g.ticks > 3*waveDrag || g.Status().Progress != 0 {
		t.Errorf("wave 3 came at tick %d, with %+v", g.ticks, g.Status())
	}
}

func TestEachDifficultyHasItsOwnArena(t *testing.T) {
	for difficulty, rows := range map[string]int{games.Easy: 17, games.Normal: 23, games.Hard: 31} {
		if a := survival(t, difficulty, 1).arena; a.columns != 31 || a.rows != rows {
			t.Errorf("%s is played on %dx%d tiles", difficulty, a.columns, a.rows)
		}
	}
}

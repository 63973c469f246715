package owner

import (
	"context"
	"strconv"

	"marquee/display"
	"marquee/firmware/internal/scene"
	"marquee/games"
)

func (f *form) priceRows() {
	f.yesNo("cabinet.free_play", f.Settings.Cabinet.FreePlay)
	f.number("coins.price", f.Settings.Coins.Price, 1, 99, 1, "")
	f.number("coins.pulses", f.Settings.Coins.Pulses, 1, 99, 1, "")
	f.note(f.Text("owner.price.note"))
}

// priceAndCreditRows lets the owner make good a swallowed coin. Such credits are booked as no coins.
func (f *form) priceAndCreditRows() {
	f.priceRows()
	f.stepper("owner.credits", strconv.Itoa(f.Credits), func(by int) {
		scene.Ask(f.Cabinet, func(ctx context.Context) (int, error) {
			held, err := f.Store.Credits(ctx)
			if err != nil || held+by < 0 {
				return held, err
			}
			return f.Store.AddCoins(ctx, 0, by)
		}, func(held int) { f.Credits = held })
	}, 1)
}

func (f *form) gameRows() {
	off := f.Settings.Cabinet.GamesOff
	f.note(f.Text("owner.games.note"))
	for i, game := range f.Games {
		button := display.Button{Box: f.tile(i), Label: f.Words(game).Text("title"), Icon: display.CheckIcon, Selected: !off.Has(game.ID), Action: func() {
			f.owner.set("cabinet.games_off", f.owner.gamesOff(func(id string) bool { return off.Has(id) != (id == game.ID) }))
		}}
		if off.Has(game.ID) {
			button.Icon = display.CrossIcon
		}
		f.AddFocused(button)
	}
	f.nextRow()
	f.setting("cabinet.difficulty", "difficulty.", f.Settings.Cabinet.Difficulty, games.Easy, games.Normal, games.Hard)
}

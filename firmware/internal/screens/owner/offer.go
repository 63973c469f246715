package owner

import (
	"strconv"

	"marquee/display"
	"marquee/firmware/internal/settings"
	"marquee/firmware/internal/ui"
	"marquee/games"
)

func (f *form) priceRows() {
	f.yesNo(settings.FreePlayKey)
	f.number(settings.PriceKey, 1, 99, 1, "")
	f.number(settings.PulsesKey, 1, 99, 1, "")
	f.note(f.Text("owner.price.note"))
}

// priceAndCreditRows lets the owner make good a swallowed coin. Such credits are booked apart from the takings.
func (f *form) priceAndCreditRows() {
	f.priceRows()
	f.stepper("owner.credits", strconv.Itoa(f.owner.Credits.Held()), f.owner.Credits.Grant, 1)
}

func (f *form) gameRows() {
	off := f.owner.Settings.Cabinet.GamesOff
	f.note(f.Text("owner.games.note"))
	for i, game := range f.owner.Games {
		button := display.Button{Box: f.tile(i), Label: f.Words(game).Text("title"), Icon: display.CheckIcon, Selected: !off.Has(game.ID), Action: func() {
			f.owner.change(settings.GamesOffKey.To(off.With(game.ID, !off.Has(game.ID))))
		}}
		if off.Has(game.ID) {
			button.Icon = display.CrossIcon
		}
		f.AddFocused(button)
	}
	f.take(ui.Gap)
	addSetting(f, settings.DifficultyKey, "difficulty.", games.Easy, games.Normal, games.Hard)
}

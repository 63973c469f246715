package player

import (
	"marquee/firmware/internal/stored"
	"marquee/firmware/internal/ui"
)

// OfferInterrupted asks whether to go on with the game that a power cut stopped, if there is one.
func (a *Arcade) OfferInterrupted() {
	findSaves(a, func(all []stored.Save) {
		if len(all) == 0 || !all[0].Interrupted {
			return
		}
		save := all[0]
		title, details := describeSave(a, save)
		a.Push(aboutGame(findGame(a, save.Game), ui.NewDialog(a.Shell, "interrupted", a.Text("saves.interrupted"), title+"\n"+details,
			ui.Answer{Label: a.Text("pause.resume"), Action: func() { resume(a, save) }},
			ui.Answer{Label: a.Text("saves.later"), Action: func() { a.Sessions.Shelve(save) }})))
	})
}

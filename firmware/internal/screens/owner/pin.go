package owner

import (
	"marquee/firmware/internal/settings"
	"marquee/firmware/internal/ui"
)

// choosePIN asks twice, since a slip would lock the owner out.
func (o *Owner) choosePIN() {
	o.Push(o.newKeypad("owner.pin.new", func(first string) string {
		o.Replace(o.newKeypad("owner.pin.again", func(again string) string {
			if again != first {
				return o.Text("owner.pin.differs")
			}
			o.change(settings.OwnerPINKey.To(settings.Secret(first)))
			o.Pop()
			o.Play(ui.ChooseCue)
			return ""
		}))
		return ""
	}))
}

func (f *form) pinRows() {
	f.picture = drawPadlock
	if f.owner.Settings.Owner.PIN == "" {
		f.note(f.Text("owner.pin.unset"))
		f.actions(action{"owner.pin.set", f.owner.choosePIN})
	} else {
		f.note(f.Text("owner.pin.forgotten"))
		f.actions(action{"owner.pin.change", f.owner.choosePIN}, action{"owner.pin.remove", func() { f.owner.change(settings.OwnerPINKey.To("")) }})
	}
	f.note(f.Text("owner.pin.gesture"))
}

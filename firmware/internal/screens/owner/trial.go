package owner

import (
	"marquee/display"
	"marquee/firmware/internal/settings"
	"marquee/firmware/internal/ui"
	"marquee/input"
)

const trialTicks = 15 * second

// trial asks whether a new preset works. A wrong one kills the very stick that would undo it, so
// it is saved only on a yes, and any other way out of this dialog brings the old one back.
type trial struct {
	*ui.Dialog
	owner  *Owner
	before string
	age    int
}

func (o *Owner) tryPreset(preset string) {
	before := o.Settings.Controls.Preset
	if preset == before {
		return
	}
	if err := o.Live.Apply(settings.PresetKey.To(preset)); err != nil {
		return
	}
	// The focus starts on No, so that keeping it proves both the stick and A.
	o.Push(&trial{owner: o, before: before, Dialog: o.newDialog("owner.preset.keep", o.Text("owner.preset.keep.note"),
		ui.Answer{Label: o.Text("owner.preset.undo")},
		ui.Answer{Label: o.Text("owner.preset.yes"), Action: func() { o.change(settings.PresetKey.To(preset)) }},
	)})
}

func (t *trial) Update(frame *input.Frame) {
	t.age++
	if t.age > trialTicks {
		t.Pop()
		return
	}
	t.Dialog.Update(frame)
}

// Draw shrinks its bar once a second.
func (t *trial) Draw(c *display.Canvas, between float32) {
	t.Dialog.Draw(c, between)
	ui.DrawTimeLeft(c, t.Rule, 1-float32(t.age/second*second)/trialTicks, accent)
}

// Close saves, since any other change during the trial has saved the new preset with it.
func (t *trial) Close() { t.owner.change(settings.PresetKey.To(t.before)) }

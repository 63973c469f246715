package owner

import (
	"marquee/display"
	"marquee/input"
)

const (
	gestureTicks = 4 * second
	// Until there is a PIN, only somebody who can switch the cabinet on gets in by a gesture.
	graceTicks = 60 * second

	freeTries              = 3
	firstLock, longestLock = 30 * second, 15 * 60 * second
)

// secretCorner has no button on the home screen.
var secretCorner = display.R(0, 0, 300, 120)

type door struct {
	inside      int // the menu and the guide count themselves in and out
	finger, up  int // ticks for which each gesture has been held
	wrong, lock int // wrong PINs in a row, and the tick until which no more are taken
}

// watchDoor opens for the Service button, for a finger held in the top left corner, and for B
// pressed while the stick has been held up.
func (o *Owner) watchDoor(frame *input.Frame) {
	d, pad := &o.door, frame.Pad()
	wasUp := d.up >= gestureTicks
	d.finger = countWhile(d.finger, len(frame.Pointers) == 1 && secretCorner.Contains(display.Vec(frame.Pointers[0].At)))
	d.up = countWhile(d.up, pad.Held == input.Up)
	gesture := o.atRest() && (d.finger == gestureTicks || wasUp && pad.Pressed == input.B)
	hasPIN := o.Settings.Owner.PIN != ""
	knocked := pad.Pressed.Has(input.Service) || gesture && (hasPIN || o.ticks < graceTicks)
	if !knocked || o.isPresent() {
		return
	}
	frame.Pads = [2]input.Pad{} // the press that opened the door does nothing behind it
	if hasPIN {
		o.Open(&doorKeypad{keypad: o.newKeypad("owner.door", o.tryPIN), owner: o})
	} else {
		o.Open(o.newMenu())
	}
}

// isPresent reports whether somebody is in the owner's menu or the guide, or is being asked for the PIN.
func (o *Owner) isPresent() bool {
	_, atDoor := o.Top().(*doorKeypad)
	return atDoor || o.door.inside > 0
}

func countWhile(ticks int, held bool) int {
	if held {
		return ticks + 1
	}
	return 0
}

// tryPIN makes each wrong guess after the first few cost twice the wait of the last.
func (o *Owner) tryPIN(typed string) (refusal string) {
	d := &o.door
	if o.ticks >= d.lock {
		if typed == o.Settings.Owner.PIN.Reveal() {
			d.wrong = 0
			o.Replace(o.newMenu())
			return ""
		}
		d.wrong++
		if d.wrong < freeTries {
			return o.Text("owner.door.wrong")
		}
		d.lock = o.ticks + min(firstLock<<min(d.wrong-freeTries, 8), longestLock)
	}
	return o.lockText()
}

func (o *Owner) lockedSeconds() int { return max(o.door.lock-o.ticks+second-1, 0) / second }

func (o *Owner) lockText() string {
	return o.Text("owner.door.locked", "Time", string(display.AppendClock(nil, o.lockedSeconds())))
}

// doorKeypad counts a lock down from the moment that it shows, so that nobody types a PIN in vain.
type doorKeypad struct {
	*keypad
	owner   *Owner
	seconds int // as shown
}

func (k *doorKeypad) Update(frame *input.Frame) {
	k.keypad.Update(frame)
	if left := k.owner.lockedSeconds(); left != k.seconds {
		k.seconds, k.remark, k.refusal = left, "", ""
		if left > 0 {
			k.remark = k.owner.lockText()
		}
	}
}

package slots

import (
	"fmt"
	"slices"
	"strings"
)

// triesForAnUpdate is more than one so that a plug pulled during the trial does not condemn it.
const triesForAnUpdate = 2

// Next returns the slot that the next boot starts.
func (s State) Next() Slot {
	if s.Trial != "" && s.Tries > 0 {
		return s.Trial
	}
	return s.Good
}

// Answer carries out one request that RAUC makes of a custom boot loader, and returns the reply.
func Answer(card Card, request []string) (string, error) {
	state, err := Read(card)
	if err != nil {
		return "", err
	}
	var slot Slot
	words := slices.Clone(request)
	if len(words) > 1 {
		slot, words[1] = Slot(words[1]), "SLOT"
		if !slot.valid() {
			return "", fmt.Errorf("there is no slot %q", slot)
		}
	}

	switch strings.Join(words, " ") {
	case "get-primary":
		return string(state.Next()), nil
	case "get-state SLOT":
		if slot == state.Good || slot == state.Next() {
			return "good", nil
		}
		return "bad", nil
	case "set-primary SLOT":
		if slot == state.Good {
			return "", Write(card, State{Good: slot})
		}
		return "", Write(card, State{Good: state.Good, Trial: slot, Tries: triesForAnUpdate})
	case "set-state SLOT good":
		return "", Write(card, State{Good: slot})
	case "set-state SLOT bad":
		// RAUC says this of a slot before overwriting it, so the only proven root must refuse.
		if slot == state.Good {
			return "", fmt.Errorf("slot %s is the only one known to work", slot)
		}
		return "", Write(card, State{Good: state.Good})
	}
	return "", fmt.Errorf("%q is no request of RAUC's", strings.Join(request, " "))
}

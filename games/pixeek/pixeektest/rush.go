package pixeektest

import (
	"slices"

	"marquee/display"
)

// Thing is one that a Rush shows. Its Name is what it is.
type Thing struct {
	display.Mark
	mirrored, upturned bool
}

// Things lists all that a Rush has on its pages.
func Things(marks []display.Mark) (things []Thing) {
	for i, mark := range marks {
		switch mark.Name {
		case "thing":
			things = append(things, Thing{Mark: marks[i+1]})
		case "mirrored":
			things[len(things)-1].mirrored = true
		case "upturned":
			things[len(things)-1].upturned = true
		}
	}
	return things
}

// Answers solves a Rush's puzzle from the screen alone: by the sign in its tray, or else by its cards.
func Answers(marks []display.Mark) []Thing {
	things, named := Things(marks), map[string][]display.Mark{}
	copies, asked := map[string]int{}, map[string]bool{}
	for i, mark := range marks {
		named[mark.Name] = append(named[mark.Name], mark)
		if mark.Name == "ask" {
			asked[marks[i+1].Name] = true
		}
	}
	for _, thing := range things {
		copies[thing.Name]++
	}
	return slices.DeleteFunc(slices.Clone(things), func(thing Thing) bool {
		switch {
		case named["round.odd"] != nil:
			return copies[thing.Name] > 1
		case named["round.shared"] != nil:
			return copies[thing.Name] == 1
		case named["round.differences"] != nil:
			ringed := slices.ContainsFunc(named["ringed"], func(ring display.Mark) bool { return ring.Index == thing.Index })
			return ringed || thing.hasTwin(things, named["page"])
		}
		return !asked[thing.Name]
	})
}

// hasTwin reports whether the other page shows the same thing in the same place.
func (t Thing) hasTwin(things []Thing, pages []display.Mark) bool {
	across := pages[1].Box.Centre().Sub(pages[0].Box.Centre())
	if pages[1].Box.Contains(t.Box.Centre()) {
		across = across.Scale(-1)
	}
	return slices.ContainsFunc(things, func(other Thing) bool {
		alike := other.Name == t.Name && other.mirrored == t.mirrored && other.upturned == t.upturned
		return alike && other.Box.Centre().Sub(t.Box.Centre().Add(across)).Length() < 2
	})
}

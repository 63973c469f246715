package display

// Quarter shows a field as it is, or turned clockwise by a quarter, so that a wide one fills a tall screen.
// It turns places and directions only; whatever is drawn upright at such a place stays upright.
type Quarter struct {
	Size   Vec // of the field, before it is turned
	Turned bool
}

// Bounds returns the field as it is shown, with its corner at 0, 0.
func (q Quarter) Bounds() Rect {
	if q.Turned {
		return Rect{W: q.Size.Y, H: q.Size.X}
	}
	return Rect{W: q.Size.X, H: q.Size.Y}
}

// Point returns where a place on the field is shown.
func (q Quarter) Point(p Vec) Vec {
	if q.Turned {
		return Vec{q.Size.Y - p.Y, p.X}
	}
	return p
}

// Way returns how a direction on the field is shown.
func (q Quarter) Way(v Vec) Vec {
	if q.Turned {
		return v.Normal()
	}
	return v
}

// WayBack undoes Way: it returns what a direction on the screen, such as a stick's, means on the field.
func (q Quarter) WayBack(v Vec) Vec {
	if q.Turned {
		return Vec{v.Y, -v.X}
	}
	return v
}

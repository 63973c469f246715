package level

// ParseMap lays the track of a map that has no timetable, for rules that bring their own trains.
func ParseMap(rows []string) (*Level, error) {
	picture, err := readDrawing(rows, 1)
	if err != nil {
		return nil, err
	}
	l := &Level{}
	return l, l.layTrack(picture)
}

package display

// MakeRoom is Repaint if more than a quarter of the atlas is taken. Call it where the whole picture
// changes anyway, as when a game starts: on a large screen the games do not all fit at once,
// and an atlas that fills up in play costs a frame with things missing.
func (c *Canvas) MakeRoom() {
	if last := c.atlas.shelves[len(c.atlas.shelves)-1]; last.top+last.height > PageSize/4 {
		c.Repaint()
	}
}

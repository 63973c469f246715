package pixeekclient

// The purposes of the server's messages.
const (
	Update           = "update"
	OpponentFinished = "opponent_finished"
	YouWon           = "you_won"
)

// Request asks for a match.
type Request struct {
	Name       string `json:"name"`
	Mode       string `json:"mode"`
	Difficulty string `json:"difficulty"`
	Layout     string `json:"layout"`
}

// Start is the server's first message.
type Start struct {
	Opponent string   `json:"opponent"`
	Layout   Layout   `json:"layout"`
	Board    []Cell   `json:"board"`
	ToFind   []string `json:"to_find"`
	YourTurn *bool    `json:"your_turn"` // only in timer
}

// Layout is a board's shape.
type Layout struct {
	Height       int    `json:"height"`
	Width        int    `json:"width"`
	ActiveFields []bool `json:"active_fields"`
}

// Place is where a cell is.
type Place struct {
	Row int `json:"row_index"`
	Col int `json:"col_index"`
}

// Cell is a tile on the board.
type Cell struct {
	Place
	Tile
}

// Message is any message of the server's after Start.
type Message struct {
	Purpose       string `json:"purpose"`
	OpponentScore *int   `json:"opponent_score"`
	NewTile       *Cell  `json:"new_tile"`
	NewTask       string `json:"new_task"`
}

// Found reports a find in a fight, with the total so far.
func Found(at Place, score int) any {
	return map[string]any{"row_index": at.Row, "col_index": at.Col, "score": score}
}

// Solved reports a find in a timer match.
func Solved(at Place) any {
	return map[string]any{"purpose": "solved_task", "row_index": at.Row, "col_index": at.Col}
}

// TimeOut reports that the sender's clock has run out.
func TimeOut() any { return map[string]any{"purpose": "time_out"} }

// Package pixeekclient is a client of Pixeek's published protocol, for tests. It was written from
// the protocol's description and imports nothing of Marquee's, so that it shares no mistake with
// the server. It is strict: a key that the protocol does not name is an error.
package pixeekclient

import (
	"bytes"
	"encoding/base64"
	"encoding/json"
	"fmt"
	"image"
	"image/jpeg"
	"io"
	"net/http"
	"strings"
	"time"
)

// Site is the address under which the REST routes are served, with no slash at its end.
type Site string

// Tile is a disguised picture and its name.
type Tile struct {
	Word  string `json:"word"`
	Image string `json:"image"`
}

// Picture decodes the tile's image, which is a JPEG in standard base64.
func (t Tile) Picture() (image.Image, error) {
	return jpeg.Decode(base64.NewDecoder(base64.StdEncoding, strings.NewReader(t.Image)))
}

// Score is a line of a scoreboard.
type Score struct {
	Player    string `json:"player"`
	Score     int    `json:"score"`
	Timestamp int64  `json:"timestamp"`
}

// Time is when the score was made.
func (s Score) Time() time.Time {
	return time.Date(2015, time.January, 1, 0, 0, 0, 0, time.UTC).Add(time.Duration(s.Timestamp) * time.Second)
}

// Refusal is an answer other than 200.
type Refusal struct {
	Status int
	Body   string
}

func (r *Refusal) Error() string { return fmt.Sprintf("status %d: %s", r.Status, r.Body) }

// NewBoard fetches a board of n tiles.
func (s Site) NewBoard(difficulty string, n int) ([]Tile, error) {
	var answer struct {
		Board []Tile `json:"board"`
	}
	err := s.get(fmt.Sprintf("/new-board/%s/%d", difficulty, n), &answer)
	return answer.Board, err
}

// NewTile fetches one tile.
func (s Site) NewTile(difficulty string) (Tile, error) {
	var tile Tile
	err := s.get("/new-tile/"+difficulty, &tile)
	return tile, err
}

// Scoreboard fetches the top ten. It is nil only if the server sent no list.
func (s Site) Scoreboard(mode, difficulty string) ([]Score, error) {
	var answer struct {
		Scoreboard []Score `json:"scoreboard"`
	}
	err := s.get("/scoreboard/"+mode+"/"+difficulty, &answer)
	return answer.Scoreboard, err
}

// RegisterScore sends a score as clients in the field do: with no content type and an extra key.
func (s Site) RegisterScore(mode, difficulty, player string, score int) error {
	body, err := json.Marshal(map[string]any{"$type": "Score", "player": player, "score": score})
	if err != nil {
		return err
	}
	_, err = s.Do(http.MethodPut, "/register-score/"+mode+"/"+difficulty, "", body)
	return err
}

// Do makes any request and returns the answer's body, or a *Refusal.
func (s Site) Do(method, path, contentType string, body []byte) ([]byte, error) {
	request, err := http.NewRequest(method, string(s)+path, bytes.NewReader(body))
	if err != nil {
		return nil, err
	}
	if contentType != "" {
		request.Header.Set("Content-Type", contentType)
	}
	response, err := http.DefaultClient.Do(request)
	if err != nil {
		return nil, err
	}
	defer response.Body.Close()
	answer, err := io.ReadAll(response.Body)
	if err == nil && response.StatusCode != http.StatusOK {
		return nil, &Refusal{Status: response.StatusCode, Body: string(answer)}
	}
	return answer, err
}

func (s Site) get(path string, answer any) error {
	body, err := s.Do(http.MethodGet, path, "", nil)
	if err != nil {
		return err
	}
	return decodeStrictly(body, answer)
}

func decodeStrictly(object []byte, into any) error {
	decoder := json.NewDecoder(bytes.NewReader(object))
	decoder.DisallowUnknownFields()
	if err := decoder.Decode(into); err != nil {
		return fmt.Errorf("%w in %.200s", err, object)
	}
	return nil
}

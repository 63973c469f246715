package web

import (
	"embed"
	"slices"
	"strings"
	"sync"

	"golang.org/x/text/language"

	"marquee/games"
	"marquee/games/messages"
	"marquee/internal/run"
)

// Players' pages speak the cabinet's languages; operators' speak English.
const english = messages.English

//go:embed messages
var messageFiles embed.FS

// wording is one language's words for the site and for every game.
type wording struct {
	Language  string
	catalogue []*games.Game

	mutex sync.Mutex // a catalogue belongs to one goroutine
	site  *messages.Catalogue
	games map[string]*messages.Catalogue
}

func loadLanguages(catalogue []*games.Game) (languages map[string]*wording, err error) {
	languages = map[string]*wording{}
	for _, spoken := range messages.Languages() {
		words := &wording{Language: spoken.Tag, catalogue: catalogue, games: map[string]*messages.Catalogue{}}
		if words.site, err = messages.Load(spoken.Tag, messageFiles); err != nil {
			return nil, err
		}
		for _, game := range catalogue {
			if words.games[game.ID], err = messages.Load(spoken.Tag, game.Files); err != nil {
				return nil, err
			}
		}
		languages[spoken.Tag] = words
	}
	return languages, nil
}

// speakToVisitor chooses the first of the browser's languages that the site has.
func (s *Site) speakToVisitor(v *visit) {
	v.w.Header().Add("Vary", "Accept-Language")
	wanted, _, _ := language.ParseAcceptLanguage(v.r.Header.Get("Accept-Language"))
	for _, tag := range wanted {
		if base, _ := tag.Base(); s.languages[base.String()] != nil {
			v.words = s.languages[base.String()]
			return
		}
	}
}

// T returns one of the site's messages, as messages.Catalogue.Text does.
func (w *wording) T(id string, arguments ...any) string {
	w.mutex.Lock()
	defer w.mutex.Unlock()
	return w.site.Text(id, arguments...)
}

// ofGame returns one of a game's messages. A newer cabinet may name a game or a
// mode that this server lacks, which then appears by its id.
func (w *wording) ofGame(game, id, otherwise string) string {
	w.mutex.Lock()
	defer w.mutex.Unlock()
	words := w.games[game]
	if words != nil && words.Has(id) {
		return words.Text(id)
	}
	return otherwise
}

// Game returns a game's title.
func (w *wording) Game(id string) string { return w.ofGame(id, "title", id) }

// boardName is a board in words.
type boardName struct {
	// Game is the id, which chooses the colour.
	Game         string
	Title, About string
}

// Board names the board with a key.
func (w *wording) Board(key run.BoardKey) boardName {
	board, ok := run.ParseBoard(key)
	if !ok || !slices.Contains(games.Difficulties(), board.Easiest()) {
		return boardName{Title: string(key)}
	}
	about := []string{w.ofGame(board.Game, "mode."+board.Mode, board.Mode)}
	if board.Difficulty != run.AnyDifficulty {
		about = append(about, w.T("difficulty."+board.Difficulty))
	}
	for option, value := range board.Parts() {
		switch option {
		case run.DailyPart:
			about = append(about, w.T("board.daily", "Day", value))
			twist := w.twistOf(board)
			if twist != "" {
				about = append(about, w.ofGame(board.Game, "twist."+twist, twist))
			}
		case run.CustomPart:
			about = append(about, w.T("board.custom"))
		default:
			about = append(about, w.ofGame(board.Game, "option."+option+"."+value, value))
		}
	}
	if board.Version > 1 || outdated(w.catalogue, board) {
		about = append(about, w.T("board.rules", "Version", board.Version))
	}
	return boardName{board.Game, w.Game(board.Game), strings.Join(about, " · ")}
}

// twistOf returns the id of a daily board's twist, if its mode has any.
func (w *wording) twistOf(board run.Board) string {
	game, found := games.List(w.catalogue).Find(board.Game)
	if !found {
		return ""
	}
	mode, _ := game.Resolve(board.Mode, board.Version)
	return mode.TwistOf(run.DailySeed(board.Game, board.Daily()))
}

// dailyOf returns the day of a daily challenge's board, and else nothing.
func dailyOf(key run.BoardKey) string {
	board, _ := run.ParseBoard(key)
	return board.Daily()
}

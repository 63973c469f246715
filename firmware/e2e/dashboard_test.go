package e2e

import (
	"cmp"
	"fmt"
	"os"
	"os/exec"
	"regexp"
	"slices"
	"strings"
	"syscall"
	"testing"

	"marquee/games/catalog"
	"marquee/internal/testenv/browser"
	"marquee/internal/testenv/must"
	"marquee/internal/testenv/programs"
)

var gameTitles = map[string]string{"pixeek": "Pixeek", "bricks": "Bricks", "trains": "Trains", "geofight": "Geometry Fight", "trax": "Trax"}

// managedCabinet is the real cabinet and its page on the real server, with what both must say.
type managedCabinet struct {
	*desktop
	tab             *browser.Tab
	program         *exec.Cmd
	page            string
	data, card      string
	joining         []byte // the card's lines that name the server
	cardEdits, sent int

	free  bool
	price int
	off   map[string]bool
}

func TestTheRealCabinetAndItsPageAgreeAfterEachOrderOfChanges(t *testing.T) {
	server := programs.StartServer(t, "")
	venue := server.AddVenue("Arcade")
	programs.Cabinet(t)
	m := &managedCabinet{tab: browser.Open(t), desktop: openDesktop(t), data: t.TempDir(), card: venue.Settings(t, server.URL)}
	m.joining = must.Get(os.ReadFile(m.card))
	m.onCard()
	m.tab.SignIn(server.URL, "owner", server.AddOperator("owner", venue))
	m.tab.Go(server.URL + "/v/" + venue.ID + "/cabinets")
	m.tab.Await(`document.querySelector(".cabinets a") !== null`)
	m.page = browser.Eval[string](m.tab, `document.querySelector(".cabinets a").href`)
	m.expectAgreement()

	// Every three steps in a row that differ are another of the six orders.
	for _, change := range []func(){m.onServer, m.onScreen, m.onCard, m.onServer, m.onScreen, m.onServer, m.onCard, m.onScreen, m.onServer} {
		change()
		m.expectAgreement()
	}
	m.restart() // which must apply nothing a second time
	m.onScreen()
	m.restart()
	m.expectAgreement()
}

func (m *managedCabinet) restart() {
	if m.program != nil {
		stop(m.program, syscall.SIGTERM)
	}
	m.program = m.launch("--data", m.data, "--settings", m.card)
}

// onCard gives marquee.txt a new price and new games. Its free_play stays as it was, and so overrules nothing.
func (m *managedCabinet) onCard() {
	m.price = 3 + m.cardEdits
	off := [][]string{{"trax"}, {"trax", "geofight"}, {"bricks"}}[m.cardEdits]
	m.off, m.cardEdits = map[string]bool{}, m.cardEdits+1
	for _, game := range off {
		m.off[game] = true
	}
	must.Do(os.WriteFile(m.card, fmt.Appendf(slices.Clone(m.joining),
		"[cabinet]\nfree_play = no\ngames_off = %s\n[coins]\nprice = %d\n", strings.Join(off, ", "), m.price), 0o600))
	m.restart()
}

// onScreen switches free play on, and the first game on or off.
func (m *managedCabinet) onScreen() {
	content := desktopLayout.Content
	m.inOwnersPage(2, "owner.price", func() {
		m.click(content.At(0.9, 0.08))
		m.free = true
		m.awaitOffer()
	})
	m.inOwnersPage(3, "owner.games", func() {
		m.click(content.At(0.16, 0.3))
		first := catalog.All()[0].ID
		m.off[first] = !m.off[first]
		m.awaitOffer()
	})
}

// onServer sends the same price each time, and switches Trains on or off.
func (m *managedCabinet) onServer() {
	m.free, m.price, m.off["trains"] = false, 2, !m.off["trains"]
	m.tab.Fill("Coins for a game", "2")
	m.tab.Fill("Trains", map[bool]string{true: "off", false: "on"}[m.off["trains"]])
	m.tab.Press("Send")
	m.sent++
	if m.sent == 1 {
		m.tab.Shot("cabinet-waiting")
	}
	m.inOwnersPage(0, "owner.status", m.awaitOffer) // which syncs now, and not in 20 seconds
	m.tab.AwaitText("The last change from here was applied")
	m.tab.Shot("cabinet-applied")
}

func (m *managedCabinet) inOwnersPage(tile int, name string, do func()) {
	m.Do("key", "F2")
	m.await("name=owner.menu")
	m.click(desktopLayout.Content.Row(0, 3, 0).Column(tile, 4, 0).Centre())
	m.await("name=" + name)
	do()
	m.Do("key", "Escape")
	m.await("name=owner.menu")
	m.Do("key", "Escape")
	m.await("name=carousel")
}

func (m *managedCabinet) wanted() (price int, on, off []string) {
	for _, game := range catalog.All() {
		if m.off[game.ID] {
			off = append(off, gameTitles[game.ID])
		} else {
			on = append(on, game.ID)
		}
	}
	if m.free {
		return 0, on, off
	}
	return m.price, on, off
}

var offerInLog = regexp.MustCompile(`on offer" price=\d+ games=\S*`)

// awaitOffer waits until the last that the cabinet has said of what it offers players is right.
func (m *managedCabinet) awaitOffer() {
	price, on, _ := m.wanted()
	want := fmt.Sprintf(`on offer" price=%d games=%s`, price, strings.Join(on, ","))
	programs.Await(m.t, "the cabinet to have "+want, func() bool {
		said := offerInLog.FindAllString(string(must.Get(os.ReadFile(m.log))), -1)
		return len(said) > 0 && said[len(said)-1] == want
	})
}

func (m *managedCabinet) expectAgreement() {
	m.awaitOffer()
	price, on, off := m.wanted()
	inWords := "free play"
	if price > 0 {
		inWords = fmt.Sprint(price, " coins")
	}
	want := fmt.Sprintf("%s|%s|none|%d|%s", inWords, cmp.Or(strings.Join(off, ", "), "none"), price, strings.Join(on, "|"))
	programs.Await(m.t, "the page to show "+want, func() bool {
		m.tab.Go(m.page)
		return want == browser.Eval[string](m.tab,
			`[...document.querySelectorAll("#in-effect dd, [name=price], [name=game]:checked")].map((e) => e.value ?? e.innerText).join("|")`)
	})
}

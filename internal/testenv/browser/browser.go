// Package browser drives Chromium in tests as a person would: by the labels of
// fields and the words on buttons.
package browser

import (
	"cmp"
	"context"
	"encoding/json"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/chromedp/chromedp"
)

const (
	patience = 90 * time.Second
	pollWait = 50 * time.Millisecond
)

// Tab is a page in a browser of its own. Its methods fail the test.
type Tab struct {
	tb  testing.TB
	ctx context.Context
}

// Open starts a browser, found on PATH or named by CHROMIUM, until the test ends.
// A script's error or a breach of the content policy fails the test.
func Open(tb testing.TB) *Tab {
	tb.Helper()
	program, err := exec.LookPath(cmp.Or(os.Getenv("CHROMIUM"), "chromium"))
	if err != nil {
		tb.Fatalf("the browser tests need Chromium: %v", err)
	}
	options := append(chromedp.DefaultExecAllocatorOptions[:], chromedp.ExecPath(program), chromedp.WSURLReadTimeout(patience),
		chromedp.Flag("disable-quic", true), chromedp.Flag("disable-component-update", true),
		// WebGL in software, and nothing else through it.
		chromedp.Flag("enable-unsafe-swiftshader", true), chromedp.Flag("disable-gpu-compositing", true),
		chromedp.Flag("disable-back-forward-cache", true))
	if os.Geteuid() == 0 {
		options = append(options, chromedp.NoSandbox)
	}
	allocator, stopBrowser := chromedp.NewExecAllocator(context.Background(), options...)
	tb.Cleanup(stopBrowser)
	ctx, closeTab := chromedp.NewContext(allocator)
	if err := chromedp.Do(ctx); err != nil {
		closeTab()
		tb.Fatal(err)
	}
	messages, heard := chromedp.Console(ctx), make(chan struct{})
	go func() {
		defer close(heard)
		for message, err := range messages {
			if err == nil && (message.IsException() || message.Type == "error" && message.Source != "network") {
				tb.Errorf("the browser says: %s", message)
			}
		}
	}()
	tb.Cleanup(func() { closeTab(); <-heard })
	tab := &Tab{tb, ctx}
	tab.Resize(1280, 900)
	return tab
}

func run[T any](t *Tab, action chromedp.Action[T]) (T, error) {
	ctx, cancel := context.WithTimeout(t.ctx, patience)
	defer cancel()
	return chromedp.Run(ctx, action)
}

func must[T any](t *Tab, doing string, action chromedp.Action[T]) T {
	t.tb.Helper()
	result, err := run(t, action)
	if err != nil {
		t.tb.Fatalf("%s: %v", doing, err)
	}
	return result
}

// call writes a call of a JavaScript function.
func call(function string, args ...any) string {
	list, _ := json.Marshal(args) // strings and numbers
	return fmt.Sprintf("(%s)(...(%s ?? []))", function, list)
}

// Eval returns the value of a JavaScript expression.
func Eval[T any](t *Tab, expression string) T {
	t.tb.Helper()
	return must(t, expression, chromedp.Evaluate[T](expression))
}

// Resize sets the size of the window.
func (t *Tab) Resize(width, height int64) {
	t.tb.Helper()
	must(t, "resizing", chromedp.EmulateViewport(width, height))
}

// Go opens an address.
func (t *Tab) Go(url string) {
	t.tb.Helper()
	must(t, "opening "+url, chromedp.Navigate(url))
}

// SignIn signs in to a server, and lands on the operator's first page.
func (t *Tab) SignIn(server, login, password string) {
	t.tb.Helper()
	t.Go(server + "/sign-in")
	t.Fill("Name", login)
	t.Fill("Password", password)
	t.Press("Sign in")
}

// Fill sets the field whose label begins with some words. A list takes the
// words of a choice, and a box "on" or "off".
func (t *Tab) Fill(label, value string) {
	t.tb.Helper()
	Eval[bool](t, call(`(words, value) => {
		const field = [...document.querySelectorAll("label")].find((label) => label.textContent.trim().startsWith(words)).control;
		if (field.type === "checkbox") field.checked = value === "on";
		else field.value = field.options ? [...field.options].find((option) => option.text.startsWith(value)).value : value;
		return true;
	}`, label, value))
}

// Click clicks the first visible link, button or summary that begins with some words.
func (t *Tab) Click(words string) {
	t.tb.Helper()
	must(t, "clicking "+words, t.click(words))
}

// Press is Click for what opens another page, and waits for that.
func (t *Tab) Press(words string) {
	t.tb.Helper()
	ctx, cancel := context.WithTimeout(t.ctx, patience)
	defer cancel()
	if _, err := chromedp.RunResponse(ctx, t.click(words)); err != nil {
		t.tb.Fatalf("pressing %s: %v", words, err)
	}
}

func (t *Tab) click(words string) chromedp.Action[chromedp.Void] {
	t.tb.Helper()
	at := Eval[[]float64](t, call(`(words) => {
		const target = [...document.querySelectorAll("a, button, summary")].find((e) => e.checkVisibility() && e.innerText.trim().startsWith(words));
		target?.scrollIntoView({ block: "center" });
		const box = target?.getClientRects()[0];
		return box ? [box.x + box.width / 2, box.y + box.height / 2] : [];
	}`, words))
	if len(at) == 0 {
		t.tb.Fatalf("there is no %q to click in:\n%s", words, t.Text())
	}
	return chromedp.MouseClickXY(at[0], at[1])
}

const visibleText = `document.body.innerText.replaceAll("\u00a0", " ")`

// Text returns what the page shows. Numbers are grouped by spaces, as in "12 480".
func (t *Tab) Text() string {
	t.tb.Helper()
	return Eval[string](t, visibleText)
}

// Await waits until a JavaScript expression is true, even across page loads.
func (t *Tab) Await(expression string) {
	t.tb.Helper()
	for deadline := time.Now().Add(patience); time.Now().Before(deadline); time.Sleep(pollWait) {
		if is, err := run(t, chromedp.Evaluate[bool](expression)); err == nil && is {
			return
		}
	}
	t.tb.Fatalf("waited in vain for %s in:\n%s", expression, t.Text())
}

// AwaitText waits until the page shows some words.
func (t *Tab) AwaitText(words string) {
	t.tb.Helper()
	t.Await(call(`(words) => `+visibleText+`.includes(words)`, words))
}

// Expect fails unless the page shows all of some words now.
func (t *Tab) Expect(all ...string) {
	t.tb.Helper()
	text := t.Text()
	for _, words := range all {
		if !strings.Contains(text, words) {
			t.tb.Fatalf("there is no %q in:\n%s", words, text)
		}
	}
}

// Picture returns the whole page as a PNG.
func (t *Tab) Picture() []byte {
	t.tb.Helper()
	return must(t, "taking a screenshot", chromedp.FullScreenshot(100))
}

// Shot fails if the page is wider than its window. With SHOTS set to a folder,
// it also saves a screenshot there.
func (t *Tab) Shot(name string) {
	t.tb.Helper()
	if excess := Eval[int](t, `document.documentElement.scrollWidth - document.documentElement.clientWidth`); excess > 0 {
		t.tb.Errorf("%s is %d pixels too wide", name, excess)
	}
	if folder := os.Getenv("SHOTS"); folder != "" {
		name = fmt.Sprintf("%s-%d.png", name, Eval[int](t, `innerWidth`))
		if err := os.WriteFile(filepath.Join(folder, name), t.Picture(), 0o600); err != nil {
			t.tb.Fatal(err)
		}
	}
}

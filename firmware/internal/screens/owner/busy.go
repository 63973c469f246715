package owner

import (
	"context"
	"time"

	"marquee/display"
	"marquee/firmware/internal/ui"
	"marquee/input"
)

// longestJob allows for a large backup on a slow stick.
const longestJob = 15 * time.Minute

// busy is shown while a slow job runs, and has no way back: a stick must not be left half written.
type busy struct {
	page
	finish func() // once the job is done; it waits for any dialog that has come on top
}

// wait runs a job behind a busy screen, then what the job returns, or an explanation of its error.
func (o *Owner) wait(name string, job func(context.Context) (then func(), err error)) {
	screen := o.showBusy(name)
	o.jobs.Go(func(ctx context.Context) func() {
		ctx, cancel := context.WithTimeout(ctx, longestJob)
		defer cancel()
		then, err := job(ctx)
		return func() {
			screen.finish = then
			if err != nil {
				screen.finish = func() { o.failed(err) }
			}
		}
	})
}

func (o *Owner) showBusy(name string) *busy {
	screen := &busy{page: o.newPage(name)}
	screen.Back = nil
	o.Push(screen)
	return screen
}

func (*busy) Enter()        {}
func (*busy) Patience() int { return 0 }

func (b *busy) Update(*input.Frame) {
	if b.finish != nil {
		b.Pop()
		b.finish()
	}
}

func (b *busy) Draw(c *display.Canvas, _ float32) {
	ui.DrawSpinner(c, c.Whole().Centre().Sub(display.V(0, 90)), 80, b.Seconds(), accent)
	c.Text(b.Text(b.Name()), display.R(40, c.Whole().H/2+20, c.Whole().W-80, 180), display.Style{Size: 44, Wrap: true})
}

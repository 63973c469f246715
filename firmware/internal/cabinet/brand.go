package cabinet

import (
	"cmp"
	"context"

	"marquee/display"
	"marquee/firmware/internal/brand"
	"marquee/firmware/internal/settings"
	"marquee/firmware/internal/ui"
	"marquee/internal/background"
)

const brandTopic ui.Topic = "brand"

// The most that the logo takes of the sign at home, and of the one in the title sequence.
var smallLogo, largeLogo = display.V(480, 80), display.V(700, 240)

// branding is the owner's brand, as far as it has been read.
type branding struct {
	files   brand.Files
	text    brand.Text
	notices []ui.Notice
	jobs    *background.Jobs
}

// readBrandText comes before the first frame, so that the sign never shows another name.
func (c *Cabinet) readBrandText() {
	b := &c.branding
	files, problems := brand.Find(brand.OnCard(c.Arcade.Card))
	text, more := files.ReadText(c.Canvas.CanShow)
	b.files, b.text, b.jobs = files, text, background.NewJobs()
	c.Brand.Accent = cmp.Or(text.Accent, ui.OwnBrand.Accent)
	c.noteBrandProblems(append(problems, more...)...)
}

// readBrandPictures comes after the first frame, and has the logo shown before it starts on the slides.
func (c *Cabinet) readBrandPictures() {
	files, jobs, scale := c.branding.files, c.branding.jobs, c.Canvas.Scale()
	jobs.Go(func(ctx context.Context) func() {
		var shown *ui.Logo
		logo, err := files.ReadLogo(ctx)
		if logo != nil {
			shown = &ui.Logo{Small: logo.Sprite(smallLogo, scale), Large: logo.Sprite(largeLogo, scale), Dark: logo.Dark}
		}
		return func() {
			c.Brand.Logo = shown
			c.nameBrand()
			if err != nil {
				c.noteBrandProblems(err)
			}
			jobs.Go(func(ctx context.Context) func() {
				slides, problems := files.ReadSlides(ctx, logo)
				return func() { c.takeSlides(slides, problems) }
			})
		}
	})
}

func (c *Cabinet) takeSlides(slides []brand.Slide, problems []error) {
	for _, slide := range slides {
		c.Arcade.Slides = append(c.Arcade.Slides, slide.Load)
	}
	c.noteBrandProblems(problems...)
}

// nameBrand puts the brand's name on the sign, or else the cabinet's, unless that is still the default.
func (c *Cabinet) nameBrand() {
	own := c.Showable(c.Settings.Cabinet.Name)
	if own == settings.NameKey.Default {
		own = ""
	}
	c.Brand.Name = cmp.Or(c.branding.text.Name, own, ui.OwnBrand.Name)
	if c.Brand.Logo != nil && (c.branding.text.LogoOnly || c.branding.text.Name+own == "") {
		c.Brand.Name = ""
	}
}

func (c *Cabinet) noteBrandProblems(problems ...error) {
	b := &c.branding
	for _, problem := range problems {
		c.Log.Warn("skipped a part of the brand", "problem", problem)
		b.notices = append(b.notices, ui.Notice{Message: "notice.content", Arguments: []any{"Folder", brand.Folder}, Detail: problem.Error()})
		c.SetNotices(brandTopic, b.notices...)
	}
}

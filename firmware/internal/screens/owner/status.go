package owner

import (
	"cmp"
	"context"
	"fmt"
	"strings"

	"marquee/display"
	"marquee/firmware/internal/checkup"
	"marquee/firmware/internal/outbox"
	"marquee/firmware/internal/system"
	"marquee/firmware/internal/ui"
	"marquee/input"
	"marquee/internal/release"
)

// status walks the way to the server, and shows the cabinet's vitals beside it.
type status struct {
	page
	walking bool
	report  checkup.Report
	advice  string
	facts   []fact
	age     int
}

type fact struct {
	name, value string
	worrying    bool
}

func (o *Owner) showStatus() {
	s := &status{page: o.newPage("owner.status")}
	s.walk()
	s.gatherFacts()
	o.Push(s)
}

func (o *Owner) way() checkup.Way {
	inEffect := o.Live.Settings()
	o.Sync.Configure(outbox.ConfigOf(inEffect)) // the address may have been typed a moment ago
	return checkup.Way{URL: inEffect.Server.URL, Sync: o.Sync.Once}
}

func (s *status) walk() {
	if s.walking {
		return
	}
	s.walking, s.report, s.advice = true, checkup.Report{}, s.Text("owner.status.walking")
	way := s.owner.way()
	s.owner.jobs.Go(func(ctx context.Context) func() {
		report, notices := way.Walk(ctx), s.owner.host.Board.Read()
		return func() {
			s.walking, s.report = false, report
			s.advice = s.Text("owner.advice." + cmp.Or(string(report.Cause), "none"))
			if way.URL == "" {
				s.advice = s.Text("owner.advice.no_server")
			}
			for _, notice := range notices {
				// While the server cannot be reached, Wi-Fi that failed is the first thing to mend.
				if notice.Code.Topic() == system.WiFiTopic && report.Verdicts[outbox.Server] != checkup.Passed {
					s.report.Verdicts[outbox.Network], s.advice = checkup.Failed, s.Text(notice.Message(), "Name", notice.Name)
				}
			}
			s.gatherFacts()
		}
	})
}

func (s *status) Enter() {
	s.Clear(s.Text(s.Name()))
	notices := len(s.Posted())
	footer := s.TakeFooter(1 + min(notices, 1))
	s.AddFocused(display.Button{Box: footer[0], Label: s.Text("owner.status.again"), Primary: true, Action: s.walk})
	s.offerLacks()
	if notices > 0 {
		s.Add(display.Button{Box: footer[1], Label: s.Text("notices.count", "Count", notices), Action: func() { s.Push(ui.NewNoticeList(s.Shell)) }})
	}
}

func (s *status) Update(frame *input.Frame) {
	s.age++
	if s.age%second == 0 {
		s.gatherFacts()
	}
	s.Page.Update(frame)
}

func (s *status) gatherFacts() {
	vitals, faults := s.owner.health.latest()
	power, heat, space, devices := "–", "–", "–", s.Text("owner.fact.faults.none")
	if vitals.UnderVoltage {
		power = s.Text("owner.fact.power.low")
	} else if vitals.VoltageKnown {
		power = s.Text("owner.verdict.passed")
	}
	if vitals.Celsius != 0 {
		heat = fmt.Sprintf("%d °C", vitals.Celsius)
	}
	if vitals.FreeBytes >= 0 {
		space = string(display.AppendNumber(nil, vitals.FreeBytes>>20)) + " MB"
	}
	var parts []string
	for _, fault := range faults {
		parts = append(parts, s.Text("owner.part."+string(fault.Part)))
	}
	if len(parts) > 0 {
		devices = brief(strings.Join(parts, ", "), 24)
	}
	s.facts = []fact{
		{"power", power, vitals.UnderVoltage}, {"heat", heat, vitals.Hot()}, {"space", space, vitals.LowOnSpace()},
		{"faults", devices, len(parts) > 0}, {"address", brief(cmp.Or(s.report.Address, "–"), 24), false}, {"release", brief(release.Version, 24), false},
	}
	s.facts = append(s.facts, s.pictureFacts()...)
}

func (s *status) pictureFacts() []fact {
	picture := s.owner.Picture()
	mode, renderer := fmt.Sprintf("%d×%d", picture.Width, picture.Height), brief(picture.Renderer, 18)
	if picture.Hertz != 0 {
		mode += fmt.Sprintf(", %d Hz", picture.Hertz)
	}
	if picture.Software {
		renderer = s.Text("owner.fact.renderer.software")
	}
	return []fact{{"screen", mode, false}, {"renderer", renderer, picture.Software}}
}

func (s *status) panels() (steps, vitals, advice display.Rect) {
	advice, rest := s.Content.CutBottom(max(s.Content.H*0.23, 144))
	rest.H -= ui.Gap
	if !s.stacked() {
		return rest.Column(0, 2, ui.Gap), rest.Column(1, 2, ui.Gap), advice
	}
	steps, vitals = rest.CutTop(rest.H * 0.47)
	steps.H -= ui.Gap
	return steps, vitals, advice
}

// drawPair writes a value at the right of a row, and its name in what that leaves. It returns the value's box.
func drawPair(c *display.Canvas, row display.Rect, name, value string, nameColor, valueColor display.Color) display.Rect {
	const size = 28
	box, rest := row.CutRight(min(c.TextWidth(value, size), max(row.W*0.55, row.W-c.TextWidth(name, size)-32)))
	rest.W -= 32
	c.Label(nil, name, rest, display.Style{Size: size, Color: nameColor, Align: display.Left})
	c.Label(nil, value, box, display.Style{Size: size, Color: valueColor, Align: display.Right})
	return box
}

func (s *status) Draw(c *display.Canvas, between float32) {
	stepsPanel, vitalsPanel, advicePanel := s.panels()
	for _, panel := range []display.Rect{stepsPanel, vitalsPanel, advicePanel} {
		c.Round(panel, display.ButtonRadius, display.Panel)
	}
	for i, step := range checkup.Steps {
		s.drawStep(c, stepsPanel.Pad(24, 12).Row(i, len(checkup.Steps), 0), step)
	}
	for i, f := range s.facts {
		colour := display.Ink
		if f.worrying {
			colour = display.Amber
		}
		value := drawPair(c, vitalsPanel.Pad(24, 12).Row(i, len(s.facts), 0), s.Text("owner.fact."+f.name), f.value, display.Dim, colour)
		if f.worrying {
			c.Sprite(display.CrossIcon, display.Around(display.V(value.X-18, value.Centre().Y), 24, 24), 0, colour)
		}
	}
	advice := advicePanel.Pad(24, 10)
	if s.report.Detail != "" {
		var box display.Rect
		detail := brief(wrappable(s.report.Detail), 84)
		box, advice = advice.CutBottom(c.TextHeight(detail, advice.W, display.SmallestText))
		c.Text(detail, box, display.Style{Size: display.SmallestText, Color: display.Dim, Align: display.Left, Wrap: true})
	}
	c.Text(s.advice, advice, labelStyle)
	s.Page.Draw(c, between)
}

func (s *status) drawStep(c *display.Canvas, row display.Rect, step outbox.Cause) {
	at, verdict, colour := display.V(row.X+20, row.Centre().Y), s.report.Verdicts[step], display.Dim
	icon := display.Around(at, 26, 26)
	switch {
	case s.walking:
		ui.DrawSpinner(c, at, 16, s.Seconds(), accent)
	case verdict == checkup.Passed:
		colour = display.Green
		c.Disc(at, 19, colour)
		c.Sprite(display.CheckIcon, icon, 0, display.Ground)
	case verdict == checkup.Failed:
		colour = display.Red
		c.Disc(at, 19, colour)
		c.Sprite(display.CrossIcon, icon, 0, display.Ground)
	default:
		c.Ring(at, 17, 3, colour)
	}
	said := ""
	if !s.walking {
		said = s.Text("owner.verdict." + string(verdict))
	}
	_, row = row.CutLeft(56)
	drawPair(c, row, s.Text("owner.step."+string(step)), said, display.Ink, colour)
}

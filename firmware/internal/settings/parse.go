package settings

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"marquee/games"
)

// maxProblems ends the reading of a file that is plainly something else.
const maxProblems = 50

// parser reads the lines of one file.
type parser struct {
	installed games.List
	settings  Settings
	problems  []Problem
	entries   map[string]entry // the good lines, by Key.ID
	passwords []entry          // the Wi-Fi password's lines, which are judged last

	line     int
	section  string
	skipping bool // under a heading that has been reported already
}

type entry struct {
	line  int
	value string
}

func parse(lines []string, installed games.List) *parser {
	p := &parser{installed: installed, settings: Default(), entries: map[string]entry{}}
	for _, line := range lines {
		if len(p.problems) >= maxProblems {
			break
		}
		p.line++
		line = Tidy(line)
		switch {
		case line == "" || line[0] == '#' || line[0] == ';':
		case line[0] == '[':
			p.heading(line)
		case !p.skipping:
			p.setting(line)
		}
	}
	p.takePasswords()
	return p
}

// Tidy trims a line, and makes ordinary spaces of those pasted from a web page.
func Tidy(line string) string {
	return strings.TrimFunc(strings.ReplaceAll(line, "\u00a0", " "), isBlank)
}

// Pair parts a line at its first = or colon, and trims and unquotes the value.
func Pair(line string) (name, value string, found bool) {
	split := strings.IndexAny(line, "=:")
	if split < 0 {
		return "", "", false
	}
	return line[:split], unquote(strings.TrimFunc(line[split+1:], isBlank)), true
}

// isBlank includes the invisible marks that come along when text is pasted from a web page.
func isBlank(r rune) bool { return unicode.IsSpace(r) || unicode.Is(unicode.Cf, r) }

func (p *parser) report(problem Problem) {
	problem.Line = p.line
	p.problems = append(p.problems, problem)
}

func (p *parser) heading(line string) {
	name, rest, _ := strings.Cut(line[1:], "]")
	p.section = squeeze(name)
	p.skipping = !slices.Contains(sections(), p.section)
	if p.skipping {
		problem := Problem{
			Cause: UnknownSection, Text: "[" + safeName(name) + "]",
			Detail: "there is no such section, so the lines under it are not used",
		}
		if meant, ok := nearest(name, sections()); ok {
			problem.Suggestion = "[" + meant + "]"
		}
		p.report(problem)
	} else if after := strings.TrimFunc(rest, isBlank); after != "" && after[0] != '#' && after[0] != ';' {
		p.report(Problem{Cause: NotASetting, Text: "[" + p.section + "] " + elided, Detail: "a heading needs a line to itself"})
	}
}

func (p *parser) setting(line string) {
	name, value, found := Pair(line)
	if !found {
		p.report(Problem{Cause: NotASetting, Detail: "write a setting as key = value, and start a comment with #"})
		return
	}
	if p.section == "" && squeeze(name) == "format" {
		p.checkFormat(value)
		return
	}
	key, ok := find(p.section, name)
	if !ok {
		p.report(unknownKey(p.section, name))
		return
	}
	switch key.ID() {
	case WiFiPasswordKey.ID():
		p.passwords = append(p.passwords, entry{line: p.line, value: value})
		return
	case GamesOffKey.ID():
		if err := checkInstalled(value, p.installed); err != nil {
			p.report(badValue(key, value, err))
			return
		}
	}
	p.assign(key, value)
}

func (p *parser) assign(key Key, value string) {
	before := p.settings
	if err := key.set(&p.settings, value); err != nil {
		p.report(badValue(key, value, err))
		return
	}
	if earlier := p.entries[key.ID()]; earlier.value != "" && p.settings != before {
		if value == "" { // a template's blank line does not undo a line added above it
			p.settings = before
			return
		}
		p.report(Problem{Cause: Repeated, Text: key.show(value), Detail: fmt.Sprintf("line %d sets this too; the later line is used", earlier.line)})
	}
	p.entries[key.ID()] = entry{line: p.line, value: value}
}

// checkFormat reads the optional line above the first heading. A file without it is of format 1.
func (p *parser) checkFormat(value string) {
	if value != "1" {
		p.report(Problem{Cause: BadValue, Text: "format = " + excerpt(value), Detail: "this release knows only format 1, and reads the file as that"})
	}
}

// unquote drops one pair of quotes from round a value. Editors curl them either way round.
func unquote(value string) string {
	first, head := utf8.DecodeRuneInString(value)
	last, tail := utf8.DecodeLastRuneInString(value[head:])
	for _, family := range []string{`"“”„«»`, `'‘’‚`} {
		if strings.ContainsRune(family, first) && strings.ContainsRune(family, last) {
			return value[head : len(value)-tail]
		}
	}
	return value
}

func sections() []string {
	headings := make([]string, len(Keys))
	for i, key := range Keys {
		headings[i] = key.Section
	}
	return slices.Compact(headings)
}

func find(section, name string) (Key, bool) {
	name = squeeze(name)
	for _, key := range Keys {
		if key.Section == section && squeeze(key.Name) == name {
			return key, true
		}
	}
	return Key{}, false
}

// otherNames are what other systems call our keys.
var otherNames = map[string]string{
	"wifi.ssid": "network", "wifi.name": "network", "wifi.psk": "password", "wifi.key": "password",
	"wifi.username": "user", "wifi.identity": "user", "wifi.login": "user", "wifi.anonymousidentity": "anonymous_user", "wifi.eap": "method",
	"wifi.phase2": "inner_method", "wifi.phase2auth": "inner_method", "wifi.cacert": "certificate", "wifi.server": "domain", "wifi.servername": "domain",
	"server.address": "url", "server.code": "join_code", "display.rotation": "rotate", "sound.volume": "effects",
}

// unknownKey never shows the value: a misspelt key is as likely to hold a password as any.
func unknownKey(section, name string) Problem {
	problem := Problem{Cause: UnknownKey, Text: safeName(name) + " = " + elided, Detail: "there is no such key"}
	problem.Suggestion = otherNames[section+"."+squeeze(name)]
	if problem.Suggestion != "" {
		return problem
	}
	var neighbours []string
	for _, key := range Keys {
		if key.Section == section {
			neighbours = append(neighbours, key.Name)
		} else if squeeze(key.Name) == squeeze(name) && problem.Cause != WrongSection {
			problem.Cause, problem.Detail = WrongSection, "this key belongs under ["+key.Section+"]"
		}
	}
	if problem.Cause == UnknownKey {
		problem.Suggestion, _ = nearest(name, neighbours)
	}
	return problem
}

// safeName shows a name's first word only: in "password tr4in=5" the rest is part of the secret.
func safeName(name string) string {
	name = strings.TrimFunc(name, isBlank)
	if end := strings.IndexFunc(name, func(r rune) bool { return !unicode.IsLetter(r) && r != '_' && r != '-' }); end >= 0 {
		name = name[:end] + elided
	}
	return excerpt(name)
}

func badValue(key Key, value string, err error) Problem {
	problem := Problem{Cause: BadValue, Text: key.show(value), Detail: "the value must be " + key.Allowed()}
	if meant, ok := errors.AsType[didYouMean](err); ok {
		problem.Suggestion = string(meant)
	} else if !errors.Is(err, errNotAllowed) {
		problem.Detail = err.Error()
	}
	return problem
}

// show writes a line of the file for a message.
func (k Key) show(value string) string {
	if k.field.private {
		value = elided
	}
	return k.Name + " = " + excerpt(value)
}

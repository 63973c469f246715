package settings

import (
	"slices"

	"marquee/firmware/internal/mapping"
)

// Key is one setting.
type Key struct {
	Section, Name string
	Default       string // as it would be written in the file
	field         field
}

// Keys lists every setting, in the order of the manual.
var Keys = slices.Concat([]Key{
	{"cabinet", "name", "Marquee", text(40).at(func(s *Settings) *string { return &s.Cabinet.Name })},
	{"cabinet", "language", "en", oneOf("en", "hu", "it", "mk").at(func(s *Settings) *string { return &s.Cabinet.Language })},
	{"cabinet", "timezone", "", zone.at(func(s *Settings) *Zone { return &s.Cabinet.Timezone })},
	{"cabinet", "free_play", "yes", yesNo.at(func(s *Settings) *bool { return &s.Cabinet.FreePlay })},
	{"cabinet", "difficulty", "easy", oneOf("easy", "normal", "hard").at(func(s *Settings) *string { return &s.Cabinet.Difficulty })},
	{"cabinet", "games_off", "", gameNames.at(func(s *Settings) *Names { return &s.Cabinet.GamesOff })},
	{"cabinet", "hours", "always", hours.at(func(s *Settings) *Hours { return &s.Cabinet.Hours })},
	{"cabinet", "day_starts", "05:00", timeOfDay.at(func(s *Settings) *TimeOfDay { return &s.Cabinet.DayStarts })},

	{"display", "rotate", "0", degrees.at(func(s *Settings) *int { return &s.Display.Rotate })},
	{"display", "shake", "yes", yesNo.at(func(s *Settings) *bool { return &s.Display.Shake })},

	{"sound", "effects", "80", percent.at(func(s *Settings) *int { return &s.Sound.Effects })},
	{"sound", "music", "60", percent.at(func(s *Settings) *int { return &s.Sound.Music })},
	{"sound", "attract", "no", yesNo.at(func(s *Settings) *bool { return &s.Sound.Attract })},

	{"controls", "preset", "standard", oneOf("standard", "picade", "bonnet", "none").at(func(s *Settings) *string { return &s.Controls.Preset })},
	{"controls", "chip", "", text(31).at(func(s *Settings) *string { return &s.Controls.Chip })},
	{"controls", "keyboard", "desktop", oneOf("desktop", "mame").at(func(s *Settings) *string { return &s.Controls.Keyboard })},
	{"controls", "touch", "", calibration.at(func(s *Settings) *Calibration { return &s.Controls.Touch })},
}, playerKeys("controls", 0, len(mapping.Names)), playerKeys("player2", 1, playerControls), []Key{
	{"motor", "type", "pin", oneOf("none", "pin", "drv2605l").at(func(s *Settings) *string { return &s.Motor.Type })},
	{"motor", "pin", "26", pin.at(func(s *Settings) *Pin { return &s.Motor.Pin })},
	{"motor", "strength", "80", percent.at(func(s *Settings) *int { return &s.Motor.Strength })},
	{"motor", "vibration", "yes", yesNo.at(func(s *Settings) *bool { return &s.Motor.Vibration })},

	{"coins", "pulses", "1", count.at(func(s *Settings) *int { return &s.Coins.Pulses })},
	{"coins", "price", "1", count.at(func(s *Settings) *int { return &s.Coins.Price })},
	{"coins", "inhibit_pin", "", pin.at(func(s *Settings) *Pin { return &s.Coins.InhibitPin })},

	{"owner", "pin", "", ownerPIN.at(func(s *Settings) *Secret { return &s.Owner.PIN })},

	{"wifi", "network", "", networkName.at(func(s *Settings) *string { return &s.WiFi.Network })},
	{"wifi", "password", "", passphrase.at(func(s *Settings) *Secret { return &s.WiFi.Password })},
	{"wifi", "country", "", country.at(func(s *Settings) *string { return &s.WiFi.Country })},
	{"wifi", "hidden", "no", yesNo.at(func(s *Settings) *bool { return &s.WiFi.Hidden })},

	{"ssh", "key", "", publicKey.at(func(s *Settings) *string { return &s.SSH.Key })},

	{"server", "url", "", serverURL.at(func(s *Settings) *string { return &s.Server.URL })},
	{"server", "join_code", "", joinCode.at(func(s *Settings) *Secret { return &s.Server.JoinCode })},
})

// playerControls counts the controls that each player has; the rest belong to the cabinet.
const playerControls = 8

// playerKeys gives each control a key for its pin, and the player one for a USB mapping.
func playerKeys(section string, pad, controls int) []Key {
	keys := make([]Key, controls)
	for i := range keys {
		keys[i] = Key{section, mapping.Names[i], "", pin.at(func(s *Settings) *Pin { return &s.Controls.Pins[pad][i] })}
	}
	return append(keys, Key{section, "usb", "", usbMapping.at(func(s *Settings) *mapping.Mapping { return &s.Controls.Mappings[pad] })})
}

// ID names the key as section.name.
func (k Key) ID() string { return k.Section + "." + k.Name }

// Allowed describes the values that the key takes.
func (k Key) Allowed() string { return k.field.allowed }

// set reads value into s, which a refusal leaves as it was. An empty value means the default.
func (k Key) set(s *Settings, value string) error {
	if value == "" {
		value = k.Default
	}
	return k.field.set(s, value)
}

func (k Key) reset(s *Settings) {
	if err := k.set(s, ""); err != nil {
		panic("settings: the default of " + k.ID() + " is refused by its own rule")
	}
}

// field is a kind of value bound to its place in Settings.
type field struct {
	allowed string
	private bool
	set     func(s *Settings, value string) error
	get     func(s *Settings) any
}

// kind is one way to read a value. Empty text is the zero value and never reaches parse.
type kind[T any] struct {
	allowed string
	private bool // a refused value may hold a secret, so no message repeats it
	parse   func(value string) (T, error)
}

func (k kind[T]) at(place func(*Settings) *T) field {
	return field{
		allowed: k.allowed,
		private: k.private,
		get:     func(s *Settings) any { return *place(s) },
		set: func(s *Settings, value string) (err error) {
			var parsed T
			if value != "" {
				if parsed, err = k.parse(value); err != nil {
					return err
				}
			}
			*place(s) = parsed
			return nil
		},
	}
}

package helper

import (
	"cmp"
	"context"
	"encoding/hex"
	"errors"
	"fmt"
	"log/slog"
	"os"
	"slices"
	"strconv"
	"strings"
	"time"

	"marquee/firmware/internal/durable"
	"marquee/firmware/internal/settings"
	"marquee/firmware/internal/system"
)

const (
	// The profile lives in RAM, so the settings stay the only place that holds the password.
	profileFile = "run/NetworkManager/system-connections/marquee.nmconnection"
	profileID   = "7b0c5a1e-6d61-4172-8175-65652d776966"
	// NetworkManager gives up on a network that has refused it; the helper does not.
	rejoinInterval = 30 * time.Second

	scanTries = 3
	scanPause = 2 * time.Second
)

var errNoCountry = errors.New("no country is set")

// stayJoined keeps the machine on the network last wished for, and says which step fails.
func (h *helper) stayJoined(ctx context.Context) {
	var wifi settings.WiFi
	var configured bool
	var lastFailure string
	for {
		select {
		case <-ctx.Done():
			return
		case wish := <-h.wifi:
			wifi, configured = wish, configured && wish == wifi
		case <-time.After(rejoinInterval):
		}

		var err error
		if !configured {
			h.Notices.Clear(system.WiFiFailed.Topic())
			err = h.configure(ctx, wifi)
		}
		if err == nil && wifi.Network != "" {
			err = h.join(ctx, !configured)
		}
		configured = configured || err == nil
		if err == nil || wifi.Network == "" || ctx.Err() != nil {
			h.Notices.Clear(system.WiFiFailed.Topic())
		} else {
			h.Notices.Post(system.Notice{Code: failedStep(err), Name: wifi.Network})
		}
		if err == nil {
			lastFailure = ""
		} else if err.Error() != lastFailure {
			lastFailure = err.Error()
			slog.Warn("setting up Wi-Fi", "error", err)
		}
	}
}

// configure gives the radio its country and NetworkManager its profile.
func (m Machine) configure(ctx context.Context, wifi settings.WiFi) error {
	if wifi.Country == "" && wifi.Network != "" {
		return errNoCountry
	}
	if err := m.switchOn(ctx, wifi.Country); err != nil {
		return err
	}
	if wifi.Network == "" {
		if os.Remove(m.path(profileFile)) != nil {
			return nil // there was none
		}
	} else if err := durable.WriteFile(m.path(profileFile), profile(wifi)); err != nil {
		return err
	}
	_, err := m.Run(ctx, "nmcli", "connection", "reload")
	return err
}

// switchOn unblocks the radio, if it has a country whose rules it can keep to.
func (m Machine) switchOn(ctx context.Context, country string) error {
	if country == "" {
		return nil
	}
	for _, step := range [][]string{
		{"nm-online", "--quiet", "--wait-for-startup", "--timeout", "300"},
		{"iw", "reg", "set", country},
		{"rfkill", "unblock", "wifi"},
		{"nmcli", "radio", "wifi", "on"},
	} {
		if _, err := m.Run(ctx, step[0], step[1:]...); err != nil {
			return err
		}
	}
	return nil
}

// join brings the profile up, unless it is up already and has not changed.
func (m Machine) join(ctx context.Context, changed bool) error {
	state, _ := m.Run(ctx, "nmcli", "--get-values", "GENERAL.STATE", "connection", "show", profileID) // a failure shows below
	if !changed && strings.TrimSpace(state) == "activated" {
		return nil
	}
	_, err := m.Run(ctx, "nmcli", "--wait", "120", "connection", "up", profileID)
	return err
}

// failedStep goes by nmcli's words, since its exit status is the same for all of these.
func failedStep(err error) system.Code {
	switch cause := err.Error(); {
	case errors.Is(err, errNoCountry):
		return system.WiFiNoCountry
	case strings.Contains(cause, "No suitable device"):
		return system.WiFiNoAdapter
	case strings.Contains(cause, "could not be found"):
		return system.WiFiNotFound
	case strings.Contains(cause, "Secrets were required"):
		return system.WiFiPassword
	case strings.Contains(cause, "IP configuration"):
		return system.WiFiNoAddress
	}
	return system.WiFiFailed
}

var keyFileEscapes = strings.NewReplacer(`\`, `\\`, " ", `\s`)

// profile writes a NetworkManager key file. The name goes as a list of bytes, so that no character of it is syntax.
func profile(wifi settings.WiFi) []byte {
	file := fmt.Appendf(nil, "[connection]\nid=Marquee\nuuid=%s\ntype=wifi\nautoconnect-priority=100\nautoconnect-retries=0\n\n", profileID)
	file = fmt.Appendf(file, "[wifi]\nhidden=%t\n# Power saving is off: it makes a Pi drop out.\npowersave=2\nssid=", wifi.Hidden)
	for _, octet := range []byte(wifi.Network) {
		file = fmt.Appendf(file, "%d;", octet)
	}
	if wifi.Password != "" {
		file = fmt.Appendf(file, "\n\n[wifi-security]\nkey-mgmt=wpa-psk\npsk=%s", keyFileEscapes.Replace(wifi.Password.Reveal()))
	}
	return append(file, '\n')
}

func (m Machine) scan(ctx context.Context) ([]system.Network, error) {
	// The country may have been chosen only a moment ago.
	if err := m.switchOn(ctx, settings.Open(m.Settings, m.Data).Settings().WiFi.Country); err != nil {
		return nil, err
	}
	// A radio that has just been switched on, or given its country, finds nothing at first.
	for try := 1; ; try++ {
		list, err := m.Run(ctx, "nmcli", "--terse", "--fields", "SSID-HEX,SIGNAL,ACTIVE,SECURITY", "device", "wifi", "list", "--rescan", "yes")
		if networks := parseNetworks(list); networks != nil || try == scanTries {
			return networks, err
		}
		select {
		case <-ctx.Done():
			return nil, ctx.Err()
		case <-time.After(scanPause):
		}
	}
}

// parseNetworks merges the access points that share a name, and leaves out those that hide theirs.
func parseNetworks(list string) []system.Network {
	var networks []system.Network
	for line := range strings.Lines(list) {
		fields := strings.Split(strings.TrimSpace(line), ":")
		name, err := hex.DecodeString(fields[0])
		if err != nil || len(fields) != 4 || strings.Trim(string(name), "\x00") == "" {
			continue
		}
		index := slices.IndexFunc(networks, func(known system.Network) bool { return known.Name == string(name) })
		if index < 0 {
			index, networks = len(networks), append(networks, system.Network{Name: string(name), Open: fields[3] == ""})
		}
		signal, _ := strconv.Atoi(fields[1]) // no number is no signal
		networks[index].Signal = max(networks[index].Signal, signal)
		networks[index].Joined = networks[index].Joined || fields[2] == "yes"
	}
	slices.SortStableFunc(networks, func(a, b system.Network) int { return cmp.Compare(b.Signal, a.Signal) })
	return networks
}

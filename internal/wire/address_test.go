package wire_test

import (
	"net/netip"
	"testing"

	"marquee/internal/wire"
)

func TestOnlyAddressesOffTheInternetArePrivate(t *testing.T) {
	for address, want := range map[string]bool{
		"127.0.0.1": true, "::1": true, "0.0.0.0": true, "10.1.2.3": true, "172.31.0.1": true, "192.168.1.9": true,
		"169.254.7.7": true, "100.64.0.1": true, "fd00::1": true, "fe80::1%wlan0": true, "::ffff:192.168.1.9": true,
		"172.32.0.1": false, "203.0.113.5": false, "2001:db8::1": false, "::ffff:203.0.113.5": false,
	} {
		if got := wire.Private(netip.MustParseAddr(address)); got != want {
			t.Errorf("Private(%s) = %t", address, got)
		}
	}
}

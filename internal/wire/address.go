package wire

import "net/netip"

// sharedAddresses is RFC 6598's range, which private overlay networks use.
var sharedAddresses = netip.MustParsePrefix("100.64.0.0/10")

// Private reports whether an address lies off the public internet. Only there
// may a cabinet speak plain HTTP.
func Private(address netip.Addr) bool {
	address = address.Unmap()
	return !address.IsGlobalUnicast() || address.IsPrivate() || sharedAddresses.Contains(address)
}

package command

import (
	"fmt"
	"net"
	"net/url"
	"strconv"
	"strings"
)

// origin is a server's address, such as https://scores.example.org.
type origin string

// UnmarshalText reads one from a command line. With no scheme it is HTTPS, as on a cabinet.
func (o *origin) UnmarshalText(text []byte) error {
	typed := strings.TrimRight(strings.TrimSpace(string(text)), "/")
	if typed == "" { // as from a variable that was left empty
		return nil
	}
	if !strings.Contains(typed, "://") {
		typed = "https://" + typed
	}
	address, err := url.Parse(typed)
	// An escape can only name one of this machine's own interfaces.
	if err != nil || strings.Contains(typed, "%") || address.Host == "" || address.Path != "" || address.Scheme != "https" && address.Scheme != "http" {
		return fmt.Errorf("%q is not an address with no path, such as https://scores.example.org", text)
	}
	*o = origin(address.Scheme + "://" + address.Host)
	return nil
}

// address returns where another device finds the server.
func (c *serveCommand) address(listening *net.TCPAddr) string {
	port := strconv.Itoa(listening.Port)
	switch {
	case c.PublicURL != "":
		return string(c.PublicURL)
	case c.HTTPS.Domain != "":
		return "https://" + strings.TrimSuffix(net.JoinHostPort(c.HTTPS.Domain, port), ":443")
	case listening.IP.IsUnspecified():
		return "http://" + net.JoinHostPort(networkHost(), port)
	}
	return "http://" + listening.String()
}

// networkHost returns this machine's IPv4 address on its first connected network.
func networkHost() string {
	interfaces, _ := net.Interfaces() // with none, it is only reached locally
	for _, device := range interfaces {
		addresses, _ := device.Addrs()
		for _, address := range addresses {
			network, ok := address.(*net.IPNet)
			if ok && device.Flags&net.FlagRunning != 0 && network.IP.To4() != nil && network.IP.IsGlobalUnicast() {
				return network.IP.String()
			}
		}
	}
	return "localhost"
}

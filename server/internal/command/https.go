package command

import (
	"crypto/tls"
	"fmt"
	"net"
	"strings"

	"golang.org/x/crypto/acme"
	"golang.org/x/crypto/acme/autocert"

	"marquee/server/internal/store"
)

type httpsFlags struct {
	Domain     string `placeholder:"NAME" help:"Serve HTTPS with a certificate for this name. This accepts the certificate authority's terms."`
	ListenHTTP string `default:":80" placeholder:"HOST:PORT" help:"With --domain, where plain HTTP is sent on to HTTPS; empty for nowhere (default: ${default})."`
	AcmeURL    string `placeholder:"URL" help:"The certificate authority's ACME directory (default: Let's Encrypt's)."`
}

func (f httpsFlags) usualPort() string {
	if f.Domain != "" {
		return ":443"
	}
	return ":8080"
}

// secure returns the sites to serve: the plain one as it is, or with a domain
// that one behind TLS and another that leads to it.
func (f httpsFlags) secure(s *store.Store, plain site) ([]site, error) {
	if f.Domain == "" {
		return []site{plain}, nil
	}
	if !strings.Contains(f.Domain, ".") || strings.ContainsAny(f.Domain, ":/ ") || net.ParseIP(f.Domain) != nil {
		return nil, fmt.Errorf("--domain takes a bare name such as scores.example.org, not %q", f.Domain)
	}
	manager := &autocert.Manager{
		Prompt: autocert.AcceptTOS, HostPolicy: autocert.HostWhitelist(f.Domain),
		Cache: s.Certificates(), Client: &acme.Client{DirectoryURL: f.AcmeURL},
	}
	sites := []site{{tls.NewListener(plain.listener, manager.TLSConfig()), plain.handler}}
	if f.ListenHTTP == "" {
		return sites, nil
	}
	listener, err := net.Listen("tcp", f.ListenHTTP)
	return append(sites, site{listener, manager.HTTPHandler(nil)}), err
}

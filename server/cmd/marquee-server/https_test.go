package main

import (
	"context"
	"crypto/tls"
	"crypto/x509"
	"encoding/json"
	"encoding/pem"
	"net"
	"net/http"
	"net/http/httptest"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"testing"

	"marquee/internal/testenv/must"
	"marquee/internal/testenv/programs"
)

const domain = "scores.marquee.test"

// authority is Pebble, Let's Encrypt's test authority, with a name server that
// finds every name on loopback.
type authority struct {
	directory, management string
	// trust is a file with the certificate of Pebble's own HTTPS, which client trusts.
	trust  string
	client *http.Client
	stop   func()
}

func startAuthority(t *testing.T, httpsAddress, httpAddress string) authority {
	t.Helper()
	// httptest's certificate is good for loopback.
	lender := httptest.NewTLSServer(nil)
	defer lender.Close()
	write := func(name string, content []byte) string {
		path := filepath.Join(t.TempDir(), name)
		must.Do(os.WriteFile(path, content, 0o600))
		return path
	}
	port := func(address string) int { return must.Get(strconv.Atoi(address[strings.LastIndex(address, ":")+1:])) }
	listen, management, names := programs.FreeAddress(t), programs.FreeAddress(t), programs.FreeAddress(t)
	a := authority{directory: "https://" + listen + "/dir", management: "https://" + management, client: lender.Client()}
	a.trust = write("cert.pem", pem.EncodeToMemory(&pem.Block{Type: "CERTIFICATE", Bytes: lender.Certificate().Raw}))
	key := write("key.pem", pem.EncodeToMemory(&pem.Block{Type: "PRIVATE KEY", Bytes: must.Get(x509.MarshalPKCS8PrivateKey(lender.TLS.Certificates[0].PrivateKey))}))
	config := write("pebble.json", must.Get(json.Marshal(map[string]any{"pebble": map[string]any{
		"listenAddress": listen, "managementListenAddress": management, "certificate": a.trust, "privateKey": key,
		"tlsPort": port(httpsAddress), "httpPort": port(httpAddress),
	}})))
	nameServer := programs.FreeAddress(t)
	background(t, nameServer, "pebble-challtestsrv", "-management", nameServer, "-dns01", names, "-defaultIPv6=", "-http01=", "-https01=", "-tlsalpn01=")
	a.stop = background(t, listen, "pebble", "-config", config, "-dnsserver", names)
	return a
}

// background runs a program until the test ends, and waits for it to listen.
func background(t *testing.T, address, program string, args ...string) (stop func()) {
	t.Helper()
	command := exec.Command(program, args...)
	command.Env, command.Stdout = []string{"PEBBLE_VA_NOSLEEP=1", "PEBBLE_WFE_NONCEREJECT=0"}, t.Output()
	if err := command.Start(); err != nil {
		t.Fatal("this test needs Debian's pebble:", err)
	}
	stop = func() { _ = command.Process.Kill(); _ = command.Wait() }
	t.Cleanup(stop)
	programs.Await(t, program, func() bool {
		connection, err := net.Dial("tcp", address)
		return err == nil && connection.Close() == nil
	})
	return stop
}

func TestWithADomainItGetsAndKeepsItsOwnCertificate(t *testing.T) {
	secure, plain := programs.FreeAddress(t), programs.FreeAddress(t)
	pebble := startAuthority(t, secure, plain)
	t.Setenv("SSL_CERT_FILE", pebble.trust)
	server := programs.StartServer(t, "", "--listen", secure, "--domain", domain, "--listen-http", plain, "--acme-url", pebble.directory)

	_, root := fetch(pebble.client.Get(pebble.management + "/roots/0"))
	roots := x509.NewCertPool()
	roots.AppendCertsFromPEM([]byte(root))
	visitor := &http.Client{Transport: &http.Transport{
		TLSClientConfig: &tls.Config{RootCAs: roots}, DisableKeepAlives: true,
		DialContext: func(_ context.Context, _, address string) (net.Conn, error) {
			return net.Dial("tcp", map[string]string{domain + ":443": secure, domain + ":80": plain}[address])
		},
	}}
	visit := func() {
		t.Helper()
		response, err := visitor.Get("http://" + domain + "/healthz")
		if status, _ := fetch(response, err); status != http.StatusOK || response.TLS == nil {
			t.Errorf("status %d from %s", status, response.Request.URL)
		}
	}
	visit()
	pebble.stop()
	server.Kill()
	server.Start()
	visit()
}

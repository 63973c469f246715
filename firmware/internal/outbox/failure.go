package outbox

import (
	"crypto/tls"
	"crypto/x509"
	"errors"
	"net"
	"net/http"
	"syscall"

	"marquee/internal/wire"
)

// Cause is the step at which a sync failed. Its value suits a message key.
type Cause string

// The causes, in the order in which a connection meets them.
const (
	Storage     Cause = "storage"
	Address     Cause = "address"
	Network     Cause = "network"
	DNS         Cause = "dns"
	LoginPage   Cause = "login_page"
	Clock       Cause = "clock"
	Certificate Cause = "certificate"
	Server      Cause = "server"
	JoinCode    Cause = "join_code"
	Revoked     Cause = "revoked"
)

var explanations = map[Cause]string{
	Storage:     "the cabinet's storage failed",
	Address:     "the server's address is wrong",
	Network:     "there is no network",
	DNS:         "the server's name was not found",
	LoginPage:   "a login page or another site answered in the server's place",
	Clock:       "the server's certificate is not valid at the cabinet's time",
	Certificate: "the server's certificate is not trusted",
	Server:      "the server does not answer properly",
	JoinCode:    "the join code was not accepted",
	Revoked:     "the operator has revoked this cabinet",
}

// Failure is why a sync failed.
type Failure struct {
	Cause Cause
	Err   error
}

func (f *Failure) Error() string { return explanations[f.Cause] + ": " + f.Err.Error() }
func (f *Failure) Unwrap() error { return f.Err }

func storageFailure(err error) error {
	if err == nil {
		return nil
	}
	return &Failure{Cause: Storage, Err: err}
}

func diagnose(err error) *Failure {
	if failure, ok := errors.AsType[*Failure](err); ok {
		return failure
	}
	invalid, isInvalid := errors.AsType[x509.CertificateInvalidError](err)
	cause := Server
	switch {
	case refused(err, wire.BadJoinCode):
		cause = JoinCode
	case refused(err, wire.Revoked):
		cause = Revoked
	case errors.Is(err, syscall.ENETUNREACH):
		cause = Network
	case is[*net.DNSError](err):
		cause = DNS
	case isInvalid && invalid.Reason == x509.Expired:
		cause = Clock
	case is[*tls.CertificateVerificationError](err):
		cause = Certificate
	case errors.Is(err, http.ErrSchemeMismatch):
		cause, err = Address, errors.New("the server speaks plain HTTP, so its address must begin with http://")
	}
	return &Failure{Cause: cause, Err: err}
}

func is[E error](err error) bool {
	_, ok := errors.AsType[E](err)
	return ok
}

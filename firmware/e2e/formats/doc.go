// Package formats holds the tests that keep every format which a cabinet stores readable for good.
//
// Each folder in testdata is a card, a data folder and a USB stick as one release wrote them, with
// what they hold in contents.json. None is ever changed. A release that adds to a format adds one:
//
//	go test ./firmware/e2e/formats -run Recorder -record NAME
package formats

// Package e2e holds the tests that play the whole cabinet from outside: in the
// rig, by SDL's finger events and GPIO edges, and as the real program under Xvfb.
package e2e

// Package delivery tests the score's path from a cabinet's disk to the server's,
// on the real programs, through every mishap that the two can meet.
package delivery

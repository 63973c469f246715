// Package tutorial holds the game of docs/tutorial.md, and keeps that page true to it.
package tutorial

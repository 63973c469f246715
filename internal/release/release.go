// Package release names the version of the programs.
package release

// Version is set when a release is linked, with -X marquee/internal/release.Version=1.2.3.
var Version = "dev"

// Package must panics on the errors that a test does not expect, so that its steps stay one line each.
package must

// Get returns the value of a call that has to succeed.
func Get[T any](value T, err error) T {
	Do(err)
	return value
}

// Do takes the result of a call that has to succeed.
func Do(err error) {
	if err != nil {
		panic(err)
	}
}

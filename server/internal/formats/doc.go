// Package formats has only tests. They hold the server to everything that a release has
// stored or sent: each folder in testdata is what the server left at one version of its schema.
//
// A folder never changes. After adding a migration, record the next with
//
//	go test ./server/internal/formats -run IsRecorded -record
package formats

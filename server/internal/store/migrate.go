package store

import (
	"context"
	"database/sql"
	"embed"
	"fmt"
	"strings"

	"github.com/pressly/goose/v3"
	"github.com/pressly/goose/v3/lock"
)

//go:embed migrations/*.sql
var migrationFiles embed.FS

var inSQLite = strings.NewReplacer("BIGSERIAL PRIMARY KEY", "INTEGER PRIMARY KEY AUTOINCREMENT", "BIGINT", "INTEGER", "BYTEA", "BLOB", "UNLOGGED ", "")

func (s *Store) migrate(ctx context.Context) error {
	migrations, err := s.migrations()
	if err != nil {
		return err
	}
	flavour, options := goose.DialectSQLite3, []goose.ProviderOption{goose.WithGoMigrations(migrations...)}
	if s.postgres != nil {
		// Replicas that start together take turns, trying each second for five minutes.
		locker, err := lock.NewPostgresSessionLocker(lock.WithLockTimeout(1, 300))
		if err != nil {
			return err
		}
		flavour, options = goose.DialectPostgres, append(options, goose.WithSessionLocker(locker))
	}
	migrator, err := goose.NewProvider(flavour, s.reader, nil, options...)
	if err != nil {
		return err
	}
	if _, err := migrator.Up(ctx); err != nil {
		return err
	}
	// A cabinet's database numbers its migrations in the same table.
	if err := s.Ping(ctx); err != nil {
		return fmt.Errorf("it is not a Marquee server's database: %w", err)
	}
	return nil
}

func (s *Store) migrations() ([]*goose.Migration, error) {
	files, err := migrationFiles.ReadDir("migrations")
	if err != nil {
		return nil, err
	}
	migrations := make([]*goose.Migration, len(files))
	for i, file := range files {
		text, err := migrationFiles.ReadFile("migrations/" + file.Name())
		if err != nil {
			return nil, err
		}
		statements := string(text)
		if s.postgres == nil {
			statements = inSQLite.Replace(statements)
		}
		migrations[i] = goose.NewGoMigration(int64(i+1), &goose.GoFunc{RunTx: func(ctx context.Context, tx *sql.Tx) error {
			_, err := tx.ExecContext(ctx, statements)
			return err
		}}, nil)
	}
	return migrations, nil
}

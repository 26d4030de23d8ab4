package store

import (
	"github.com/google/uuid"
	"github.com/jackc/pgx/v5/pgtype"
)

// id names a game, a player or a token. The zero id is SQL's NULL.
type id [16]byte

// newID returns a UUIDv7, so that new rows sit together in an index.
func newID() id { return id(uuid.Must(uuid.NewV7())) }

// parseID takes an id only as String writes it: ids are compared as text elsewhere.
func parseID(text string) (id, bool) {
	parsed, err := uuid.Parse(text)
	if err != nil || parsed.String() != text {
		return id{}, false
	}
	return id(parsed), true
}

// idOf returns the zero id, which names nothing, for text that is no id.
func idOf(text string) id {
	parsed, _ := parseID(text)
	return parsed
}

func idsOf(texts []string) []id {
	ids := make([]id, len(texts))
	for i, text := range texts {
		ids[i] = idOf(text)
	}
	return ids
}

func (i id) isZero() bool { return i == id{} }

// String returns "" for the zero id.
func (i id) String() string {
	if i.isZero() {
		return ""
	}
	return uuid.UUID(i).String()
}

func (i id) UUIDValue() (pgtype.UUID, error) {
	return pgtype.UUID{Bytes: i, Valid: !i.isZero()}, nil
}

func (i *id) ScanUUID(value pgtype.UUID) error {
	*i = value.Bytes
	return nil
}

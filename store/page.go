package store

import (
	"github.com/dicecup/dicecup/store/internal/cursor"
)

// Paging asks for Limit items of a list, from the start or from an earlier page's NextCursor.
type Paging struct {
	Limit  int
	Cursor string
}

// Page is part of a list. NextCursor is "" on the last page.
type Page[Item any] struct {
	Items      []Item
	NextCursor string
}

// lastID sorts after every id, and so starts a list that is newest first.
var lastID = id{0xff, 0xff, 0xff, 0xff, 0xff, 0xff, 0xff, 0xff, 0xff, 0xff, 0xff, 0xff, 0xff, 0xff, 0xff, 0xff}

// startOf returns the key after which a page begins.
func startOf[Key any](paging Paging, list string, first Key) (Key, error) {
	if paging.Limit < 1 {
		return first, invalid("limit", "a page holds at least one item")
	}
	if paging.Cursor == "" {
		return first, nil
	}
	return cursor.Decode[Key](list, paging.Cursor)
}

// cutPage takes up to Limit+1 rows, of which the last only shows that there are more.
func cutPage[Row, Key any](paging Paging, list string, rows []Row, keyOf func(Row) Key) (kept []Row, nextCursor string) {
	if len(rows) <= paging.Limit {
		return rows, ""
	}
	return rows[:paging.Limit], cursor.Encode(list, keyOf(rows[paging.Limit-1]))
}

func itself(key id) id { return key }

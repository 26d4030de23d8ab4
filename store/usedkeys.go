package store

// keysPerBlock weighs the copy that each move makes against the blocks that it searches.
const keysPerBlock = 16

// usedKey is a keyed move, and the game's version after it.
type usedKey struct {
	fingerprint
	version int
}

// usedKeys holds a game's keyed moves. Like the snapshot that it is part of, it
// never changes: adding to it copies the newest block and shares the rest.
type usedKeys struct {
	newest  []usedKey
	earlier *usedKeys
}

func (keys usedKeys) with(key usedKey) usedKeys {
	if len(keys.newest) == keysPerBlock {
		return usedKeys{newest: []usedKey{key}, earlier: new(keys)}
	}
	keys.newest = append(append(make([]usedKey, 0, len(keys.newest)+1), keys.newest...), key)
	return keys
}

func (keys *usedKeys) find(key digest) *usedKey {
	for ; keys != nil; keys = keys.earlier {
		for i := range keys.newest {
			if keys.newest[i].key == key {
				return &keys.newest[i]
			}
		}
	}
	return nil
}

package store

import "testing"

func TestEveryVersionOfTheKeysHoldsExactlyItsOwn(t *testing.T) {
	const count = 3*keysPerBlock + 1
	versions := []usedKeys{{}}
	for i := range count {
		versions = append(versions, versions[i].with(usedKey{fingerprint{key: digest{byte(i)}}, i}))
		versions[i].with(usedKey{fingerprint{key: digest{0xff}}, -1}) // a rival that lost
	}
	for size, keys := range versions {
		for i := range count {
			if found := keys.find(digest{byte(i)}); (found != nil) != (i < size) || found != nil && found.version != i {
				t.Errorf("among the first %d keys, key %d is %v", size, i, found)
			}
		}
	}
}

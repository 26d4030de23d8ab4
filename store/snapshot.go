package store

import (
	"slices"

	"github.com/maypok86/otter/v2"

	"github.com/dicecup/dicecup/game"
)

// The cache holds about 50,000 short games.
const (
	gameCacheBytes = 128 << 20
	snapshotBytes  = 2048
	usedKeyBytes   = 48
)

// snapshot is a game at one version. It is shared, so it never changes.
type snapshot struct {
	id       id
	state    game.State
	seed     game.Seed
	joinCode string
	members  []member // everyone seated or invited
	revision int      // the game's revision when members were read
	keys     usedKeys
}

func (g *snapshot) member(playerID string) member {
	for _, m := range g.members {
		if m.ID == playerID {
			return m
		}
	}
	return member{Player: Player{ID: playerID}}
}

// everyone lists the seated, then the invited.
func (g *snapshot) everyone() []string {
	return slices.Concat(g.state.Players(), g.state.Invited())
}

func (g *snapshot) isSeated(playerID string) bool {
	_, seated := g.state.Seat(playerID)
	return seated
}

func (g *snapshot) isVisibleTo(playerID string) bool {
	return g.state.Settings().Visibility == game.Public || g.isSeated(playerID) || slices.Contains(g.state.Invited(), playerID)
}

func (g *snapshot) isNewerThan(other *snapshot) bool {
	mine, theirs := g.state.Version(), other.state.Version()
	return mine > theirs || mine == theirs && g.revision > other.revision
}

func newGameCache() *otter.Cache[id, *snapshot] {
	return otter.Must(&otter.Options[id, *snapshot]{
		MaximumWeight: gameCacheBytes,
		Weigher: func(_ id, g *snapshot) uint32 {
			return uint32(snapshotBytes + usedKeyBytes*min(g.state.Version(), 1<<20))
		},
	})
}

// cached returns the newest snapshot at hand, which for an unknown game is the one before its first event.
func (s *Store) cached(gameID id) *snapshot {
	if g, ok := s.games.GetIfPresent(gameID); ok {
		return g
	}
	return &snapshot{id: gameID}
}

// remember caches a snapshot of committed events, unless a newer one is there.
func (s *Store) remember(g *snapshot) {
	s.games.Compute(g.id, func(old *snapshot, found bool) (*snapshot, otter.ComputeOp) {
		if found && !g.isNewerThan(old) {
			return old, otter.CancelOp
		}
		return g, otter.WriteOp
	})
}

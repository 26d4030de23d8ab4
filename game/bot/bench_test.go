package bot

import "testing"

// Easy is the baseline, on the same views: those of a first round between hard bots.
func BenchmarkChoose(b *testing.B) {
	for name, g := range map[string]match{
		"mia":      newMatch(b, "mia", "", 2, 1),
		"chui-niu": newMatch(b, "chui-niu", "", 2, 1),
		"largest":  newMatch(b, "perudo", `{"dice": 10}`, 10, 1),
	} {
		var turns []match
		for random := seeded(1); g.view().Round == 1; g = g.play(g.choose(Hard, random)) {
			turns = append(turns, g)
		}
		for _, level := range levels {
			b.Run(name+"/"+string(level), func(b *testing.B) {
				for i, random := 0, seeded(1); b.Loop(); i++ {
					turns[i%len(turns)].choose(level, random)
				}
			})
		}
	}
}

//go:build race

package game_test

// raceSlowdown divides the number of random games, which the race detector makes
// about ten times slower.
const raceSlowdown = 8

//go:build !race

package game_test

const raceSlowdown = 1

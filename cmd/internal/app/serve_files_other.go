//go:build !unix

package app

import "math"

func openFileLimit() int { return math.MaxInt32 }

// Dicecup is a server for bluffing-dice games.
package main

import (
	"os"

	"github.com/dicecup/dicecup/cmd/internal/app"
)

func main() {
	os.Exit(app.Main(os.Args[1:]))
}

package boardspeed

import (
	"fmt"
	"io"
	"text/tabwriter"
	"time"
)

const (
	maxGrowth  = 3  // the large board's median over the small one's
	minSpeedUp = 20 // counting's median over around's
)

// Comparison is two medians that were measured in turn.
type Comparison struct {
	Name    string
	Medians [2]time.Duration
}

func (c Comparison) ratio() float64 {
	return float64(c.Medians[1]) / float64(c.Medians[0])
}

// Report holds the figures of one run. Its pairs are small, then large.
type Report struct {
	Method
	Players  [2]int
	Memory   [2]uint64
	Growth   []Comparison
	Counting []Comparison // around, then count(*), both on the large board
}

// Print writes the report as tables, and returns how many targets were missed.
func (r Report) Print(out io.Writer) (missed int, err error) {
	w := tabwriter.NewWriter(out, 0, 0, 3, ' ', 0)
	row := func(c Comparison, met bool) {
		verdict := "met"
		if !met {
			verdict = "MISSED"
			missed++
		}
		fmt.Fprintf(w, "%s\t%.2f ms\t%.2f ms\t%.2f\t%s\n",
			c.Name, c.Medians[0].Seconds()*1000, c.Medians[1].Seconds()*1000, c.ratio(), verdict)
	}

	fmt.Fprintf(w, "Medians of %d requests over HTTP, about %d subjects in turn.\n\n", r.Samples, r.Subjects)
	fmt.Fprintf(w, "request\t%d players\t%d players\tratio\tat most %d\n", r.Players[0], r.Players[1], maxGrowth)
	for _, c := range r.Growth {
		row(c, c.ratio() <= maxGrowth)
	}
	const mebibyte = 1 << 20
	fmt.Fprintf(w, "the server's resident memory\t%d MiB\t%d MiB\t%.2f\n",
		r.Memory[0]/mebibyte, r.Memory[1]/mebibyte, float64(r.Memory[1])/float64(r.Memory[0]))

	fmt.Fprintf(w, "\nboard of %d\taround\tcount(*) in SQL\tratio\tat least %d\n", r.Players[1], minSpeedUp)
	for _, c := range r.Counting {
		row(c, c.ratio() >= minSpeedUp)
	}
	return missed, w.Flush()
}

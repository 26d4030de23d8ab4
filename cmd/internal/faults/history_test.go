//go:build unix

package faults

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/anishathalye/porcupine"

	"github.com/dicecup/dicecup/cmd/internal/record"
)

type outcome int

const (
	read    outcome = iota
	applied         // a join or a move
	stale           // refused because the game was not at the version wanted
	refused         // by the rules, which says nothing about the version
)

// operation is a request, from its first attempt to its final answer.
type operation struct {
	outcome    outcome
	wanted     int    // the version that a move named, or 0
	version    int    // in the answer
	entropy    string // marks a move or a join in the record
	start, end int64
}

// history is what clients saw of one game, and what the server says of it at the end.
type history struct {
	id         string
	created    int // the version at first
	operations []operation
	record     []byte
	timesRated int
}

func (h history) check() error {
	var faults []error
	if _, err := record.Check(bytes.NewReader(h.record)); err != nil {
		faults = append(faults, fmt.Errorf("the record does not verify: %w", err))
	}
	if h.timesRated != 1 {
		faults = append(faults, fmt.Errorf("it was rated %d times", h.timesRated))
	}
	return errors.Join(append(faults, h.checkEachMoveOnce(), h.checkLinearizable())...)
}

func (h history) checkEachMoveOnce() error {
	var stored struct {
		Events []struct {
			Seq     int
			Entropy string
		}
	}
	if err := json.Unmarshal(h.record, &stored); err != nil {
		return err
	}
	places := map[string][]int{}
	for _, event := range stored.Events {
		places[event.Entropy] = append(places[event.Entropy], event.Seq)
	}
	delete(places, "")
	for _, op := range h.operations {
		if op.outcome != applied {
			continue
		}
		at := places[op.entropy]
		if len(at) != 1 {
			return fmt.Errorf("the move acknowledged at version %d is there %d times", op.version, len(at))
		}
		if at[0] > op.version || op.wanted != 0 && at[0] != op.wanted+1 {
			return fmt.Errorf("the move acknowledged at version %d is misplaced at %d", op.version, at[0])
		}
		delete(places, op.entropy)
	}
	if len(places) > 0 {
		return fmt.Errorf("moves are there that were never acknowledged: %v", places)
	}
	return nil
}

// checkLinearizable treats the game as a register that holds its version.
func (h history) checkLinearizable() error {
	model := porcupine.Model{
		Init: func() any { return h.created },
		Step: func(state, input, _ any) (bool, any) {
			version := state.(int)
			switch op := input.(operation); op.outcome {
			case read:
				return op.version == version, version
			case applied:
				return op.version > version && (op.wanted == 0 || op.wanted == version), op.version
			case stale:
				return op.wanted != version, version
			default:
				return true, version
			}
		},
	}
	var calls []porcupine.Operation
	for _, op := range h.operations {
		calls = append(calls, porcupine.Operation{Input: op, Call: op.start, Return: op.end})
	}
	if result := porcupine.CheckOperationsTimeout(model, calls, patience); result != porcupine.Ok {
		return fmt.Errorf("the history is not linearizable (%s): %+v", result, h.operations)
	}
	return nil
}

// testTheChecks spoils a history that has passed, in each way that a server could fail.
func testTheChecks(t *testing.T, sound history) {
	var moves []int
	var end int64
	for i, op := range sound.operations {
		if end = max(end, op.end); op.outcome == applied {
			moves = append(moves, i)
		}
	}
	first, last := sound.operations[moves[0]], sound.operations[moves[len(moves)-1]]
	add := func(op operation) func(*history) {
		op.start, op.end = end+1, end+2
		return func(h *history) { h.operations = append(h.operations, op) }
	}
	rewrite := func(from, to string) func(*history) {
		return func(h *history) { h.record = bytes.Replace(h.record, []byte(from), []byte(to), 1) }
	}
	for name, c := range map[string]struct {
		spoil func(*history)
		says  string
	}{
		"a lost move":            {add(operation{outcome: applied, version: 9999, entropy: "lost"}), "is there 0 times"},
		"a doubled move":         {rewrite(last.entropy, first.entropy), "is there 2 times"},
		"a misplaced move":       {func(h *history) { h.operations[moves[0]].wanted = 9999 }, "misplaced"},
		"a refused move applied": {func(h *history) { h.operations[moves[0]].outcome = refused }, "never acknowledged"},
		"a stale read":           {add(operation{outcome: read, version: sound.created}), "not linearizable"},
		"changed dice":           {rewrite(first.entropy, "other entropy"), "does not verify"},
		"no rating":              {func(h *history) { h.timesRated = 0 }, "rated 0 times"},
		"two ratings":            {func(h *history) { h.timesRated = 2 }, "rated 2 times"},
	} {
		spoilt := sound
		spoilt.operations = slices.Clone(sound.operations)
		c.spoil(&spoilt)
		if err := spoilt.check(); err == nil || !strings.Contains(err.Error(), c.says) {
			t.Errorf("%s was not found: %v", name, err)
		}
	}
}

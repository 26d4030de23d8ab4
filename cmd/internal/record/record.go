// Package record checks the record of a finished game, and tells the game in words.
package record

import (
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"strconv"

	"github.com/dicecup/dicecup/game"
)

const (
	newestFormat = 1
	// maxItems bounds the events and the players. The rules allow some 200
	// rounds of some hundreds of bids each.
	maxItems = 500_000
)

// Record is a game that has passed Check.
type Record struct {
	id     string
	names  map[string]string // by player id
	events []game.Event
}

// Check reads a record and verifies it. If an event is at fault, the error holds
// a *game.VerifyError for the first. Errors may quote the input: see Printable.
func Check(source io.Reader) (*Record, error) {
	document, err := readDocument(source)
	if err != nil {
		return nil, err
	}
	fields, err := rawFields(document)
	if err != nil {
		return nil, fmt.Errorf("this is not a game's record: %w", err)
	}
	if err := checkFormat(document, fields); err != nil {
		return nil, err
	}
	r := &Record{names: map[string]string{}}
	if json.Unmarshal(fields["id"], &r.id) != nil || r.id == "" {
		return nil, errors.New("the record's id is missing or is not text")
	}
	if err := eachItem("players", fields["players"], r.addPlayer); err != nil {
		return nil, err
	}
	if err := r.checkEvents(fields["events"]); err != nil {
		return nil, err
	}
	if err := r.checkPlayersListed(); err != nil {
		return nil, err
	}
	return r, nil
}

func checkFormat(document []byte, fields map[string]json.RawMessage) error {
	written, present := fields["format"]
	if !present {
		if detail := ProblemDetail(document); detail != "" {
			return errors.New("this is not a record but a server's refusal: " + detail)
		}
		return errors.New("this is not a game's record, since it has no format: a server gives one at /v1/games/ID/record")
	}
	switch format, err := strconv.Atoi(string(plainNumber(json.Number(written)))); {
	case err != nil || format < 1:
		return fmt.Errorf("the record's format is %.40s, and should be a number such as %d", written, newestFormat)
	case format > newestFormat:
		return fmt.Errorf("the record has format %d, and this version of dicecup reads up to %d: upgrade it", format, newestFormat)
	}
	return nil
}

// ProblemDetail returns the explanation in an RFC 9457 problem, or "" for anything else.
func ProblemDetail(body []byte) string {
	var problem struct {
		Detail string `json:"detail"`
	}
	_ = json.Unmarshal(body, &problem) // anything else leaves it empty
	return fmt.Sprintf("%.500s", problem.Detail)
}

type player struct {
	ID   string `json:"id"`
	Name string `json:"name"`
	Bot  bool   `json:"bot"`
}

func (r *Record) addPlayer(item []byte) error {
	p, err := decodeWhole[player](item)
	if _, listed := r.names[p.ID]; err == nil && listed {
		err = errors.New("this id is listed twice")
	}
	if err != nil {
		return fmt.Errorf("player %d of the record's list: %w", len(r.names)+1, err)
	}
	r.names[p.ID] = p.Name
	return nil
}

// checkEvents reads on past a malformed event, since an earlier one may be wrong
// too, and only the seed in the last can show that.
func (r *Record) checkEvents(list []byte) error {
	var first *game.VerifyError
	err := eachItem("events", list, func(item []byte) error {
		event, err := decodeWhole[game.Event](item)
		if err != nil {
			if first == nil {
				first = &game.VerifyError{Seq: len(r.events) + 1, Reason: err.Error()}
			}
			if _, hasSeed := event.Fact.(game.GameFinished); !hasSeed {
				event = game.Event{} // so that the events around it are not judged by it
			}
		}
		r.events = append(r.events, event)
		return nil
	})
	if err != nil {
		return err
	}
	if err := game.Verify(r.events); err != nil {
		wrong, ok := errors.AsType[*game.VerifyError](err)
		if !ok {
			return err
		}
		if first == nil || wrong.Seq < first.Seq {
			first = wrong
		}
	}
	if first != nil {
		return fmt.Errorf("the record does not hold: %w", first)
	}
	return nil
}

func (r *Record) checkPlayersListed() error {
	for _, event := range r.events {
		playerID, enters := entrant(event)
		if _, listed := r.names[playerID]; enters && !listed {
			reason := fmt.Sprintf("the player %.64q is not among the record's players", playerID)
			return fmt.Errorf("the record does not hold: %w", &game.VerifyError{Seq: event.Seq, Reason: reason})
		}
	}
	return nil
}

// entrant returns the player whom an event seats or invites.
func entrant(event game.Event) (playerID string, ok bool) {
	switch fact := event.Fact.(type) {
	case game.PlayerJoined:
		return fact.PlayerID, true
	case game.PlayerInvited:
		return fact.PlayerID, true
	}
	return "", false
}

package game

import (
	"errors"
	"time"
)

// Input is all that a decision takes from the outside world.
type Input struct {
	// At becomes the time of every new event.
	At time.Time
	// Seed must be the same for every command of a game.
	Seed Seed
	// Entropy is the player's own contribution to the dice, or empty.
	Entropy string
}

// Command is a request to change a game: [Create], [Join], [Leave], [Start],
// [Cancel], [Play] or [TimeOut].
type Command interface {
	decide(d *decision) error
}

var (
	errNoCommand = errors.New("game: the command is nil")
	errNoGame    = errors.New("game: the first command must be Create")
	errExists    = errors.New("game: Create needs the zero State")
	errWrongSeed = errors.New("game: Input.Seed is not the seed that this game committed to")
)

// Decide returns the events that a command causes, which may be none. It changes
// nothing: pass each event to [Evolve] for the next state.
//
// What the rules do not allow is a [*Refusal]. Any other error is a mistake in the
// calling program, such as another game's seed.
func Decide(s State, command Command, in Input) ([]Event, error) {
	if command == nil {
		return nil, errNoCommand
	}
	if in.Entropy != "" {
		if err := ValidateEntropy(in.Entropy); err != nil {
			return nil, err
		}
	}
	if _, creates := command.(Create); !creates && s.setup == nil {
		return nil, errNoGame
	}
	d := decision{
		drawer:  drawer{stream: s.stream.mix(in.Entropy), seed: in.Seed},
		state:   s,
		at:      in.At.UTC(),
		entropy: in.Entropy,
	}
	if err := command.decide(&d); err != nil {
		return nil, err
	}
	// A wrong seed would write a history that can never be verified.
	usedSeed := d.mac != nil || d.state.finish != s.finish
	if usedSeed && commitmentTo(in.Seed) != d.state.setup.Commitment {
		return nil, errWrongSeed
	}
	return d.events, nil
}

// decision gathers the events of one command. Its state follows them, so each
// step sees the effect of those before it.
type decision struct {
	drawer
	state   State
	at      time.Time
	entropy string
	events  []Event
}

func (d *decision) emit(fact Fact) {
	event := Event{Seq: d.state.version + 1, At: d.at, Entropy: d.entropy, Fact: fact}
	d.entropy = ""
	d.events = append(d.events, event)
	d.state = Evolve(d.state, event)
}

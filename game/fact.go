package game

// Fact is what an [Event] records. It is one of this package's event structs, as
// a value: switch on its type.
type Fact interface {
	eventType() string
	// apply may write to the state's seats, and to nothing else that it shares.
	apply(State) State
}

// GameCreated is the first event of every game.
type GameCreated struct {
	Settings Settings
	// Commitment is the SHA-256 of the seed, in hex.
	Commitment string
}

// PlayerJoined seats a player after those already seated.
type PlayerJoined struct {
	PlayerID string `json:"player_id"`
	Seat     int    `json:"seat"`
}

// PlayerLeft frees a seat. Those after it move up by one.
type PlayerLeft struct {
	PlayerID string `json:"player_id"`
	Seat     int    `json:"seat"`
}

// PlayerInvited holds a seat for a player.
type PlayerInvited struct {
	PlayerID string `json:"player_id"`
}

// InvitationDeclined frees the seat that was held for a player.
type InvitationDeclined struct {
	PlayerID string `json:"player_id"`
}

// GameStarted fixes the seats and ends the open invitations.
type GameStarted struct{}

// CancelReason says why a game was cancelled.
type CancelReason string

// The reasons for cancelling a game.
const (
	CancelLeft     CancelReason = "left"
	CancelExpired  CancelReason = "expired"
	CancelOperator CancelReason = "operator"
)

// GameCancelled ends a game without a result. Its dice and seed stay secret.
type GameCancelled struct {
	Reason CancelReason `json:"reason"`
}

// RoundStarted gives the turn to the round's opener. Rounds count from 1.
type RoundStarted struct {
	Round    int  `json:"round"`
	Seat     int  `json:"seat"`
	Palifico bool `json:"palifico,omitempty"`
}

// DiceRolled is the only fact with a secret in it: see [State.Redact].
type DiceRolled struct {
	Seat int `json:"seat"`
	// Looked is false for a blind roll in Mia.
	Looked bool `json:"looked"`
	// Dice are in the order drawn, and nil once redacted.
	Dice []int `json:"dice"`
	// Rerolls is how many straights were thrown away before Dice. It lets a replay
	// count the draws without making them.
	Rerolls int `json:"rerolls,omitempty"`
}

// How says what a Mia player did before claiming.
type How string

// The ways to come to a claim in Mia.
const (
	HowLooked How = "looked"
	HowBlind  How = "blind"
	HowPassed How = "passed"
)

// Claim is a bid, with Count and Face, or a claim in Mia, with Value and How.
type Claim struct {
	Seat  int `json:"seat"`
	Count int `json:"count,omitempty"`
	Face  int `json:"face,omitempty"`
	// Zhai is nil except in Chui Niu.
	Zhai *bool `json:"zhai,omitempty"`
	// Value has the higher die first.
	Value int `json:"value,omitempty"`
	How   How `json:"how,omitempty"`
}

// Claimed records a claim, and gives the turn to the next seat that is in.
type Claimed Claim

// Challenged records that a seat doubted the last claim. A [Showdown] follows.
type Challenged struct {
	Seat int `json:"seat"`
}

// GaveUp records that a seat yielded to a claim of Mia. A [Showdown] follows.
type GaveUp struct {
	Seat int `json:"seat"`
}

// CalledExact records that a seat called the last bid exact. A [Showdown] follows.
type CalledExact struct {
	Seat int `json:"seat"`
}

// ShowdownKind names the move that ended a round.
type ShowdownKind string

// The moves that end a round.
const (
	ShowdownChallenge ShowdownKind = "challenge"
	ShowdownGiveUp    ShowdownKind = "give_up"
	ShowdownExact     ShowdownKind = "exact"
)

// Showdown tells everyone how a round ended. After giving up, Hands is empty and
// Value and Held are nil.
type Showdown struct {
	Round  int          `json:"round"`
	Kind   ShowdownKind `json:"kind"`
	Claim  Claim        `json:"claim"`
	Caller int          `json:"caller"`
	// Hands has every cup in play. In Mia that is one, under the seat that rolled it.
	Hands []Hand `json:"hands"`
	// Total is what the dice came to for a bid, and nil in Mia.
	Total *int `json:"total,omitempty"`
	// Value is what Mia's cup held, and nil in the bidding games.
	Value *int `json:"value,omitempty"`
	// Held says that the claim was true. It does not say that a bid was exact.
	Held    *bool    `json:"held"`
	Changes []Change `json:"changes"`
}

// Hand is a cup lifted in a showdown.
type Hand struct {
	Seat int   `json:"seat"`
	Dice []int `json:"dice"`
}

// Change is the lives that a seat really lost or won.
type Change struct {
	Seat  int `json:"seat"`
	Delta int `json:"delta"`
}

// OutReason says how a player went out.
type OutReason string

// The ways to go out.
const (
	OutLost     OutReason = "lost"
	OutResigned OutReason = "resigned"
	OutTimedOut OutReason = "timed_out"
)

// PlayerOut leaves a seat with no lives.
type PlayerOut struct {
	Seat   int       `json:"seat"`
	Reason OutReason `json:"reason"`
}

// GameFinished is the last event of a game with a result.
type GameFinished struct {
	// Places are by seat.
	Places []int `json:"places"`
	// Seed is in hex.
	Seed string `json:"seed"`
}

func (GameCreated) eventType() string        { return "game_created" }
func (PlayerJoined) eventType() string       { return "player_joined" }
func (PlayerLeft) eventType() string         { return "player_left" }
func (PlayerInvited) eventType() string      { return "player_invited" }
func (InvitationDeclined) eventType() string { return "invitation_declined" }
func (GameStarted) eventType() string        { return "game_started" }
func (GameCancelled) eventType() string      { return "game_cancelled" }
func (RoundStarted) eventType() string       { return "round_started" }
func (DiceRolled) eventType() string         { return "dice_rolled" }
func (Claimed) eventType() string            { return "claimed" }
func (Challenged) eventType() string         { return "challenged" }
func (GaveUp) eventType() string             { return "gave_up" }
func (CalledExact) eventType() string        { return "called_exact" }
func (Showdown) eventType() string           { return "showdown" }
func (PlayerOut) eventType() string          { return "player_out" }
func (GameFinished) eventType() string       { return "game_finished" }

// Package game holds the rules of four bluffing-dice games: Mia, Liar's Dice,
// Chui Niu and Perudo. It does no I/O and has no clock or randomness of its own.
//
// A game is its events. [Decide] turns a [Command] into new events or a
// [Refusal], and [Evolve] applies one event to a [State]. Outcomes are written
// into the events, so replaying them needs neither the seed nor a second
// judgement. [Verify] makes that second judgement, for a game that someone
// else ran.
//
// Events from Decide hold everyone's dice. Show a player only what
// [State.View] and [State.Redact] return.
//
// A State is immutable and may be shared between goroutines. States, events
// and views share memory, so treat the slices and pointers inside an [Event] or
// a [Claim] as read-only.
package game

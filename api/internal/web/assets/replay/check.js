// Draws a finished game's dice again from its seed and entropy, and compares
// them with the record. The moves and their results are for `dicecup verify`.

import { isStraight } from '../table/reading.js';
import { fromHex, hmac, sha256, toHex } from './sha256.js';

const MOST_REROLLS = 100;

class Mismatch extends Error {}

function insist(holds, complaint) {
  if (!holds) throw new Mismatch(complaint);
}

function createDrawer(seed) {
  let pool = new Uint8Array(32);
  let drawn = 0n;
  const draw = (outcomes) => {
    const counter = new Uint8Array(8);
    new DataView(counter.buffer).setBigUint64(0, drawn++);
    return Number(new DataView(hmac(seed, pool, counter).buffer).getBigUint64(0) % BigInt(outcomes));
  };
  return {
    draw,
    roll: (count) => Array.from({ length: count }, () => draw(6) + 1),
    mix(entropy) {
      pool = sha256(pool, new TextEncoder().encode(entropy));
    },
  };
}

function checkRoll({ seq, dice, rerolls = 0 }, drawer, rules) {
  insist(dice?.length, `event ${seq} does not show its dice`);
  // The rerolls are worked out, not believed: a server that could name their number could pick its roll.
  let rolled = drawer.roll(dice.length);
  let thrownAway = 0;
  for (; rules.straights === 'reroll' && isStraight(rolled) && thrownAway < MOST_REROLLS; thrownAway++) rolled = drawer.roll(dice.length);
  insist(String(rolled) === String(dice), `event ${seq} shows ${dice.join(' ')}, but the seed gives ${rolled.join(' ')}`);
  insist(thrownAway === rerolls, `event ${seq} counts ${rerolls} rerolls, but the seed gives ${thrownAway}`);
}

function checkDraws(events, seed) {
  const drawer = createDrawer(seed);
  const cups = new Map();
  let seats = 0;
  let opened = false;
  for (const event of events) {
    if (event.entropy) drawer.mix(event.entropy);
    if (event.type === 'player_joined') seats++;
    if (event.type === 'player_left') seats--;
    if (event.type === 'round_started' && !opened) {
      insist(seats > 0 && drawer.draw(seats) === event.seat, 'the seed picks another player to open the game');
      opened = true;
    }
    if (event.type === 'dice_rolled') {
      checkRoll(event, drawer, events[0].rules);
      cups.set(event.seat, String(event.dice));
    }
    if (event.type === 'showdown') {
      insist(event.hands.every(({ seat, dice }) => cups.get(seat) === String(dice)), `event ${event.seq} reveals dice that were not rolled`);
    }
  }
}

/**
 * Returns {fault} for a record that is wrong, and otherwise what was checked.
 * `notes` are what this browser saw and sent while the game was played.
 */
export function checkDice({ format, events }, notes) {
  const { commitment } = events[0];
  const seed = events.find((event) => event.type === 'game_finished')?.seed;
  const recorded = new Set(events.map((event) => event.entropy));
  try {
    insist(format === 1, `this page cannot read a record of format ${format}`);
    insist(/^[0-9a-f]{64}$/.test(seed), 'the record reveals no seed');
    insist(toHex(sha256(fromHex(seed))) === commitment, 'the seed does not match the commitment');
    insist((notes.commitment ?? commitment) === commitment, 'the commitment is not the one that this browser saw during the game');
    insist(notes.entropy.every(({ text, owed }) => !owed || recorded.has(text)), 'entropy that this browser sent with a move is missing');
    checkDraws(events, fromHex(seed));
  } catch (error) {
    if (!(error instanceof Mismatch)) throw error;
    return { commitment, seed, fault: error.message };
  }
  return {
    commitment,
    seed,
    dice: events.reduce((sum, event) => sum + (event.type === 'dice_rolled' ? event.dice.length : 0), 0),
    sawCommitment: Boolean(notes.commitment),
    ownEntropy: notes.entropy.filter(({ text }) => recorded.has(text)).length,
  };
}

// Draws the table, for a game in play and for a replay. A scene is
//   {seats, turnSeat, claims, hands: Map(seat → dice), palifico, rolling,
//    showdown?, verdict?: the last claim judged, caption?: words for the middle}

import { h } from '../ui/dom.js';
import { avatar, claimPicture, cup, die, hearts, picture, playerLink } from '../ui/pieces.js';
import { humane, ordinal, plural } from '../ui/words.js';
import { claimVerb, consequences, finding, livesAreDice, who } from './narration.js';
import { bidTotal, countingDice } from './reading.js';

const EARLIER_CLAIMS = 4;
const CALLS = { challenge: ' called liar on', exact: ' called exact on', give_up: ' gave up against' };

/** Returns a function that marks a cup's counting dice, if doing so agrees with the total shown. */
function marker(game, scene) {
  const bid = scene.showdown?.claim ?? scene.claims.at(-1);
  const { total } = scene.showdown ?? scene.verdict ?? {};
  if (typeof total !== 'number') return null;
  // A showdown does not say whether its round was palifico, but its total does.
  const palifico = [false, true].find((guess) => bidTotal(game, bid, [...scene.hands.values()], guess) === total);
  return palifico === undefined ? null : (dice) => countingDice(game, bid, dice, palifico);
}

function hand(seat, scene, mark) {
  const dice = scene.hands.get(seat.seat);
  if (dice) {
    const counts = mark?.(dice);
    const look = scene.rolling ? '.hand.rolling' : '.hand';
    return picture(look, `Dice: ${dice.join(', ')}`, dice.map((face, i) => die(face, { counts: counts?.[i], idle: counts && !counts[i] })));
  }
  if (seat.out || scene.showdown) return null;
  if (seat.dice_count === null) return seat.seat === scene.turnSeat && picture('.covered', 'Has the cup', cup());
  const blanks = Array.from({ length: seat.dice_count }, () => die(0));
  return picture('.covered', plural(seat.dice_count, 'hidden die', 'hidden dice'), cup(), h('span.blanks', blanks));
}

function standing(game, seat) {
  if (seat.place) return h('span.place', { class: { first: seat.place === 1 } }, ordinal(seat.place));
  if (seat.out) return h('span.place', seat.out_reason === 'lost' ? 'Out' : humane(seat.out_reason));
  return !livesAreDice(game) && hearts(seat.lives, game.rules.lives);
}

function seatAtTable(game, scene, seat, mark) {
  const onTurn = seat.seat === scene.turnSeat;
  const change = scene.showdown?.changes.find((c) => c.seat === seat.seat);
  return h('li.seat', { class: { 'on-turn': onTurn, out: seat.out && !scene.hands.has(seat.seat) } },
    h('div.plate',
      avatar(seat.player),
      h('span.who', playerLink(seat.player), standing(game, seat)),
      onTurn && h('span.unseen', 'on turn'),
      change && h('span.delta', { class: { gain: change.delta > 0 }, 'aria-hidden': 'true' }, change.delta > 0 ? `+${change.delta}` : `−${-change.delta}`)),
    hand(seat, scene, mark));
}

const stamp = (good, text) => h('p.stamp', { class: { good } }, text);

function showdownStamp({ kind, held, total, claim }) {
  if (kind === 'exact') return stamp(total === claim.count, total === claim.count ? 'Spot on' : 'Not exact');
  return held !== null && stamp(held, held ? 'True' : 'A lie');
}

function showdownMiddle(game, showdown) {
  return [
    h('p.speaker', who(game, showdown.caller), CALLS[showdown.kind] ?? ' ended the round at'),
    h('div.current', claimPicture(showdown.claim), showdownStamp(showdown)),
    h('p.outcome', finding(showdown), ' ', consequences(game, showdown)),
  ];
}

function claimMiddle(game, { claims, verdict }) {
  const last = claims.at(-1);
  const earlier = claims.slice(-1 - EARLIER_CLAIMS, -1);
  return [
    h('p.speaker', who(game, last.seat), ` ${claimVerb(last)}`),
    h('div.current', claimPicture(last), verdict && stamp(verdict.held, verdict.held ? 'True' : 'Bluff')),
    verdict && h('p.outcome', finding(verdict)),
    !verdict && earlier.length > 0 && h('ol.earlier', { 'aria-label': 'Earlier claims' }, earlier.map((claim) => h('li', claimPicture(claim)))),
  ];
}

function middle(game, scene) {
  if (scene.showdown) return showdownMiddle(game, scene.showdown);
  if (scene.caption) return h('p.caption', scene.caption);
  if (scene.claims.length) return claimMiddle(game, scene);
  return h('p.caption', who(game, scene.turnSeat), scene.turnSeat === game.you?.seat ? ' open the round' : ' opens the round');
}

export function felt(game, scene) {
  const mark = marker(game, scene);
  const near = game.you?.seat ?? 0;
  // Play goes from the near seat to the first one across the table.
  const across = [...scene.seats.slice(near + 1), ...scene.seats.slice(0, near)];
  const inPlay = scene.turnSeat === undefined ? 0 : scene.seats.reduce((sum, seat) => sum + seat.dice_count, 0);
  return [
    h('ul.across', { 'aria-label': 'Across the table', class: { crowded: across.length > 2 } }, across.map((seat) => seatAtTable(game, scene, seat, mark))),
    h('div.middle',
      middle(game, scene),
      inPlay > 0 && h('p.in-play', `${plural(inPlay, 'die', 'dice')} in play`, scene.palifico && h('b', ' · Palifico: nothing is wild'))),
    h('ul.near', { 'aria-label': game.you ? 'Your seat' : 'The near seat' }, seatAtTable(game, scene, scene.seats[near], mark)),
  ];
}

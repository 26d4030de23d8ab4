// Events as sentences. The past tense serves "You" and a name alike.

import { h } from '../ui/dom.js';
import { nameOf } from '../ui/pieces.js';
import { claimText, plural, valueText } from '../ui/words.js';

const CLAIM_VERBS = { looked: 'announced', blind: 'rolled blind and announced', passed: 'passed the cup on as' };
const OUT_REASONS = { resigned: 'resigned', timed_out: 'ran out of time' };

export const livesAreDice = ({ rules }) => rules.lose_dice || !('lives' in rules);

export const who = (game, seat) => (seat === game.you?.seat ? 'You' : nameOf(game.seats[seat].player));

export const claimVerb = (claim) => (claim.value ? CLAIM_VERBS[claim.how] ?? 'announced' : 'bid');

/** What the cups held, for a showdown or for a claim in a replay. */
export function finding({ total, value }) {
  if (typeof total === 'number') return `The table had ${total || 'none'}.`;
  return value ? `The cup held ${valueText(value)}.` : 'The cup stayed down.';
}

export function consequences(game, { changes }) {
  const unit = livesAreDice(game) ? ['die', 'dice'] : ['life', 'lives'];
  return changes.map(({ seat, delta }) => [who(game, seat), ` ${delta < 0 ? 'lost' : 'won back'} ${plural(Math.abs(delta), ...unit)}. `]);
}

export function winners(game) {
  const first = game.seats.filter((seat) => seat.place === 1);
  return [first.map(({ seat }, i) => [i > 0 && ' and ', who(game, seat)]), ' won'];
}

const SENTENCES = {
  round_started: (e) => `Round ${e.round}${e.palifico ? ', palifico' : ''} `,
  dice_rolled: (e, game) => e.looked && game.seats[e.seat].dice_count === null && [who(game, e.seat), ' rolled and looked. '],
  claimed: (e, game) => [who(game, e.seat), ` ${claimVerb(e)} `, h('b', claimText(e)), '. '],
  challenged: (e, game) => [who(game, e.seat), ' called ', h('b', 'liar'), '. '],
  gave_up: (e, game) => [who(game, e.seat), ' gave up. '],
  called_exact: (e, game) => [who(game, e.seat), ' called it ', h('b', 'exact'), '. '],
  showdown: (e, game) => [finding(e), ' ', consequences(game, e)],
  player_out: (e, game) => [who(game, e.seat), ` ${OUT_REASONS[e.reason] ?? 'went out'}. `],
  game_finished: (e, game) => [winners(game), '. '],
  game_cancelled: () => 'The game was cancelled. ',
};

/** The sentence for an event, or nothing for one that is dull or unknown. */
export const narrate = (event, game) => SENTENCES[event.type]?.(event, game);

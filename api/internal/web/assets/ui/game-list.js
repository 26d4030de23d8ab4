// A game as a row in a list.

import { me } from '../api/session.js';
import { emblem, rulesetName } from './catalog.js';
import { h } from './dom.js';
import { nameOf } from './pieces.js';
import { ordinal } from './words.js';

/** `viewerId` is the player who is left out of the names. `actions` are buttons beside the link. */
export function gameRow(game, { detail, aside, actions, href = `#/game/${game.id}`, viewerId = me()?.id }) {
  const others = game.seats.map((seat) => seat.player).filter((player) => player.id !== viewerId);
  const names = others.map((player, i) => [i > 0 && ', ', nameOf(player)]);
  return h('li.game-row',
    h('a', { href, 'data-key': game.id },
      emblem(game.ruleset),
      h('span.summary', h('strong', others.length ? names : 'No opponent yet'), h('small', rulesetName(game.ruleset), detail && [' · ', detail])),
      aside),
    actions && h('div.actions', actions));
}

export function placeBadge(game, place) {
  const lost = game.seats.length === 2 ? 'Lost' : ordinal(place);
  return h('span.badge', { class: { good: place === 1 } }, place === 1 ? 'Won' : lost);
}

export const gameList = (title, rows, look = '') => rows.length > 0 && h(`section.games${look}`, h('h2', title), h('ul.rows', rows));

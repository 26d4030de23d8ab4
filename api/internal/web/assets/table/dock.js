// The panel under the table: whose turn it is, and what the player can do.

import { rematch } from '../api/client.js';
import { h } from '../ui/dom.js';
import { button } from '../ui/forms.js';
import { countdown, nameOf } from '../ui/pieces.js';
import { moveControls } from './controls.js';
import { winners } from './narration.js';

export const isMyTurn = (view) => Boolean(view.you) && view.turn?.seat === view.you.seat;

function turnLine(view, sending) {
  const waiting = ['Waiting for ', nameOf(view.seats[view.turn.seat].player)];
  const words = isMyTurn(view) ? 'Your turn' : waiting;
  return h('div.turn-line', h('h2', sending ? 'Sending your move…' : words), countdown(view.turn.deadline));
}

export function activeDock(view, { revealing, sending, play, carryOn }) {
  const line = turnLine(view, sending);
  if (revealing) return [line, button('Next round', carryOn, { look: '.primary', 'data-move': 'next' })];
  if (isMyTurn(view)) return [line, h('fieldset.stack', { disabled: sending, 'aria-label': 'Your move' }, moveControls(view, play))];
  if (!view.you) return [line, h('small', 'You are watching.')];
  return [line, h('small', view.seats[view.you.seat].out ? 'You are out, but you can watch to the end.' : 'You can leave and come back: the game stays on your list.')];
}

export function finishedDock(view, page) {
  const won = view.seats[view.you?.seat]?.place === 1;
  const again = async () => page.go(`#/game/${(await rematch(view.id)).id}`);
  return [
    h('h2.result', { class: { won } }, winners(view), won && '!'),
    h('div.actions',
      h('a.button', { href: `#/replay/${view.id}`, 'data-key': 'replay' }, 'See every bluff'),
      view.you && button(view.rematch_id ? 'Join the rematch' : 'Rematch', again, { look: '.primary', 'data-key': 'rematch' })),
  ];
}

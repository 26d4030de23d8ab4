// A game that has not started.

import * as api from '../api/client.js';
import { me } from '../api/session.js';
import { emblem, rulesetName, settingsTags } from '../ui/catalog.js';
import { h } from '../ui/dom.js';
import { ask, button } from '../ui/forms.js';
import { avatar, playerLink } from '../ui/pieces.js';
import { sharePanel } from '../ui/share.js';
import { day, plural } from '../ui/words.js';

/** Who is at a waiting game, from its view or its summary. */
export function waitingTable(game, heading) {
  const place = (player, role) => h('li', avatar(player), playerLink(player), role && h('small', role));
  const free = game.seat_count - game.seats.length - game.invited.length;
  return h('section.felt.waiting',
    emblem(game.ruleset),
    h('h1', rulesetName(game.ruleset)),
    h('p', heading),
    h('ul.places', { 'aria-label': 'Seats' },
      game.seats.map(({ seat, player }) => place(player, seat === 0 && !game.match && 'host')),
      game.invited.map((player) => place(player, 'invited')),
      Array.from({ length: free }, () => h('li.free', h('span.avatar'), 'Free seat'))),
    settingsTags(game));
}

function seatedPanel(view, page, accept) {
  const isHost = view.you.seat === 0 && !view.match;
  const leave = async () => {
    await api.leave(view.id);
    page.go('#/');
  };
  const cancel = () => ask({ title: 'Call the game off?', body: h('p', 'Its link will stop working.'), action: 'Call it off' }, leave);
  return [
    view.join_code && sharePanel(view.join_code, `${rulesetName(view.ruleset)} on dicecup`),
    view.join_code && h('p.code', 'or tell them the code ', h('b', view.join_code.match(/.{1,4}/g).join('-'))),
    h('small', `The game starts when the table is full. You can leave this page: your seat is kept until ${day(view.expires_at)}.`),
    h('div.actions',
      isHost ? button('Call it off', cancel) : button('Leave', leave),
      isHost && view.seats.length > 1 && button(`Start with ${view.seats.length}`, () => api.start(view.id).then(accept), { look: '.primary' })),
  ];
}

function visitorPanel(view, page) {
  const isInvited = view.invited.some((player) => player.id === me()?.id);
  const join = async () => {
    if (!me()) await api.signUp('');
    await api.join(view.id);
    page.go();
  };
  return h('div.actions',
    isInvited && button('Decline', () => api.leave(view.id).then(() => page.go('#/'))),
    button(isInvited ? 'Accept' : 'Take a seat', join, { look: '.primary' }));
}

export function lobby(view, page, accept) {
  if (view.status === 'cancelled') {
    return h('section.card.narrow.centred', h('h1', 'Called off'), h('p', 'This game was cancelled.'), h('a.button.primary', { href: '#/' }, 'Back to the games'));
  }
  const missing = plural(view.seat_count - view.seats.length, 'more player');
  return h('div.narrow.stack',
    waitingTable(view, view.match ? `Looking for ${missing}…` : `Waiting for ${missing}…`),
    h('section.card.stack', view.you ? seatedPanel(view, page, accept) : visitorPanel(view, page)));
}

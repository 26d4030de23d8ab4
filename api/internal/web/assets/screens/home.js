// Starting a game, and the inbox.

import * as api from '../api/client.js';
import { me } from '../api/session.js';
import { paceSetting, rulesetOrUsual, rulesetPicker } from '../ui/catalog.js';
import { fill, h } from '../ui/dom.js';
import { ask, button, form, inlineField, numbers, select, setting } from '../ui/forms.js';
import { gameList, gameRow, placeBadge } from '../ui/game-list.js';
import { complain } from '../ui/notices.js';
import { countdown, cup, nameOf } from '../ui/pieces.js';
import { day } from '../ui/words.js';

// Only equal wishes are matched, so there are few to choose from.
const MATCH_PACES = [60, 259200];

const seated = (game) => `${game.seats.length} of ${game.seat_count} seated`;

function starter(page) {
  let ruleset = rulesetOrUsual();
  const open = (view) => page.go(`#/game/${view.id}`);
  const playBot = (level) => () => api.createGame({ ruleset: ruleset.id, bots: [level] }).then(open);
  const findMatch = () => ask({
    title: `Find a ${ruleset.name} match`,
    body: [
      h('p', 'A rated game against whoever is nearest to your rating.'),
      setting('Players', select('seat_count', numbers(ruleset.min_seats, ruleset.max_seats))),
      paceSetting(259200, MATCH_PACES),
    ],
    action: 'Find a match',
    look: '.primary',
  }, (wishes) => api.findMatch({ ruleset: ruleset.id, seat_count: Number(wishes.seat_count), turn_seconds: Number(wishes.turn_seconds) }).then(open));

  return h('section.stack',
    h('h2', 'Start a game'),
    rulesetPicker(ruleset.id, (picked) => (ruleset = picked)),
    h('div.starts',
      button('Play an easy bot', playBot('easy'), { look: '.primary' }),
      button('Play a hard bot', playBot('hard'), { look: '.primary' }),
      button('Play with friends', () => page.go(`#/new/${ruleset.id}`)),
      button('Find a match', findMatch)),
    form(({ code }) => page.go(`#/join/${code.replaceAll(/[^a-z0-9]/gi, '')}`),
      inlineField('Got a code?', { name: 'code', required: true, autocomplete: 'off', autocapitalize: 'characters', placeholder: 'K7M4-QX9D' }, 'Join')));
}

function endedRow(game) {
  const place = game.seats[game.your_seat]?.place;
  const aside = place ? placeBadge(game, place) : h('span.badge', game.status === 'cancelled' ? 'Cancelled' : 'Out');
  return gameRow(game, { detail: day(game.updated_at), aside });
}

function invitationRow(game, page) {
  return gameRow(game, {
    detail: game.rematch_of ? 'rematch' : seated(game),
    actions: [
      button('Decline', () => api.leave(game.id), { 'data-key': `decline ${game.id}` }),
      button('Accept', () => api.join(game.id).then(() => page.go(`#/game/${game.id}`)), { look: '.primary', 'data-key': `accept ${game.id}` }),
    ],
  });
}

const activeRow = (game) => gameRow(game, { detail: `round ${game.round}`, aside: countdown(game.turn.deadline) });
const waitingRow = (game) => gameRow(game, { detail: seated(game) });

export async function homeScreen(page) {
  const [urgent, others, open] = [h('div.stack.urgent-games'), h('div.stack'), h('div')];
  const layout = [
    h('h1', 'Hello, ', nameOf(me())),
    h('div.home', urgent, starter(page), h('div.stack.other-games', others, open)),
  ];
  api.openGames(page.signal)
    .then((games) => fill(open, gameList('Open tables', games.filter((game) => game.your_seat === null).map(waitingRow))))
    .catch(complain);

  for await (const inbox of api.followInbox(page.signal)) {
    const isEmpty = Object.values(inbox).every((games) => !games?.length);
    fill(urgent,
      gameList('Your turn', inbox.your_turn.map(activeRow), '.calling'),
      gameList('Invitations', inbox.invitations.map((game) => invitationRow(game, page)), '.calling'));
    fill(others,
      gameList('Their turn', inbox.their_turn.map(activeRow)),
      gameList('Waiting for players', inbox.waiting.map(waitingRow)),
      gameList('Ended', inbox.ended.map(endedRow)),
      isEmpty && h('div.empty', cup(), h('p', 'No games yet. The bots are always ready.')));
    // Shown with the first inbox, so that the buttons do not jump from under a finger.
    if (!urgent.isConnected) page.show('Play', layout);
    const calls = inbox.your_turn.length + inbox.invitations.length;
    page.retitle(calls ? `(${calls}) Play` : 'Play');
  }
}

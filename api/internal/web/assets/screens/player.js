// A profile: ratings, habits and past games.

import * as api from '../api/client.js';
import { me } from '../api/session.js';
import { catalog, rulesetOrUsual } from '../ui/catalog.js';
import { ratingChart } from '../ui/chart.js';
import { h } from '../ui/dom.js';
import { ask, button, field, tabs } from '../ui/forms.js';
import { gameRow, placeBadge } from '../ui/game-list.js';
import { toast } from '../ui/notices.js';
import { avatar, nameOf } from '../ui/pieces.js';
import { day, ordinal, plural } from '../ui/words.js';

const GAMES_A_PAGE = 50;

const share = (part, whole) => (whole ? `${Math.round((100 * part) / whole)}%` : '–');

export const profileHead = (player, detail) => h('header.profile', avatar(player), h('div', h('h1', nameOf(player)), h('small', detail)));

function ratingCard(rating, games, isMe) {
  if (!rating) return h('section.card', h('h2', 'Rating'), h('p', 'No rated game yet.'));
  const rated = games.filter((game) => game.rating_after !== null).reverse();
  return h('section.card.stack',
    h('div.turn-line', h('h2', 'Rating ', h('b', rating.rating)), rating.rank && h('span.badge.good', `${ordinal(rating.rank)} of all time`)),
    rated.length > 0 && ratingChart([rated[0].rating_before, ...rated.map((game) => game.rating_after)]),
    h('small', `Over the latest ${plural(rated.length, 'rated game')}${isMe ? '' : ' that you may see'}.`));
}

function statsCard(stats) {
  const figures = [
    ['Games', stats.games],
    ['Won', share(stats.wins, stats.games)],
    ['Claims that were false', share(stats.false_claims, stats.claims)],
    ['Calls that were right', share(stats.right_challenges, stats.challenges)],
  ];
  return h('dl.figures', figures.map(([label, figure]) => h('div.card', h('dt', label), h('dd', figure))));
}

function history(player, ruleset, firstPage, signal) {
  const row = (game) => {
    const change = game.rating_after - game.rating_before;
    const detail = [day(game.finished_at), game.rating_after !== null && ` · ${change < 0 ? '−' : '+'}${Math.abs(change)}`];
    return gameRow(game, { detail, aside: placeBadge(game, game.place), href: `#/replay/${game.id}`, viewerId: player.id });
  };
  const rows = h('ul.rows', firstPage.items.map(row));
  let cursor = firstPage.next_cursor;
  const more = button('Earlier games', async () => {
    const page = await api.pastGames(player.id, { ruleset, cursor, limit: GAMES_A_PAGE }, signal);
    rows.append(...page.items.map(row));
    cursor = page.next_cursor;
    more.hidden = !cursor;
  }, { hidden: !cursor });
  return h('section.stack', h('h2', 'Past games'), firstPage.items.length ? rows : h('small', 'None to show.'), more);
}

function dealings(player, ruleset, isBlocked, page) {
  const setBlocked = () => api.setBlocked(player.id, !isBlocked).then(() => page.go());
  const block = () => ask({ title: 'Block this player?', body: h('p', 'They cannot invite you, and you will not be matched with them.'), action: 'Block' }, setBlocked);
  const reason = () => field('What happened?', h('textarea', { name: 'reason', rows: 4, required: true, maxlength: 2000 }), 'This goes to whoever runs the server.');
  const report = () => ask({ title: 'Report this player', body: reason(), action: 'Send the report' }, async (values) => {
    await api.report(player.id, values.reason);
    toast('Your report has been sent.');
  });
  return h('div.actions',
    !isBlocked && h('a.button.primary', { href: `#/new/${ruleset}?${new URLSearchParams({ invite: player.name })}` }, 'Invite to a game'),
    isBlocked ? button('Unblock', setBlocked) : button('Block', block),
    button('Report', report));
}

export async function playerScreen(page) {
  const player = await api.profile(page.id, page.signal);
  const isMe = player.id === me().id;
  const isStranger = !isMe && !player.bot;
  const mostPlayed = [...player.ratings].sort((a, b) => b.games - a.games)[0];
  const ruleset = rulesetOrUsual(page.query.ruleset ?? mostPlayed?.ruleset).id;
  const [stats, games, blocked] = await Promise.all([
    api.stats(player.id, { ruleset }, page.signal),
    api.pastGames(player.id, { ruleset, limit: GAMES_A_PAGE }, page.signal),
    isStranger ? api.blockedPlayers(page.signal) : [],
  ]);
  page.show(player.name, h('div.medium.stack',
    profileHead(player, player.bot ? 'A bot' : `Playing since ${day(player.created_at)}`),
    isStranger && dealings(player, ruleset, blocked.some(({ id }) => id === player.id), page),
    tabs('Game', catalog.map(({ id, name }) => [`#/player/${player.id}?ruleset=${id}`, name, id === ruleset])),
    !player.bot && ratingCard(player.ratings.find((rating) => rating.ruleset === ruleset), games.items, isMe),
    statsCard(stats),
    history(player, ruleset, games, page.signal)));
}

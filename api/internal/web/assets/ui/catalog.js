// The server's rulesets, and how this client presents them.

import { rulesets } from '../api/client.js';
import { load, save } from '../api/storage.js';
import { h } from './dom.js';
import { choices, select, setting } from './forms.js';
import { GUIDES } from './guides.js';
import { die } from './pieces.js';
import { duration, humane } from './words.js';

const PACES = [30, 60, 300, 3600, 86400, 259200, 604800];

export let catalog = [];

export async function loadCatalog(signal) {
  if (!catalog.length) catalog = await rulesets(signal);
}

const find = (id) => catalog.find((ruleset) => ruleset.id === id);

export const rulesetName = (id) => find(id)?.name ?? humane(id);

/** The ruleset with this id, or else the one that the player last picked. */
export const rulesetOrUsual = (id) => find(id) ?? find(load('ruleset')) ?? find('liars-dice') ?? catalog[0];

export const emblem = (id) => h('span.emblem', (GUIDES[id]?.emblem ?? [5, 2]).map((face) => die(face)));

export const rulesetCard = ({ id, name }) => [emblem(id), h('strong', name), h('small', GUIDES[id]?.pitch)];

export function rulesetPicker(chosen, onchange) {
  return choices({
    name: 'ruleset',
    legend: 'Game',
    look: '.rulesets',
    options: catalog.map((ruleset) => [ruleset.id, rulesetCard(ruleset)]),
    chosen,
    onchange(id) {
      save('ruleset', id);
      onchange?.(find(id));
    },
  });
}

export function paceSetting(chosen, paces = PACES) {
  const options = paces.map((seconds) => [seconds, duration(seconds)]);
  return setting('Time for a turn', select('turn_seconds', options, chosen), 'Whoever runs out of time is out.');
}

export const optionValue = (value) => (typeof value === 'boolean' ? (value ? 'On' : 'Off') : humane(value));

/** The options in which a game differs from the usual rules. */
export function houseRules(game) {
  return (find(game.ruleset)?.options ?? []).filter((option) => game.rules[option.name] !== option.default);
}

export function settingsTags(game) {
  return h('ul.tags', { 'aria-label': 'Settings' },
    h('li', game.rated ? 'Rated' : 'Unrated'),
    h('li', `${duration(game.turn_seconds)} a turn`),
    game.visibility === 'public' && h('li', 'Public'),
    houseRules(game).map(({ name }) => h('li.house', `${humane(name)}: ${optionValue(game.rules[name]).toLowerCase()}`)));
}

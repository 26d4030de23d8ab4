// Stepping through a finished game, and the check of its dice.

import * as api from '../api/client.js';
import { notesOn } from '../api/notes.js';
import { checkDice } from '../replay/check.js';
import { replaySteps } from '../replay/steps.js';
import { felt } from '../table/felt.js';
import { narrate } from '../table/narration.js';
import { rulesetName } from '../ui/catalog.js';
import { fill, h } from '../ui/dom.js';
import { button } from '../ui/forms.js';
import { plural, sentence } from '../ui/words.js';

const isBluff = (step) => step.scene.verdict?.held === false;

function download(record) {
  const href = URL.createObjectURL(new Blob([JSON.stringify(record)], { type: 'application/json' }));
  h('a', { href, download: `dicecup-${record.id}.json` }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

function findings({ dice, sawCommitment, ownEntropy }) {
  return h('ul.findings',
    h('li', `All ${dice} dice follow from the seed, and the seed matches the commitment.`),
    sawCommitment
      ? h('li', 'This browser saw the same commitment before the game ended.')
      : h('li.unknown', 'This browser has no note of the commitment, so it takes the record’s word for it.'),
    ownEntropy > 0
      ? h('li', `Your own entropy is in the record, from ${plural(ownEntropy, 'request')}.`)
      : h('li.unknown', 'This browser has no note of entropy that it sent.'));
}

function checkPanel(record) {
  const result = checkDice(record, notesOn(record.id));
  return h('section.card.stack.check', { class: { failed: result.fault } },
    h('h2', result.fault ? 'The dice do not check out' : 'The dice check out'),
    result.fault ? h('p', sentence(result.fault)) : findings(result),
    h('details', h('summary', 'What this proves'), h('div.stack',
      h('p', 'A record that passes had no die changed after it was drawn. The server could not choose a roll caused by a move with your entropy. It does see all dice, and a dishonest one could steer the other rolls.'),
      h('dl.hashes', h('dt', 'Commitment'), h('dd', result.commitment), h('dt', 'Seed'), h('dd', result.seed)),
      h('p', 'To check the moves too, give the record to ', h('code', 'dicecup verify'), '.'),
      button('Download the record', () => download(record)))));
}

function player(game, steps) {
  const table = h('section.felt.table', { 'aria-label': 'The table' });
  const position = h('p.position', { 'aria-live': 'polite', 'aria-atomic': 'true' });
  const slider = h('input', { type: 'range', min: 1, max: steps.length, 'aria-label': 'Step', oninput: () => show(slider.value - 1) });
  const lines = steps.map((step, i) => h('li', { 'data-event': step.event.type },
    h('button', { type: 'button', tabindex: -1, onclick: () => show(i) }, h('span', narrate(step.event, game)), isBluff(step) && h('span.badge.bad', 'Bluff'))));
  const list = h('ol.story.steps-list', { tabindex: 0, 'aria-label': 'Every step' }, lines);
  let at = 0;

  function show(wanted) {
    lines[at].removeAttribute('aria-current');
    at = Math.min(Math.max(wanted, 0), steps.length - 1);
    lines[at].setAttribute('aria-current', 'step');
    list.scrollTop = lines[at].offsetTop - list.clientHeight / 2;
    slider.value = at + 1;
    fill(table, felt(game, steps[at].scene));
    fill(position, `${at + 1} of ${steps.length}`, h('span.unseen', '. ', lines[at].textContent));
  }
  show(0);

  const bluffs = steps.flatMap((step, i) => (isBluff(step) ? [i] : []));
  const controls = h('section.card.dock.stack', { 'aria-label': 'Replay controls' },
    h('div.scrubber', slider, position),
    h('div.actions',
      button('Back', () => show(at - 1)),
      bluffs.length > 0 && button('Next bluff', () => show(bluffs.find((i) => i > at) ?? bluffs[0])),
      button('Forward', () => show(at + 1), { look: '.primary' })));
  return { table, controls, list: h('section.card', h('h2', `${plural(bluffs.length, 'bluff')} in this game`), list) };
}

export async function replayScreen(page) {
  // The poll can bring the result before the last move's reply, with which its entropy is noted.
  await Promise.allSettled([api.moveUnderway(page.id)]);
  const record = await api.record(page.id, page.signal);
  const started = record.events.find((event) => event.type === 'game_started');
  const [game, atStart] = await Promise.all([undefined, started.seq].map((version) => api.viewAt(page.id, version, page.signal)));
  const { table, controls, list } = player(game, replaySteps(game, atStart.seats, record.events));
  page.show(`Replay · ${rulesetName(game.ruleset)}`, h('div.game',
    h('header.table-head', h('h1', rulesetName(game.ruleset), ' ', h('small', 'Replay')), h('a.button.quiet', { href: `#/game/${game.id}` }, 'Result')),
    table,
    controls,
    h('aside.stack', checkPanel(record), list)));
}

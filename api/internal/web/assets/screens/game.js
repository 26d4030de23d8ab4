// A game, from its lobby to its result.

import * as api from '../api/client.js';
import { note, notesOn } from '../api/notes.js';
import { activeDock, finishedDock, isMyTurn } from '../table/dock.js';
import { felt } from '../table/felt.js';
import { lobby } from '../table/lobby.js';
import { narrate } from '../table/narration.js';
import { createStory } from '../table/story.js';
import { rulesetName, settingsTags } from '../ui/catalog.js';
import { h, refiller } from '../ui/dom.js';
import { ask, button } from '../ui/forms.js';
import { guide } from '../ui/guides.js';
import { complain, openDialog, toast } from '../ui/notices.js';

/** The next round is dealt at once, so the last one stays on the table until the player has seen it. */
function showdownOnShow(view) {
  const showdown = view.last_showdown;
  if (view.status === 'finished') return showdown?.round === view.round ? showdown : null;
  const hasMovedOn = view.claims.some((claim) => claim.seat === view.you?.seat) || notesOn(view.id).seenShowdown === showdown?.seq;
  return showdown?.round === view.round - 1 && !hasMovedOn ? showdown : null;
}

function sceneOf(view, showdown) {
  const { seats, claims, palifico, you, turn } = view;
  if (showdown) return { seats, claims, showdown, hands: new Map(showdown.hands.map(({ seat, dice }) => [seat, dice])) };
  const hands = new Map(you?.dice ? [[you.seat, you.dice]] : []);
  const quitters = seats.filter((seat) => seat.out && seat.out_reason !== 'lost');
  const caption = !turn && quitters.map(({ seat, out_reason: reason }) => narrate({ type: 'player_out', seat, reason }, view));
  return { seats, claims, palifico, hands, caption, turnSeat: turn?.seat };
}

function heading(view, round, resign) {
  const help = () => openDialog(`How to play ${rulesetName(view.ruleset)}`, (close) => [guide(view.ruleset), settingsTags(view), button('Close', close)]);
  const confirm = () => ask({ title: 'Resign this game?', body: h('p', 'You will be out, and it counts as a loss.'), action: 'Resign' }, resign);
  return [
    h('h1', rulesetName(view.ruleset), ' ', h('small', `Round ${round}`)),
    button('Help', help, { look: '.quiet' }),
    view.you?.legal_moves.some(({ type }) => type === 'resign') && button('Resign', confirm, { look: '.quiet' }),
  ];
}

/** Returns the function that draws a started game. Each part is redrawn only when it changes. */
function createTable(page, actions) {
  const parts = [h('header.table-head'), h('section.felt.table', { 'aria-label': 'The table' }), h('section.card.dock.stack', { 'aria-label': 'Your turn and moves' })];
  const [drawHead, drawFelt, drawDock] = parts.map(refiller);
  const story = createStory(page.signal);
  const element = h('div.game', parts, h('aside.stack', story.element));
  let diceShown;

  return (view, sending) => {
    const showdown = showdownOnShow(view);
    const revealing = Boolean(showdown);
    const round = showdown?.round ?? view.round;
    const dice = String([round, revealing, view.you?.dice]);
    drawHead([round, view.status, view.seats.map((seat) => seat.out)], () => heading(view, round, actions.resign));
    drawFelt([view.version, view.seats, revealing], () => felt(view, { ...sceneOf(view, showdown), rolling: dice !== diceShown }));
    drawDock([view.version, view.seats, view.turn, view.rematch_id, revealing, sending],
      () => (view.turn ? activeDock(view, { ...actions, revealing, sending }) : finishedDock(view, page)));
    diceShown = dice;
    story.update(view);
    element.dataset.version = view.version;
    if (!element.isConnected) page.show('', element);
    page.retitle(isMyTurn(view) ? `Your turn · ${rulesetName(view.ruleset)}` : rulesetName(view.ruleset));
  };
}

export async function gameScreen(page) {
  let view;
  let sending = false;

  const drawTable = createTable(page, {
    play: (move) => track(api.play(view, move)),
    resign: () => void track(api.resign(view.id)),
    carryOn() {
      note(view.id, { seenShowdown: view.last_showdown.seq });
      draw();
    },
  });

  function draw() {
    if (!view || page.signal.aborted) return;
    if (view.status === 'active' || view.status === 'finished') drawTable(view, sending);
    else page.show(rulesetName(view.ruleset), lobby(view, page, accept));
  }

  /** A move's reply can arrive after the poll has brought something newer. */
  function accept(reply) {
    if (reply.version > view.version) view = reply;
    draw();
  }

  async function track(delivery) {
    sending = true;
    draw();
    const reply = await delivery.catch((error) => {
      if (error.code === 'stale_version') toast('The table changed before your move arrived, so it was not played.');
      else complain(error);
    });
    sending = false;
    // A repeated request is answered with the view as it was, which is not worth showing first.
    if (reply && view) accept(reply);
    else draw();
  }

  const underway = api.moveUnderway(page.id);
  if (underway) track(underway);
  for await (const polled of api.followGame(page.id, page.signal)) {
    if (!view || polled.version >= view.version) view = polled;
    draw();
  }
}

// The game so far, newest first. What is new is also read out to a screen reader.

import { eventsAfter } from '../api/client.js';
import { h } from '../ui/dom.js';
import { announce, complain } from '../ui/notices.js';
import { narrate } from './narration.js';

const MOST_EVENTS = 200;

const isHeading = (line) => line?.dataset.event === 'round_started';

function prompt({ you, turn }) {
  if (!you || turn?.seat !== you.seat) return '';
  return you.dice ? `Your turn. Your dice: ${you.dice.join(', ')}.` : 'Your turn.';
}

export function createStory(signal) {
  const list = h('ol.story', { tabindex: 0, 'aria-label': 'The game so far, newest first' });
  let told;
  let queue = Promise.resolve();

  /** A round's heading stays above its lines. */
  function insert(line) {
    if (!isHeading(line) && isHeading(list.firstChild)) list.firstChild.after(line);
    else list.prepend(line);
  }

  async function catchUp(view) {
    const isFirst = told === undefined;
    told = Math.max(told ?? 0, view.version - MOST_EVENTS);
    if (told >= view.version) return;
    // Later events wait for the view that goes with them.
    const events = (await eventsAfter(view.id, told, signal)).filter((event) => event.seq <= view.version);
    told = view.version;
    const lines = events.flatMap((event) => {
      const words = narrate(event, view);
      return words ? [h('li', { 'data-event': event.type }, words)] : [];
    });
    announce((isFirst ? '' : lines.map((line) => line.textContent).join('')) + prompt(view));
    lines.forEach(insert);
    while (list.children.length > MOST_EVENTS) list.lastChild.remove();
  }

  return {
    element: h('section.card', h('h2', 'Table talk'), list),
    update(view) {
      queue = queue.then(() => catchUp(view)).catch(complain);
    },
  };
}

// Messages that belong to no one screen.

import { h } from './dom.js';
import { sentence } from './words.js';

const TOAST_MS = 5000;
let toastTimer;

export function toast(text) {
  const element = document.getElementById('toast');
  element.textContent = text;
  clearTimeout(toastTimer);
  toastTimer = setTimeout(() => element.replaceChildren(), TOAST_MS);
}

export function complain(error) {
  if (error.name === 'AbortError') return;
  if (error.status === undefined) console.error(error);
  toast(sentence(error.message));
}

/** Says something to a screen reader alone. */
export function announce(text) {
  document.getElementById('announcer').textContent = text;
}

/** Opens a modal dialog. `draw` gets the function that closes it. */
export function openDialog(title, draw) {
  const dialog = h('dialog.card', { 'aria-labelledby': 'dialog-title', onclose: () => dialog.remove() });
  dialog.append(h('div.stack', h('h2', { id: 'dialog-title', tabindex: -1, autofocus: true }, title), draw(() => dialog.close())));
  document.body.append(dialog);
  dialog.showModal();
}

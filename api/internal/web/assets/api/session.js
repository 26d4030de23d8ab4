// Who is signed in. All tabs share one session.

import { isDurable, load, onChangeInOtherTab, save } from './storage.js';

let current = load('session');

/** Fires `change` for any change, and `replaced` when this tab did not ask for it. */
export const sessionEvents = new EventTarget();

export const token = () => current?.token;
export const me = () => current?.player;
export const survivesReload = () => isDurable('session');

export function setSession(session) {
  current = session && { token: session.token, player: session.player };
  save('session', current);
  sessionEvents.dispatchEvent(new Event('change'));
}

/** Drops a token that the server no longer accepts. */
export function expire(deadToken) {
  if (deadToken !== token()) return;
  setSession(null);
  sessionEvents.dispatchEvent(new Event('replaced'));
}

onChangeInOtherTab('session', () => {
  const before = token();
  current = load('session');
  sessionEvents.dispatchEvent(new Event('change'));
  if (token() !== before) sessionEvents.dispatchEvent(new Event('replaced'));
});

// Maps the address after the # to a screen. A screen is an async function of a
// page: {id, query, signal, show, retitle, go}. Its signal aborts when the player moves on.

import { rulesets } from './api/client.js';
import { connection } from './api/http.js';
import { me } from './api/session.js';
import { accountScreen } from './screens/account.js';
import { gameScreen } from './screens/game.js';
import { homeScreen } from './screens/home.js';
import { joinScreen } from './screens/join.js';
import { newGameScreen } from './screens/new-game.js';
import { playerScreen } from './screens/player.js';
import { ranksScreen } from './screens/ranks.js';
import { replayScreen } from './screens/replay.js';
import { rulesScreen } from './screens/rules.js';
import { signInScreen, welcomeScreen } from './screens/welcome.js';
import { loadCatalog } from './ui/catalog.js';
import { fill, h } from './ui/dom.js';
import { button } from './ui/forms.js';
import { complain } from './ui/notices.js';
import { sentence } from './ui/words.js';

const signedIn = (screen) => (page) => (me() ? screen(page) : welcomeScreen(page));

const SCREENS = new Map([
  ['', signedIn(homeScreen)],
  ['account', signedIn(accountScreen)],
  ['game', gameScreen],
  ['join', joinScreen],
  ['new', signedIn(newGameScreen)],
  ['player', signedIn(playerScreen)],
  ['ranks', ranksScreen],
  ['replay', replayScreen],
  ['rules', rulesScreen],
  ['signin', signInScreen],
]);

const main = document.getElementById('main');
let leaving = new AbortController();

function openPage(name, id, search, signal) {
  const sameScreen = main.dataset.screen === name;
  let shown = false;
  const page = {
    id,
    signal,
    query: Object.fromEntries(new URLSearchParams(search)),
    retitle(title) {
      document.title = `${title} · dicecup`;
    },
    show(title, ...content) {
      if (signal.aborted) return;
      page.retitle(title);
      main.dataset.screen = name;
      main.removeAttribute('aria-busy');
      fill(main, content);
      if (!shown && !(sameScreen && main.contains(document.activeElement))) {
        main.focus({ preventScroll: true });
        scrollTo(0, 0);
      }
      shown = true;
    },
    /** Goes to another address, or without one draws this screen afresh. */
    go(address = location.hash, { replace = false } = {}) {
      if (signal.aborted) return;
      if (address === location.hash) route();
      else if (replace) location.replace(address);
      else location.assign(address);
    },
  };
  return page;
}

function failureScreen(page, error) {
  const title = error.status === 404 ? 'Nothing here' : 'That did not work';
  const signIn = `#/signin?${new URLSearchParams({ next: location.hash })}`;
  page.show(title, h('section.card.narrow.centred',
    h('h1', title),
    h('p', sentence(error.message)),
    h('a.button.primary', { href: '#/' }, 'Back to the games'),
    error.status >= 500 && button('Try again', () => page.go()),
    !me() && h('a.button', { href: signIn }, 'Sign in')));
}

export async function route() {
  leaving.abort();
  leaving = new AbortController();
  for (const dialog of document.querySelectorAll('dialog')) dialog.close();
  main.setAttribute('aria-busy', 'true');

  const [path, search] = location.hash.split('?');
  const [, name = '', id = ''] = path.split('/');
  const page = openPage(name, id, search, leaving.signal);
  // The request that was retrying may have gone with its screen, and some screens make none.
  if (connection.state !== 'up') rulesets(page.signal).catch(complain);
  try {
    if (!SCREENS.has(name)) throw Object.assign(new Error('this address leads to no page'), { status: 404 });
    await loadCatalog(page.signal);
    await SCREENS.get(name)(page);
  } catch (error) {
    if (page.signal.aborted) return;
    if (error.status === undefined) console.error(error);
    failureScreen(page, error);
  }
}

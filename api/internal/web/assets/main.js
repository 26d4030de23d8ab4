// Starts the client and keeps its frame up to date.

import { resumeSignUp } from './api/client.js';
import { connection } from './api/http.js';
import { unanswered } from './api/outbox.js';
import { me, sessionEvents } from './api/session.js';
import { route } from './router.js';
import { fill, h } from './ui/dom.js';
import { complain, toast } from './ui/notices.js';
import { avatar } from './ui/pieces.js';

const TROUBLE = {
  down: 'Connection lost. Reconnecting…',
  throttled: 'The server asks for a pause. Trying again shortly…',
};

function showConnection() {
  const trouble = TROUBLE[connection.state] ?? '';
  document.getElementById('connection').textContent = trouble;
  toast(trouble ? '' : 'Connected again.');
}

function showNavigation() {
  const here = location.hash.split(/[/?]/)[1] ?? '';
  const link = (name, ...label) => h('a', { href: `#/${name}`, 'aria-current': name === here && 'page', 'data-key': name }, label);
  fill(document.getElementById('nav'),
    link('', 'Play'),
    link('ranks', 'Ranks'),
    link('rules', 'Rules'),
    me() ? link('account', avatar(me()), h('span.unseen', 'Your account')) : link('signin', 'Sign in'));
}

connection.addEventListener('change', showConnection);
sessionEvents.addEventListener('change', showNavigation);
showNavigation();

await resumeSignUp().catch(complain);
for (const delivery of unanswered()) delivery.catch(complain);

sessionEvents.addEventListener('replaced', () => {
  if (!me()) toast('You have been signed out.');
  route();
});
addEventListener('hashchange', () => {
  showNavigation();
  route();
});
route();

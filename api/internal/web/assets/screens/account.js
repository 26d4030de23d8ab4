// Keeping, renaming, leaving and deleting the account.

import * as api from '../api/client.js';
import { h } from '../ui/dom.js';
import { ask, button, field, form, inlineField, submit } from '../ui/forms.js';
import { toast } from '../ui/notices.js';
import { avatar, playerLink } from '../ui/pieces.js';
import { profileHead } from './player.js';

function passwordCard(account, update) {
  const password = (name, autocomplete) => h('input', { name, autocomplete, type: 'password', required: true, minlength: 8 });
  return h('section.card.stack',
    h('h2', account.guest ? 'Keep this account' : 'Password'),
    account.guest && h('p', 'A guest exists only in this browser. With a password, your games and ratings follow you to any device.'),
    form(update('Your password is set.'),
      h('input', { hidden: true, autocomplete: 'username', value: account.name }), // for password managers
      account.has_password && field('Current password', password('current_password', 'current-password')),
      field('New password', password('password', 'new-password'), 'At least 8 characters. There is no reset by e-mail, so keep it safe.'),
      submit(account.has_password ? 'Change the password' : 'Set the password')));
}

function blockedCard(players, page) {
  return players.length > 0 && h('section.card.stack', h('h2', 'Blocked players'), h('ul.stack', players.map((player) => h('li.turn-line',
    h('span.player', avatar(player), playerLink(player)),
    button('Unblock', () => api.setBlocked(player.id, false).then(() => page.go()))))));
}

function exits(account, page) {
  const home = () => page.go('#/');
  const erase = () => ask({
    title: 'Delete your account?',
    body: h('p', 'You resign your games, and your name and ratings are erased. This cannot be undone.'),
    action: 'Delete for good',
  }, () => api.deleteAccount().then(home));
  return h('div.actions',
    // A guest who signed out could never come back.
    account.guest ? h('a.button', { href: '#/signin' }, 'Switch account') : button('Sign out', () => api.signOut().then(home)),
    button('Delete account', erase, { look: '.warning' }));
}

export async function accountScreen(page) {
  const [account, blocked] = await Promise.all([api.account(page.signal), api.blockedPlayers(page.signal)]);
  const update = (done) => async (changes) => {
    await api.updateAccount(changes);
    toast(done);
    page.go();
  };
  page.show('Your account', h('div.narrow.stack',
    profileHead(account, account.guest ? 'Guest' : 'Signed in'),
    h('a.button', { href: `#/player/${account.id}` }, 'Your ratings and past games'),
    h('section.card', form(update('Your name is changed.'),
      inlineField('Name', { name: 'name', required: true, autocomplete: 'nickname', value: account.name }, 'Rename'))),
    passwordCard(account, update),
    blockedCard(blocked, page),
    exits(account, page)));
}

// How to play, in a minute. A ruleset that is not here can still be played.

import { h } from './dom.js';

export const GUIDES = {
  'mia': {
    emblem: [2, 1],
    pitch: 'One cup, two dice, one straight face.',
    steps: [
      'Two dice go round in one cup. Read the higher die first: a 5 and a 3 make 53.',
      'Plain rolls run from 31 up to 65. Pairs beat them, from 11 up to 66. Best of all is 21, called Mia.',
      'Look at your roll and announce any value you like, true or not.',
      'The next player calls you a liar, or rolls again and has to announce something higher. The brave may do that without looking.',
      'If the cup holds less than was claimed, the claimant loses a life. Otherwise the doubter does, or two lives for doubting a real Mia.',
      'Handed a Mia, you may also give up, for one life. The last player with a life wins.',
    ],
  },
  'liars-dice': {
    emblem: [5, 5],
    pitch: 'Raise the bid or call the bluff.',
    steps: [
      'Everyone rolls five dice and sees only their own.',
      'A bid is about all the cups together: “three fours” says that the table holds at least three dice showing 4. The first bid is for at least as many dice as there are players.',
      'On your turn, bid more dice, of any face, or call the last bidder a liar.',
      'Then the cups come up. If the dice are there, the caller loses. If they are not, the bidder does.',
      'Nothing is wild, and one call decides the game.',
    ],
  },
  'chui-niu': {
    emblem: [1, 4],
    pitch: 'The bar game of China. Ones are wild.',
    steps: [
      'Everyone has five hidden dice and three lives. Bid on how many of a face all the cups hold.',
      'Ones are wild, unless the bid is zhai (斋). A bid on ones is always zhai, and ones outrank sixes.',
      'Raise the count, or keep it and name a higher face.',
      'You may turn a plain bid into a zhai one without raising. To turn it back you must double the count.',
      'Call a liar and the cups come up. Whoever was wrong loses a life, and the game ends when someone has none.',
    ],
  },
  'perudo': {
    emblem: [6, 3],
    pitch: 'Lose a round, lose a die.',
    steps: [
      'Everyone starts with five hidden dice. Bid on how many of a face all the cups hold. Ones are wild.',
      'Raise the count, or keep it and name a higher face.',
      'To switch to ones, halve the count, rounding up. To switch back, double it and add one.',
      'Call a liar and the cups come up. Whoever was wrong loses a die. The last player with dice wins.',
      'With three or more players, the round after someone first drops to one die is palifico: nothing is wild, and the face of the first bid stays.',
    ],
  },
};

export function guide(rulesetId) {
  const steps = GUIDES[rulesetId]?.steps;
  return steps ? h('ol.steps', steps.map((step) => h('li', step))) : h('p', 'This game has no guide yet. The table offers only the moves that are allowed.');
}

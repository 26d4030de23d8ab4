// Reads open cups, to mark the dice that count and to tell a bluff in a replay.
// The API judges only the claim that was challenged, so this much of the rules
// has to be here. It colours what is over: no move or result depends on it, and
// for a ruleset that it does not know it says nothing.

const WILD_ONES = {
  'liars-dice': (rules) => rules.wild_ones,
  'chui-niu': () => true,
  'perudo': () => true,
};

export const isStraight = (dice) => new Set(dice).size === dice.length;

/** Two dice as Mia reads them. */
export const miaValue = (dice) => 10 * Math.max(...dice) + Math.min(...dice);

function miaRank(value, rules) {
  if (value === 21) return 300;
  if (value === 31 && rules.little_mia) return 200;
  return value % 11 === 0 ? 100 + value : value;
}

/** For each die of a cup, whether it counts for the bid. */
export function countingDice({ ruleset, rules }, bid, dice, palifico) {
  const wild = WILD_ONES[ruleset]?.(rules) && !bid.zhai && !palifico;
  const voided = rules.straights === 'zero' && isStraight(dice);
  return dice.map((face) => !voided && (face === bid.face || (wild && face === 1)));
}

export function bidTotal(game, bid, cups, palifico) {
  return cups.reduce((total, dice) => {
    const count = countingDice(game, bid, dice, palifico).filter(Boolean).length;
    if (!game.rules.five_of_a_kind || count < dice.length) return total + count;
    return total + count + (dice.every((face) => face === bid.face) ? 2 : 1);
  }, 0);
}

/** What the cups make of a claim, in the fields of a showdown, or null. */
export function judge(game, claim, cups, palifico) {
  if (game.ruleset === 'mia') {
    const value = miaValue(cups[0]);
    return { value, held: miaRank(value, game.rules) >= miaRank(claim.value, game.rules) };
  }
  if (!(game.ruleset in WILD_ONES)) return null;
  const total = bidTotal(game, claim, cups, palifico);
  return { total, held: total >= claim.count };
}

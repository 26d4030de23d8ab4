// Turns a record into the scenes of a replay, with every cup open.

import { narrate, winners } from '../table/narration.js';
import { judge } from '../table/reading.js';

const changeSeat = (scene, index, change) => scene.seats.map((seat) => (seat.seat === index ? { ...seat, ...change(seat) } : seat));

const SCENE_CHANGES = {
  round_started: (scene, event) => ({ turnSeat: event.seat, claims: [], hands: new Map(), palifico: event.palifico }),
  dice_rolled(scene, { seat, dice }, game) {
    const sharesCup = scene.seats[seat].dice_count === null;
    if (sharesCup) return { turnSeat: seat, hands: new Map([[seat, dice]]), caption: narrate({ type: 'dice_rolled', looked: true, seat }, game) };
    return { hands: new Map([...scene.hands, [seat, dice]]), seats: changeSeat(scene, seat, () => ({ dice_count: dice.length })) };
  },
  claimed: (scene, claim, game) => ({
    turnSeat: claim.seat,
    claims: [...scene.claims, claim],
    verdict: judge(game, claim, [...scene.hands.values()], scene.palifico),
  }),
  showdown: (scene, showdown) => ({
    showdown,
    turnSeat: undefined,
    seats: scene.seats.map((seat) => ({ ...seat, lives: seat.lives + (showdown.changes.find((c) => c.seat === seat.seat)?.delta ?? 0) })),
  }),
  player_out: (scene, event, game) => ({
    turnSeat: undefined,
    caption: narrate(event, game),
    seats: changeSeat(scene, event.seat, () => ({ lives: 0, out: true, out_reason: event.reason, dice_count: 0 })),
  }),
  game_finished: (scene, event, game) => ({ turnSeat: undefined, seats: game.seats, caption: winners(game) }),
};

/** Whether an event only completes the step before it, or only leads to the next. */
const joinsPrevious = (event, previous) => event.type === 'dice_rolled' && ['round_started', 'dice_rolled'].includes(previous.type);
const isPrelude = (event) => event.type === 'dice_rolled' && !event.looked;

/** Returns [{event, scene}]. A scene's caption holds elements, so it can be on show in one place at a time. */
export function replaySteps(game, seatsAtStart, events) {
  const steps = [];
  let scene = { seats: seatsAtStart, claims: [], hands: new Map() };
  events.forEach((event, i) => {
    const changes = SCENE_CHANGES[event.type]?.(scene, event, game);
    if (!changes) return;
    scene = { ...scene, showdown: null, verdict: null, caption: null, ...changes };
    if (joinsPrevious(event, events[i - 1])) steps.at(-1).scene = { ...scene, caption: null };
    else if (!isPrelude(event)) steps.push({ event, scene });
  });
  return steps;
}

// A rating over a player's games, as a line.

import { svg } from './dom.js';
import { plural } from './words.js';

const [WIDTH, HEIGHT, LEFT, MARGIN] = [360, 130, 34, 12];

/** `ratings` are two or more, oldest first. */
export function ratingChart(ratings) {
  const [lowest, highest] = [Math.min(...ratings), Math.max(...ratings)];
  const bottom = Math.floor(lowest / 100) * 100;
  const top = Math.floor(highest / 100) * 100 + 100;
  const x = (i) => LEFT + (i / (ratings.length - 1)) * (WIDTH - LEFT - MARGIN);
  const y = (rating) => MARGIN + ((top - rating) / (top - bottom)) * (HEIGHT - 2 * MARGIN);
  const points = ratings.map((rating, i) => `${x(i)},${y(rating)}`).join(' ');
  const last = ratings.length - 1;
  const label = `Rating over ${plural(last, 'game')}: from ${ratings[0]} to ${ratings[last]}, at least ${lowest} and at most ${highest}`;

  return svg('svg.chart', { viewBox: `0 0 ${WIDTH} ${HEIGHT}`, role: 'img', 'aria-label': label },
    [bottom, (bottom + top) / 2, top].map((rating) => [
      svg('line', { x1: LEFT, x2: x(last), y1: y(rating), y2: y(rating) }),
      svg('text', { x: LEFT - 6, y: y(rating) + 4 }, rating),
    ]),
    svg('polygon', { points: `${LEFT},${y(bottom)} ${points} ${x(last)},${y(bottom)}` }),
    svg('polyline', { points }),
    svg('circle', { cx: x(last), cy: y(ratings[last]), r: 4 }));
}

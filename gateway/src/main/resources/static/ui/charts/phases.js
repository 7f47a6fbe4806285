// What tasks did with their slots.
import { duration, percent } from '../format.js';
import { html, nothing } from '../lit.js';

/** In the API's order. */
export const PHASES = Object.entries({
  DESERIALIZING: 'Loading functions',
  SHUFFLE_READ: 'Shuffle read',
  SHUFFLE_WRITE: 'Shuffle write',
  GC: 'GC',
  COMPUTING: 'Computing',
  BLOCKED: 'Blocked',
}).map(([id, label]) => ({ id, label, style: id.toLowerCase().replace('_', '-') }));

/** It is also the timeline's legend. */
export function phaseBar(taskNanos) {
  const spent = PHASES.filter(({ id }) => taskNanos[id] > 0);
  const total = spent.reduce((sum, { id }) => sum + taskNanos[id], 0);
  return total === 0
    ? nothing
    : html`<div class="phases">${spent.map(({ id, style }) => html`<i class=${style} .style=${`width: ${percent(taskNanos[id], total)}`}></i>`)}</div>
      <ul class="legend">
        ${spent.map(({ id, label, style }) => html`<li><i class=${style}></i>${label} <small>${duration(taskNanos[id] / 1e6)}</small></li>`)}
      </ul>`;
}

// The end of a batch's log, which grows as the driver writes.
import { choose, chosen } from '../address.js';
import { API, call, path } from '../api.js';
import { bytes } from '../format.js';
import { html, nothing } from '../lit.js';
import { card, empty } from './widgets.js';

const TAIL_BYTES = 128 << 10;

let last = {};

/** The text stands still for one who has scrolled up or is selecting. The box's scrolling counts from its bottom. */
function isBeingRead() {
  const box = document.querySelector('.log');
  return box && (box.scrollTop < -1 || (!getSelection().isCollapsed && box.contains(getSelection().anchorNode)));
}

export async function loadLog(batch) {
  const attempt = Number(chosen('attempt')) || Math.max(1, batch.attempt);
  const route = path`/batches/${batch.id}/log?attempt=${attempt}`;
  const paused = route === last.route && isBeingRead();
  if (route !== last.route || !(paused || last.whole)) {
    const answer = await call('GET', `${route}&from=-${TAIL_BYTES}`);
    const text = await answer.text();
    const cut = answer.headers.get('Log-Offset') !== '0';
    last = { route, attempt, cut, whole: Boolean(batch.ended), text: cut ? text.slice(text.indexOf('\n') + 1) : text };
  }
  return { ...last, paused: paused && !last.whole };
}

export function logCard(batch, { route, attempt, text, cut, paused }) {
  const option = (_, index) =>
    html`<option value=${index + 1} .selected=${index + 1 === attempt}>Attempt ${index + 1}</option>`;
  const attempts = html`<select aria-label="Attempt" @change=${(event) => choose({ attempt: event.target.value })}>
    ${Array.from({ length: batch.attempt }, option)}</select>`;
  return card(
    'Log',
    text
      ? html`<div class="log" tabindex="0" role="region" aria-label="Log"><pre>${text}</pre></div>`
      : empty('The driver has printed nothing.'),
    html`<small>${paused ? 'Paused while you read.' : ''} ${cut ? `The last ${bytes(TAIL_BYTES)}.` : ''}</small>
      ${batch.attempt > 1 ? attempts : nothing}
      <a class="button" href=${API + route} download="batch-${batch.id}.log">Download</a>`,
  );
}

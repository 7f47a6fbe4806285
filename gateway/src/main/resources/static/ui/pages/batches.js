import { choose, chosen, to } from '../address.js';
import { caller, get } from '../api.js';
import { duration, elapsed, firstLine, moment } from '../format.js';
import { html, nothing } from '../lit.js';
import { killBatch } from '../parts/kill.js';
import { actions, figure, PAGE_ROWS, serverTable } from '../parts/table.js';
import { card, empty, heading, status, statusChoice, tag, titled } from '../parts/widgets.js';

export const batchStatus = ({ state, position }) =>
  html`${status(state)} ${tag(position && `number ${position} in the queue`)}`;

const COLUMNS = [
  { title: 'Batch', class: 'id', cell: ({ id }) => id },
  { title: 'Name', class: 'wide', cell: ({ id, name, failure }) => titled(to.batch(id), name, firstLine(failure)) },
  { title: 'Status', cell: batchStatus },
  { title: 'Owner', cell: ({ owner }) => owner },
  { title: 'Submitted', cell: ({ submitted }) => moment(submitted) },
  figure('Duration', ({ started, ended }) => elapsed(started, ended), duration),
  actions(killBatch),
];

/** Batches are paged by id, so a page stays as it is while new ones come. */
const pager = (rows, more) =>
  more || chosen('before')
    ? html`<nav class="pager" aria-label="Pages">
        <button class="previous" ?disabled=${!chosen('before')} @click=${() => choose({ before: '' })}>Newest</button>
        <button class="next" ?disabled=${!more} @click=${() => choose({ before: rows.at(-1).id })}>Older</button>
      </nav>`
    : nothing;

export const batches = {
  load: () => get('/batches', { state: chosen('status'), before: chosen('before'), limit: PAGE_ROWS + 1 }),
  title: () => 'Batches',
  view({ batches: found }) {
    const rows = found.slice(0, PAGE_ROWS);
    const none = chosen('status')
      ? undefined
      : empty('No batch has been submitted.', 'A batch is a jar whose driver runs on the platform.');
    return html`
      ${heading('Batches', nothing, caller.submits ? html`<a class="button primary" href="#/batches/new">Submit a batch</a>` : nothing)}
      ${card(
        'Newest first',
        html`${serverTable({ rows, columns: COLUMNS, id: ({ id }) => id, none })}${pager(rows, found.length > PAGE_ROWS)}`,
        statusChoice(['queued', 'running', 'success', 'failed', 'killed']),
      )}`;
  },
};

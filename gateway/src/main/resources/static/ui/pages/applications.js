import { choose, chosen, to } from '../address.js';
import { get } from '../api.js';
import { count, duration, moment } from '../format.js';
import { html, nothing } from '../lit.js';
import { ageOf, stateOf } from '../parts/application.js';
import { isLocal } from '../parts/kill.js';
import { figure, table } from '../parts/table.js';
import { card, empty, filterBox, heading, matchesFilter, status, statusChoice, tag, titled } from '../parts/widgets.js';
import { platformFacts } from './platform.js';

const NEWEST = 1000;

const COLUMNS = [
  {
    title: 'Name',
    class: 'wide',
    key: ({ name }) => name,
    cell: ({ id, name }) => titled(to.application(id), name || id, id),
  },
  { title: 'Status', key: stateOf, cell: (application) => status(stateOf(application)) },
  { title: 'Where', cell: ({ id }) => tag(isLocal(id) ? 'local run' : 'platform') },
  { title: 'User', key: ({ attempts: [run] }) => run.sparkUser, cell: ({ attempts: [run] }) => run.sparkUser },
  {
    title: 'Started',
    key: ({ attempts: [run] }) => run.startTimeEpoch,
    cell: ({ attempts: [run] }) => moment(run.startTime),
  },
  figure('Duration', ageOf, duration),
];

export const applications = {
  async load() {
    const limit = chosen('all') || chosen('filter') ? undefined : NEWEST;
    const [list, roster] = await Promise.all([
      get('/applications', { limit, status: chosen('status').replace('ended', 'completed') }),
      // History is worth showing while the scheduler is away.
      get('/platform').catch(() => undefined),
    ]);
    return { list, roster, cut: list.length === limit };
  },
  title: () => 'Applications',
  view({ list, roster, cut }) {
    const rows = list.filter(({ id, name, attempts: [run] }) => matchesFilter(id, name, run.sparkUser));
    const none =
      chosen('status') || chosen('filter')
        ? undefined
        : empty(
            'No application has run yet.',
            html`Run a job with <code>spark-submit</code>, locally or on the platform, and it shows here.`,
          );
    const all = html`<button @click=${() => choose({ all: 'yes' })}>Show more than ${count(NEWEST)}</button>`;
    return html`${heading('Applications')}${roster ? platformFacts(roster) : nothing}
      ${card(
        'Running and ended',
        table({ rows, columns: COLUMNS, id: ({ id }) => id, none }),
        html`${cut ? all : nothing}${statusChoice(['running', 'ended'])}${filterBox('Filter by name, id or user')}`,
      )}`;
  },
};

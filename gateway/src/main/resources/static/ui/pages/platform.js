import { get } from '../api.js';
import { count } from '../format.js';
import { html } from '../lit.js';
import { table } from '../parts/table.js';
import { card, empty, facts, heading, progress, status } from '../parts/widgets.js';

/** Quick tasks are queued ahead, so an executor may have more than its slots. */
const busySlots = ({ tasks, slots }) => Math.min(tasks, slots);

export function platformFacts({ executors, applications, backlog }) {
  const sum = (of) => count(executors.reduce((total, executor) => total + of(executor), 0));
  return facts({
    'Running on the platform': count(applications),
    Executors: count(executors.length),
    'Slots in use': `${sum(busySlots)} / ${sum(({ slots }) => slots)}`,
    'Tasks waiting': count(backlog),
  });
}

const EXECUTORS = [
  { title: 'Executor', class: 'wide', key: ({ id }) => id, cell: ({ id }) => id },
  { title: 'Address', key: ({ host }) => host, cell: ({ host }) => host },
  { title: 'Status', cell: ({ draining }) => status(draining ? 'draining' : 'up') },
  {
    title: 'Slots in use',
    key: busySlots,
    cell: (executor) => progress({ done: busySlots(executor), total: executor.slots }),
  },
];

const BLOCK_SERVERS = [
  { title: 'Block server', class: 'wide', cell: ({ id }) => id },
  { title: 'Address', cell: ({ url }) => url },
];

export const platform = {
  load: () => get('/platform'),
  title: () => 'Platform',
  view: (roster) => html`${heading('Platform')}${platformFacts(roster)}
    ${card('Executors', table({ rows: roster.executors, columns: EXECUTORS, id: ({ id }) => id, none: empty('There are none, so tasks wait.') }))}
    ${card('Block servers', table({ name: 'block-', rows: roster.blockServers, columns: BLOCK_SERVERS, id: ({ id }) => id, none: empty('There are none.') }))}`,
};

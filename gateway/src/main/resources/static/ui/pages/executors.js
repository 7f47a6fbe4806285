import { get } from '../api.js';
import { bytes, duration } from '../format.js';
import { html } from '../lit.js';
import { inApplication } from '../parts/application.js';
import { figure, table } from '../parts/table.js';
import { card, empty, status } from '../parts/widgets.js';

const COLUMNS = [
  {
    title: 'Executor',
    class: 'wide',
    key: ({ id }) => id,
    cell: ({ id, hostPort, removeReason }) =>
      html`${id}<small class="clipped" title=${removeReason ?? ''}>${hostPort} ${removeReason}</small>`,
  },
  { title: 'Status', cell: ({ isActive }) => status(isActive ? 'up' : 'removed') },
  figure('Slots', (executor) => executor.maxTasks),
  figure('Active', (executor) => executor.activeTasks),
  figure('Succeeded', (executor) => executor.completedTasks),
  figure('Failed', (executor) => executor.failedTasks),
  figure('Task time', (executor) => executor.totalDuration, duration),
  figure('GC', (executor) => executor.totalGCTime, duration),
  figure('Input', (executor) => executor.totalInputBytes, bytes),
  figure('Shuffle read', (executor) => executor.totalShuffleRead, bytes),
  figure('Shuffle write', (executor) => executor.totalShuffleWrite, bytes),
  figure('Cached', (executor) => executor.memoryUsed + executor.diskUsed, bytes),
  figure('Memory', (executor) => executor.maxMemory, bytes),
];

export const executors = inApplication('Executors', {
  load: (route) => get(`${route}/allexecutors`),
  view: (rows) =>
    card(
      'Executors',
      table({ rows, columns: COLUMNS, id: ({ id }) => id, none: empty('It has had no executor.') }),
      html`<small>The figures are of this application's tasks.</small>`,
    ),
});

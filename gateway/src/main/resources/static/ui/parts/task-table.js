// A stage's tasks, of which the catalog sends a page at a time.
import { chosen } from '../address.js';
import { get } from '../api.js';
import { bytes, count, duration, firstLine, moment } from '../format.js';
import { html, nothing } from '../lit.js';
import { tell } from './dialog.js';
import { figure, PAGE_ROWS, pageNumber, serverTable } from './table.js';
import { card, empty, status, statusChoice, tag } from './widgets.js';

/** Title, the stage's sum and the name to sort by, the place in a task's metrics, and format. */
const METRICS = [
  ['Run time', 'executorRunTime', (task) => task.executorRunTime, duration],
  ['GC', 'jvmGcTime', (task) => task.jvmGcTime, duration],
  ['Input', 'inputBytes', (task) => task.inputMetrics.bytesRead, bytes],
  ['Input records', 'inputRecords', (task) => task.inputMetrics.recordsRead, count],
  ['Shuffle read', 'shuffleReadBytes', (task) => task.shuffleReadMetrics.remoteBytesRead, bytes],
  ['Shuffle records', 'shuffleReadRecords', (task) => task.shuffleReadMetrics.recordsRead, count],
  ['Shuffle write', 'shuffleWriteBytes', (task) => task.shuffleWriteMetrics.bytesWritten, bytes],
  ['Output', 'outputBytes', (task) => task.outputMetrics.bytesWritten, bytes],
  ['Spill', 'diskBytesSpilled', (task) => task.diskBytesSpilled, bytes],
];

export const loadTasks = (stageRoute) =>
  get(`${stageRoute}/taskList`, {
    offset: (pageNumber() - 1) * PAGE_ROWS,
    length: PAGE_ROWS,
    sortBy: chosen('sort'),
    status: chosen('status'),
  });

function notes({ taskId, errorMessage, thrown, accumulatorUpdates, speculative }) {
  const showError = () => tell(`Task ${taskId}`, html`<pre>${errorMessage}</pre>`);
  const updates = accumulatorUpdates.map(({ name, update }) => `${name}: ${update}`).join(', ');
  return html`${tag(speculative && 'speculative')}
    ${errorMessage ? html`<button class="link bad clipped" @click=${showError}>${thrown?.rootCause ?? firstLine(errorMessage)}</button>` : nothing}
    <small class="clipped" title=${updates}>${updates}</small>`;
}

export function taskTable(stage, tasks) {
  const counts = {
    running: stage.numActiveTasks,
    success: stage.numCompleteTasks,
    failed: stage.numFailedTasks,
    killed: stage.numKilledTasks,
  };
  const columns = [
    { title: 'Task', class: 'id', sortBy: 'id', cell: (task) => task.taskId },
    {
      title: 'Partition',
      sortBy: 'index',
      cell: (task) => html`${task.index} ${tag(task.attempt && `attempt ${task.attempt + 1}`)}`,
    },
    { title: 'Status', cell: (task) => status(task.status) },
    { title: 'Executor', cell: (task) => task.executorId },
    { title: 'Launched', sortBy: 'launchTime', cell: (task) => moment(task.launchTime) },
    figure('Duration', (task) => task.duration, duration, 'duration'),
    ...METRICS.filter(([, sum]) => stage[sum]).map(([title, sum, read, format]) =>
      figure(title, (task) => task.taskMetrics && read(task.taskMetrics), format, sum),
    ),
    { title: 'Notes', class: 'wide', cell: notes },
  ];
  const total = counts[chosen('status')] ?? Object.values(counts).reduce((sum, each) => sum + each);
  const none = empty(total ? 'These tasks are no longer retained.' : 'No such task.');
  return card(
    'Tasks',
    serverTable({ rows: tasks, total, columns, none, id: (task) => task.taskId }),
    statusChoice(Object.keys(counts)),
  );
}

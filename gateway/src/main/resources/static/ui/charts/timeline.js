// Draws when tasks ran, by executor.
import { count, counted, duration, percent } from '../format.js';
import { html, nothing, svg } from '../lit.js';
import { toneOf } from '../parts/widgets.js';
import { PHASES } from './phases.js';

const LANES_HEIGHT = 90;
const MAX_LANE_HEIGHT = 24;
const MAX_TICKS = 7;

/** Times are in whole milliseconds and a report takes a moment, so a slot's next task may seem to start a little early. */
const SLACK = 0.004;

function inLanes(tasks, millis) {
  const ends = [];
  const placed = tasks.map((task) => {
    const free = ends.findIndex((end) => end <= task.start + SLACK * millis);
    const lane = free < 0 ? ends.length : free;
    ends[lane] = task.start + task.millis;
    return { task, lane };
  });
  return { placed, lanes: ends.length };
}

function segments({ status, nanos }) {
  const total = nanos.reduce((sum, each) => sum + each);
  if (status !== 'SUCCESS' || total === 0) return svg`<rect class=${toneOf(status)} width="100%" height="100%"></rect>`;
  let before = 0;
  return nanos.map((part, phase) => {
    before += part;
    return part < total / 500
      ? nothing
      : svg`<rect class=${PHASES[phase].style} x=${percent(before - part, total)} width=${percent(part, total)} height="100%"></rect>`;
  });
}

function row(executor, tasks, millis) {
  const { placed, lanes } = inLanes(tasks, millis);
  const height = Math.max(3, Math.min(MAX_LANE_HEIGHT, LANES_HEIGHT / lanes));
  const bar = ({ task, lane }) => svg`
    <svg class="task" x=${percent(task.start, millis)} y=${lane * height} height=${height - 1}
      width=${percent(Math.max(task.millis - millis / 800, millis / 600), millis)}>
      <title>Task ${task.taskId}, partition ${task.index}: ${task.status.toLowerCase()}, ${duration(task.millis)}</title>${segments(task)}
    </svg>`;
  return html`<small class="clipped" title=${executor}>${executor}</small><svg height=${lanes * height} aria-hidden="true">${placed.map(bar)}</svg>`;
}

function endings(ended) {
  const most = Math.max(...ended);
  const column = (
    number,
    at,
  ) => svg`<rect class="busy" x=${percent(at, ended.length)} width=${percent(0.8, ended.length)}
    y=${percent(most - number, most)} height=${percent(number, most)}><title>${counted(number, 'task')} ended</title></rect>`;
  return html`<small>Tasks ended</small><svg height="44" aria-hidden="true">${ended.map(column)}</svg>`;
}

function axis(millis) {
  const unit = [3_600_000, 60_000, 1].find((each) => millis >= 2 * each) ?? 1;
  const power = unit * 10 ** Math.max(0, Math.floor(Math.log10(millis / unit / MAX_TICKS)));
  const step = [1, 2, 5, 10].map((times) => times * power).find((each) => millis / each <= MAX_TICKS);
  const ticks = Array.from({ length: Math.ceil((0.95 * millis) / step) }, (_, index) => index * step);
  return html`<div class="axis">${ticks.map((tick) => html`<small .style=${`left: ${percent(tick, millis)}`}>${duration(tick)}</small>`)}</div>`;
}

export function timeline({ millis, ended, total, tasks }) {
  const executors = [...Map.groupBy(tasks, (task) => task.executorId)].sort(([left], [right]) =>
    left.localeCompare(right),
  );
  const some = total > tasks.length;
  return html`
    <div class="timeline" role="img" aria-label="Timeline of ${counted(total, 'task')} over ${duration(millis)}">
      ${some ? endings(ended) : nothing}${executors.map(([executor, own]) => row(executor, own, millis))}${axis(millis)}
    </div>
    ${some ? html`<small>The bars are ${count(tasks.length)} of ${counted(total, 'task')}: those that have not succeeded, and the longest.</small>` : nothing}`;
}

import { to } from '../address.js';
import { get, path } from '../api.js';
import { dag } from '../charts/dag.js';
import { distributions } from '../charts/distributions.js';
import { phaseBar } from '../charts/phases.js';
import { timeline } from '../charts/timeline.js';
import { bytes, counted, duration } from '../format.js';
import { html, nothing } from '../lit.js';
import { inApplication } from '../parts/application.js';
import { failure, findings } from '../parts/diagnosis.js';
import { killStage } from '../parts/kill.js';
import { stageLabel, stageProgress } from '../parts/stage-table.js';
import { pairTable } from '../parts/table.js';
import { loadTasks, taskTable } from '../parts/task-table.js';
import { card, empty, facts, status, subheading } from '../parts/widgets.js';

const MAX_LINKS = 6;

const volume = (size, records) =>
  size || records ? html`${bytes(size)} <small>${counted(records, 'record')}</small>` : '';

const links = (noun, ids, href) =>
  ids.length > 0 &&
  html`${ids.slice(0, MAX_LINKS).map((id, at) => html`${at ? ', ' : ''}<a href=${href(id)}>${noun} ${id}</a>`)}${ids.length > MAX_LINKS ? ', …' : ''}`;

const factsOf = (stage, time, application) =>
  facts({
    Tasks: stageProgress(stage),
    Duration: stage.submissionTime && duration(time.wallMillis),
    Input: volume(stage.inputBytes, stage.inputRecords),
    'Shuffle read': volume(stage.shuffleReadBytes, stage.shuffleReadRecords),
    'Shuffle write': volume(stage.shuffleWriteBytes, stage.shuffleWriteRecords),
    Output: volume(stage.outputBytes, stage.outputRecords),
    'Runs for': links('Job', stage.jobIds, (id) => to.job(application, id)),
    'Reads from': links('Stage', stage.parentIds, (id) => to.stage(application, id)),
    Pool: stage.schedulingPool !== 'default' && stage.schedulingPool,
  });

export const stage = inApplication('Stages', {
  async load(route, id, attempt) {
    const own = route + path`/stages/${id}/${attempt}`;
    const stage = await get(own, { details: false });
    const [analysis, tasks, [lastFailed]] = await Promise.all([
      get(`${own}/analysis`),
      loadTasks(own),
      stage.failureReason ? get(`${own}/taskList`, { status: 'failed', sortBy: '-id', length: 1 }) : [],
    ]);
    // A stage that is killed has not failed of a task's exception.
    const thrown = stage.failureReason?.includes(lastFailed?.thrown?.type) ? lastFailed?.thrown : undefined;
    return { stage, analysis, tasks, thrown };
  },
  title: ({ stage }) => `Stage ${stage.stageId}`,
  isSettled: ({ stage }) => Boolean(stage.completionTime) && stage.numActiveTasks === 0,
  view({ stage, analysis, tasks, thrown }, application) {
    const accumulators = stage.accumulatorUpdates.map(({ name, value }) => [name, value]);
    const drawn = html`<div class="padded stack">${timeline(analysis.timeline)}${phaseBar(analysis.time.taskNanos)}</div>`;
    return html`
      ${subheading(`Stage ${stageLabel(stage)}`, stage.name, status(stage.status), killStage(application, stage))}
      ${failure(stage.failureReason, thrown)}${factsOf(stage, analysis.time, application)}${findings(analysis.findings)}
      <div class="beside">
        <div class="stack">
          ${card('Timeline', analysis.timeline.total ? drawn : empty('There is no task to draw.'))}
          ${distributions(analysis.distributions)}
        </div>
        ${card('RDDs', dag(application, [stage], [stage.stageId], analysis.findings))}
      </div>
      ${accumulators.length > 0 ? card('Accumulators', pairTable(accumulators, 'accumulator-')) : nothing}
      ${taskTable(stage, tasks)}`;
  },
});

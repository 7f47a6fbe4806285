import { to } from '../address.js';
import { spanColumn } from '../charts/span.js';
import { bytes, duration, elapsed, firstLine } from '../format.js';
import { killStage } from './kill.js';
import { actions, figure, filled, table } from './table.js';
import { progress, status, titled } from './widgets.js';

export const stageLabel = ({ stageId, attemptId }) => `${stageId}${attemptId ? ` (attempt ${attemptId + 1})` : ''}`;

export const stageProgress = (stage) =>
  progress({
    done: stage.numCompletedIndices,
    active: stage.numActiveTasks,
    failed: stage.numFailedTasks,
    total: stage.numTasks,
    state: stage.status,
  });

export function stageTable(application, stages, none) {
  const columns = [
    { title: 'Stage', class: 'id', key: (stage) => stage.stageId, cell: stageLabel },
    {
      title: 'Name',
      class: 'wide',
      key: (stage) => stage.name,
      cell: (stage) =>
        titled(
          to.stage(application, stage.stageId, stage.attemptId),
          stage.name,
          firstLine(stage.failureReason) ?? stage.description,
        ),
    },
    { title: 'Status', key: (stage) => stage.status, cell: (stage) => status(stage.status) },
    { title: 'Tasks', key: (stage) => stage.numTasks, cell: stageProgress },
    spanColumn(stages),
    figure('Duration', (stage) => elapsed(stage.submissionTime, stage.completionTime), duration),
    figure('Input', (stage) => stage.inputBytes, bytes),
    figure('Output', (stage) => stage.outputBytes, bytes),
    figure('Shuffle read', (stage) => stage.shuffleReadBytes, bytes),
    figure('Shuffle write', (stage) => stage.shuffleWriteBytes, bytes),
    figure('Spill', (stage) => stage.diskBytesSpilled, bytes),
    actions((stage) => killStage(application, stage)),
  ];
  return table({ rows: stages, id: stageLabel, columns: filled(columns, stages), none });
}

import { to } from '../address.js';
import { get, path } from '../api.js';
import { duration, elapsed, moment } from '../format.js';
import { html } from '../lit.js';
import { failure } from '../parts/diagnosis.js';
import { killBatch } from '../parts/kill.js';
import { loadLog, logCard } from '../parts/log.js';
import { pairTable } from '../parts/table.js';
import { card, facts, heading } from '../parts/widgets.js';
import { batchStatus } from './batches.js';

const linesOf = (value) => {
  if (Array.isArray(value)) return value;
  return value instanceof Object ? Object.entries(value).map((pair) => pair.join('=')) : [value ?? ''];
};

const fieldsOf = (request = {}) =>
  Object.entries(request)
    .map(([field, value]) => [field, linesOf(value).join('\n')])
    .filter(([, text]) => text);

export const batch = {
  async load(id) {
    const batch = await get(path`/batches/${id}`);
    return { batch, log: await loadLog(batch) };
  },
  title: ({ batch }) => `Batch ${batch.id}`,
  isSettled: ({ log }) => log.whole,
  view: ({ batch, log }) => html`
    ${heading(batch.name, batchStatus(batch), killBatch(batch))}
    ${failure(batch.failure)}
    ${facts({
      Batch: batch.id,
      Owner: batch.owner,
      Submitted: moment(batch.submitted),
      Duration: duration(elapsed(batch.started, batch.ended)),
      Attempt: batch.attempts > 1 && `${batch.attempt} of ${batch.attempts}`,
      'Exit code': batch.exitCode,
      Executor: batch.executor,
      Applications:
        batch.applications.length > 0 &&
        batch.applications.map((id) => html`<a class="clipped" href=${to.application(id)}>${id}</a>`),
    })}
    ${logCard(batch, log)}
    ${card('Request', pairTable(fieldsOf(batch.request)))}`,
};

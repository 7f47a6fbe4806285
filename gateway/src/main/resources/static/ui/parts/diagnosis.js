// Why something failed, and what has made it slow.
import { to } from '../address.js';
import { bytes, count, duration, firstLine } from '../format.js';
import { html, nothing } from '../lit.js';

const KINDS = {
  WAIT: 'Time',
  SKEW: 'Skew',
  STRAGGLER: 'Straggler',
  SPILL: 'Spill',
  GC: 'GC',
  RETRIES: 'Retries',
  RECOMPUTED: 'Cache',
};

const whole = (summary, text) =>
  text ? html`<details><summary>${summary}</summary><pre>${text}</pre></details>` : nothing;

/** Leads with the root cause and the user's line, if a task has thrown. */
export const failure = (message, thrown) =>
  message
    ? html`<section class="notice failure" aria-label="Failure">
        <p class="cause">${thrown?.rootCause ?? firstLine(message)}</p>
        ${thrown?.userLine ? html`<p>In your code at <code class="line">${thrown.userLine}</code></p>` : nothing}
        ${whole('Stack trace', thrown?.trace)}
        ${whole('Whole message', (thrown || message.includes('\n')) && message)}
      </section>`
    : nothing;

const partition = ({ index, records, bytes: size, millis, executorId }) => html`
  <li title="On ${executorId}"><b>Partition ${index}</b> ${count(records)} records · ${bytes(size)} · ${duration(millis)}</li>`;

/** Given an application's id, each finding links to its stage. */
export const findings = (found, application) =>
  found.length === 0
    ? nothing
    : html`<ul class="card findings" aria-label="Findings">
        ${found.map(
          ({ kind, title, advice, partitions, stageId, attemptId }) => html`<li>
            <span class="status ${kind === 'WAIT' ? 'idle' : 'warn'}">${KINDS[kind]}</span>
            <div>
              <h3>${application ? html`<a href=${to.stage(application, stageId, attemptId)}>Stage ${stageId}</a> · ` : nothing}${title}</h3>
              <small>${advice}</small>
              ${partitions ? html`<ul class="partitions">${partitions.map(partition)}</ul>` : nothing}
            </div>
          </li>`,
        )}
      </ul>`;

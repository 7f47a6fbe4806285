// Draws how times and sizes are spread over a stage's tasks.
import { bytes, count, counted, duration, percent } from '../format.js';
import { html, nothing } from '../lit.js';
import { serverTable } from '../parts/table.js';
import { card } from '../parts/widgets.js';

const FIGURES = {
  runMicros: ['Run time', (micros) => duration(micros / 1000)],
  recordsRead: ['Records read', count],
  bytesRead: ['Size read', bytes],
  bytesWritten: ['Size written', bytes],
  peakMemoryBytes: ['Peak memory', bytes],
  spilledBytes: ['Spill', bytes],
  resultBytes: ['Result size', bytes],
};

function histogram({ quartiles: [least], binWidth, counts, format }) {
  const most = Math.max(...counts);
  const bin = (tasks, at) => html`
    <div title="${counted(tasks, 'task')} from ${format(least + at * binWidth)}">
      ${tasks ? html`<i .style=${`height: ${percent(tasks, most)}`}></i>` : nothing}
    </div>`;
  return html`<div class="histogram" role="img" aria-label="Histogram">${counts.map(bin)}</div>`;
}

export function distributions(byName) {
  const rows = Object.entries(byName).map(([name, spread]) => ({
    ...spread,
    title: FIGURES[name][0],
    format: FIGURES[name][1],
  }));
  const quartile = (title, at) => ({ title, class: 'number', cell: (row) => row.format(row.quartiles[at]) });
  const columns = [
    { title: 'Per task', cell: (row) => row.title },
    ...['Least', '25%', 'Median', '75%', 'Most'].map(quartile),
    { title: 'Tasks, from least to most', class: 'wide', cell: histogram },
  ];
  return rows.length === 0
    ? nothing
    : card('Distributions', serverTable({ name: 'spread-', rows, columns, id: (row) => row.title }));
}

import { instant, moment, percent } from '../format.js';
import { html, nothing } from '../lit.js';
import { toneOf } from '../parts/widgets.js';

/** A column that draws when each job or stage ran, on one scale for all. */
export function spanColumn(rows) {
  const startOf = (row) => instant(row.submissionTime);
  const endOf = (row) => instant(row.completionTime) ?? Date.now();
  const begun = rows.filter(startOf);
  const first = Math.min(...begun.map(startOf));
  const length = Math.max(...begun.map(endOf)) - first;
  const place = (row) =>
    `left: ${percent(startOf(row) - first, length)}; width: ${percent(endOf(row) - startOf(row), length)}`;
  return {
    title: 'Submitted',
    key: startOf,
    cell: (row) =>
      startOf(row)
        ? html`<div class="span"><i class=${toneOf(row.status)} .style=${place(row)}></i></div><small>${moment(row.submissionTime)}</small>`
        : nothing,
  };
}

// Tables that sort and page. A column has a title and cell(row), and may have key(row) or sortBy, and a class.
import { choose, chosen } from '../address.js';
import { count } from '../format.js';
import { html, nothing, repeat } from '../lit.js';
import { empty } from './widgets.js';

export const PAGE_ROWS = 50;

/** From 1. */
export const pageNumber = (name = '') => Math.max(1, Number.parseInt(chosen(`${name}page`), 10) || 1);

/** A column of numbers, in which zero is left blank. */
export const figure = (title, key, format = count, sortBy = undefined) => ({
  title,
  key,
  sortBy,
  class: 'number',
  cell: (row) => (key(row) ? format(key(row)) : html`<span class="idle">–</span>`),
  isBlank: (row) => !key(row),
});

/** Leaves out the figures that no row has. */
export const filled = (columns, rows) => columns.filter((column) => !column.isBlank || !rows.every(column.isBlank));

export const actions = (cell) => ({ title: '', class: 'actions', cell });

function header(column, order, name) {
  const sort = chosen(`${name}sort`);
  const direction = sort === order ? 'ascending' : sort === `-${order}` ? 'descending' : nothing;
  const next = () => choose({ [`${name}sort`]: direction === 'descending' ? order : `-${order}`, [`${name}page`]: '' });
  return html`<th class=${column.class ?? nothing} aria-sort=${direction}>${order ? html`<button @click=${next}>${column.title}</button>` : column.title}</th>`;
}

function pager(total, page, name) {
  const pages = Math.max(page, Math.ceil(total / PAGE_ROWS));
  const go = (number) => choose({ [`${name}page`]: Math.min(pages, Math.max(1, number || 1)) });
  return pages === 1
    ? nothing
    : html`<nav class="pager" aria-label="Pages">
        <small>${count(Math.min(total, (page - 1) * PAGE_ROWS + 1))}–${count(Math.min(total, page * PAGE_ROWS))} of ${count(total)}</small>
        <button class="previous" ?disabled=${page === 1} @click=${() => go(page - 1)}>Previous</button>
        <input type="number" aria-label="Page" min="1" max=${pages} .value=${`${page}`} @change=${(event) => go(event.target.valueAsNumber)}>
        <small>of ${count(pages)}</small>
        <button class="next" ?disabled=${page === pages} @click=${() => go(page + 1)}>Next</button>
      </nav>`;
}

function grid({ columns, rows, id, none = empty('Nothing matches.'), name = '' }, orderOf) {
  const cells = (row) => columns.map((column) => html`<td class=${column.class ?? nothing}>${column.cell(row)}</td>`);
  return rows.length === 0
    ? none
    : html`<div class="scroller"><table>
        <thead><tr>${columns.map((column) => header(column, orderOf(column), name))}</tr></thead>
        <tbody>${repeat(rows, id, (row) => html`<tr>${cells(row)}</tr>`)}</tbody>
      </table></div>`;
}

/** Of one page of rows, which the server has chosen and sorted. */
export const serverTable = (spec) =>
  html`${grid(spec, (column) => column.sortBy)}${pager(spec.total ?? 0, pageNumber(spec.name), spec.name ?? '')}`;

/** Of all the rows. A second table on a page needs a name. */
export function table(spec) {
  const { columns, rows, name = '' } = spec;
  const sort = chosen(`${name}sort`);
  const key = columns.find((column) => column.title === sort.replace(/^-/, ''))?.key;
  const sign = sort.startsWith('-') ? -1 : 1;
  const compare = (left, right) => (typeof left === 'string' ? left.localeCompare(right) : (left ?? 0) - (right ?? 0));
  const sorted = key ? rows.toSorted((left, right) => sign * compare(key(left), key(right))) : rows;
  const page = Math.min(pageNumber(name), Math.ceil(rows.length / PAGE_ROWS) || 1);
  const shown = { ...spec, rows: sorted.slice((page - 1) * PAGE_ROWS, page * PAGE_ROWS) };
  return html`${grid(shown, (column) => column.key && column.title)}${pager(rows.length, page, name)}`;
}

/** Of names and their values. */
export const pairTable = (pairs, name) =>
  table({
    name,
    rows: pairs,
    id: (_, index) => index,
    columns: [
      { title: 'Name', class: 'code half', key: ([key]) => key, cell: ([key]) => key },
      { title: 'Value', class: 'code', cell: ([, value]) => value },
    ],
  });

// The small pieces that pages are made of.
import { choose, chosen } from '../address.js';
import { capitalized, count, percent } from '../format.js';
import { html, nothing } from '../lit.js';

const TONES = {
  busy: ['running', 'active'],
  good: ['succeeded', 'success', 'complete', 'up'],
  bad: ['failed', 'died'],
  warn: ['killed', 'draining'],
};

export const toneOf = (state) => Object.keys(TONES).find((tone) => TONES[tone].includes(state.toLowerCase())) ?? 'idle';

export const status = (state) => html`<span class="status ${toneOf(state)}">${capitalized(state)}</span>`;

export const tag = (text) => (text ? html`<span class="tag" title=${text}>${text}</span>` : nothing);

/** A link, with a line of detail below it. */
export const titled = (href, title, detail) => html`
  <a class="clipped" href=${href} title=${title}>${title}</a>
  ${detail ? html`<small class="clipped" title=${detail}>${detail}</small>` : nothing}`;

export function progress({ done, active = 0, failed = 0, total, state = 'running' }) {
  const tone = toneOf(state);
  return html`
    <div class="progress" role="progressbar" aria-label="Progress" aria-valuenow=${done} aria-valuemax=${total}>
      <div class="track ${tone}">
        <i .style=${`width: ${percent(done, total)}`}></i><i class="begun" .style=${`width: ${percent(active, total)}`}></i>
      </div>
      <small>${count(done)} / ${count(total)}${failed ? html`, <span class="bad">${count(failed)} failed</span>` : nothing}</small>
    </div>`;
}

/** Takes values by label, and leaves out those that are missing. */
export const facts = (values) => html`
  <dl class="facts">
    ${Object.entries(values).map(([label, value]) =>
      value || value === 0 ? html`<div><dt>${label}</dt><dd>${value}</dd></div>` : nothing,
    )}
  </dl>`;

export const card = (title, content, tools = nothing) => html`
  <section class="card">
    <header><h2>${title}</h2><div class="tools">${tools}</div></header>
    ${content}
  </section>`;

export const heading = (title, badges = nothing, tools = nothing) => html`
  <div class="heading"><h1 class="clipped" title=${title}>${title}</h1>${badges}<div class="tools">${tools}</div></div>`;

/** Shows the message, then what to do about it. */
export const empty = (message, hint = nothing) =>
  html`<div class="empty"><p>${message}</p><small>${hint}</small></div>`;

export const filterBox = (label) => html`
  <input type="search" placeholder=${label} aria-label=${label} .value=${chosen('filter')}
    @input=${(event) => choose({ filter: event.target.value, page: '' })}
    @keydown=${(event) => event.key === 'Enter' && event.target.blur()}>`;

export const matchesFilter = (...texts) => texts.join('\n').toLowerCase().includes(chosen('filter').toLowerCase());

export const statusChoice = (states) => html`
  <div class="choice" role="group" aria-label="Status">
    ${['', ...states].map(
      (state) =>
        html`<button aria-pressed=${chosen('status') === state} @click=${() => choose({ status: state, page: '' })}>${capitalized(state || 'all')}</button>`,
    )}
  </div>`;

/** Of a page within an application. */
export const subheading = (label, title, badges = nothing, tools = nothing) => html`
  <div class="heading"><h2 class="clipped" title=${title}><span class="idle">${label}</span> ${title}</h2>${badges}<div class="tools">${tools}</div></div>`;

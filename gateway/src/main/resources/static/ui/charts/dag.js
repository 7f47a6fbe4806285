// Draws stages and their RDDs.
import { to } from '../address.js';
import { counted } from '../format.js';
import { html, nothing, svg } from '../lit.js';
import { toneOf } from '../parts/widgets.js';
import { CLEARANCE, narrowEdges, shuffleEdges } from './dag-edges.js';
import { layOut, NODE } from './dag-layout.js';

const MAX_STAGES = 100;
const LEAST_SCALE = 0.8;

const clip = (text, length) => (text.length > length ? `${text.slice(0, length - 1)}…` : text);

function node({ rdd, x, y }, repeated) {
  const [operation, place = ''] = rdd.callSite.split(/ at (.*)/);
  const name = /^(Source|Shuffled|MapPartitions)RDD$/.test(rdd.name) ? '' : rdd.name;
  const [mark, note] = rdd.storageLevel
    ? ['cached', 'cached']
    : repeated.includes(rdd.id)
      ? ['repeated', 'recomputed']
      : ['', ''];
  return svg`<g class="rdd ${mark}" transform="translate(${x} ${y})">
    <title>${[`RDD ${rdd.id}: ${rdd.name}`, rdd.callSite, counted(rdd.numPartitions, 'partition'), rdd.storageLevel ?? ''].join('\n')}</title>
    <rect width=${NODE.width} height=${NODE.height} rx="7"></rect>
    <text class="strong" x="10" y="18">${clip(name ? `${operation} · ${name}` : operation, 25)}</text>
    <text class="site" x="10" y="35">${clip(place, note ? 21 : 31)}</text>
    <text class="aside" x=${NODE.width - 10} y="18">#${rdd.id}</text>
    <text class="aside note" x=${NODE.width - 10} y="35">${note}</text>
  </g>`;
}

function frame({ stage, x, y, width, height }, application, reused) {
  const state = reused ? 'reused' : stage.status.toLowerCase();
  const done = reused || !stage.numTasks ? 0 : stage.numCompletedIndices / stage.numTasks;
  return svg`<a class="stage ${toneOf(state)} ${state}" href=${to.stage(application, stage.stageId, stage.attemptId)} transform="translate(${x} ${y})">
    <rect class="frame" width=${width} height=${height} rx="10"></rect>
    <text class="strong" x="12" y="21">Stage ${stage.stageId}</text>
    <text class="state" x=${width - 12} y="21">${state} · ${counted(stage.numTasks, 'task')}</text>
    <rect class="done" x="12" y="29" width=${done * (width - 24)} height="3" rx="1.5"></rect>
  </a>`;
}

/** Takes the stages newest first. Those not among ownIds are drawn as reused, and the findings mark RDDs. */
export function dag(application, attempts, ownIds, findings) {
  const latest = [...new Map(attempts.toReversed().map((stage) => [stage.stageId, stage])).values()];
  const { boxes, width, height } = layOut(latest.slice(-MAX_STAGES));
  const shuffles = boxes.flatMap((box) => shuffleEdges(box, boxes, height));
  const repeated = findings.map((finding) => finding.rddId);
  const edge = (kind) => (line) => svg`<path class="edge ${kind}" d=${line} marker-end="url(#arrow)"></path>`;
  return html`
    ${latest.length > MAX_STAGES ? html`<small class="padded">The last ${MAX_STAGES} of ${counted(latest.length, 'stage')}.</small>` : nothing}
    <div class="dag" tabindex="0" role="group" aria-label="Stages and their RDDs">
      <svg viewBox="-1 -1 ${width + 2} ${height + CLEARANCE + 2}" width=${width + 2} .style=${`min-width: ${LEAST_SCALE * width}px`}>
        <marker id="arrow" viewBox="0 0 8 8" refX="8" refY="4" markerWidth="7" markerHeight="7" markerUnits="userSpaceOnUse" orient="auto">
          <path d="M0 0L8 4L0 8z"></path>
        </marker>
        ${boxes.map((box) => frame(box, application, !ownIds.includes(box.stage.stageId)))}
        ${boxes.flatMap(narrowEdges).map(edge(''))}${shuffles.map(edge('shuffle'))}
        ${boxes.map(({ nodes, x, y }) => svg`<g transform="translate(${x} ${y})">${nodes.map((each) => node(each, repeated))}</g>`)}
      </svg>
    </div>`;
}

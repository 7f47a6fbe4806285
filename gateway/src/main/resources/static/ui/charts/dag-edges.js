// The arrows between the RDDs that dag-layout has placed, as SVG paths. None passes behind an RDD.
import { NODE, NODE_GAP, STAGE_GAP } from './dag-layout.js';

/** How far an arrow that goes around keeps from an RDD, or from the stages. */
export const CLEARANCE = 10;

const lastOf = (box) => box.nodes.at(-1);

/** Within a stage. One that skips rows goes around them, on the right. */
export function narrowEdges({ nodes, x, y, width }) {
  const byId = new Map(nodes.map((node) => [node.rdd.id, node]));
  const edge = (parent, child) => {
    const [fromX, fromY] = [x + parent.x + NODE.width / 2, y + parent.y + NODE.height];
    const [toX, toY] = [x + child.x + NODE.width / 2, y + child.y];
    return toY - fromY > NODE_GAP.y
      ? `M${fromX + NODE.width / 4} ${fromY}v5H${x + width - 6}V${toY - 14}H${toX + NODE.width / 4}V${toY}`
      : `M${fromX} ${fromY}C${fromX} ${toY - 6} ${toX} ${fromY} ${toX} ${toY - 6}V${toY}`;
  };
  return nodes.flatMap((child) =>
    child.rdd.parentIds.filter((id) => byId.has(id)).map((id) => edge(byId.get(id), child)),
  );
}

const bend = (fromX, fromY, toX, toY) => `C${toX - 12} ${fromY} ${fromX + 12} ${toY} ${toX} ${toY}`;

/** One that skips columns goes below them, and one to an RDD with another on its left comes from above. */
function shuffleEdge(parent, box, reader, height) {
  const [fromX, fromY] = [parent.x + lastOf(parent).x + NODE.width, parent.y + lastOf(parent).y + NODE.height / 2];
  const isBehind = box.nodes.some((node) => node.y === reader.y && node.x < reader.x);
  const toY = box.y + reader.y + (isBehind ? -CLEARANCE : NODE.height / 2);
  const [exit, gap, below] = [parent.columnEnd, box.x - STAGE_GAP.x, height + CLEARANCE];
  const between =
    gap > exit
      ? `${bend(exit, fromY, exit + STAGE_GAP.x, below)}H${gap}${bend(gap, below, box.x, toY)}`
      : bend(gap, fromY, box.x, toY);
  return `M${fromX} ${fromY}H${exit}${between}H${box.x + reader.x}${isBehind ? `h24v${CLEARANCE}` : ''}`;
}

/** From the last RDD of each parent stage to those that read its shuffle, and not a cache that an earlier stage has filled. */
export function shuffleEdges(box, boxes, height) {
  const earlier = boxes.filter(({ stage }) => stage.stageId < box.stage.stageId);
  const isCached = ({ rdd }) => rdd.storageLevel && earlier.some(({ stage }) => stage.rddIds.includes(rdd.id));
  return earlier
    .filter(({ stage, nodes }) => box.stage.parentIds.includes(stage.stageId) && nodes.length > 0)
    .flatMap((parent) => {
      const readers = box.nodes.filter(({ rdd }) => rdd.parentIds.includes(lastOf(parent).rdd.id));
      // A very long stage's first RDDs are not told.
      return (readers.length > 0 ? readers : box.nodes.slice(0, 1))
        .filter((reader) => !isCached(reader))
        .map((reader) => shuffleEdge(parent, box, reader, height));
    });
}

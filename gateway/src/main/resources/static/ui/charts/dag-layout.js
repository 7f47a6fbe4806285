// Places stages from left to right, and in each its RDDs from top to bottom, with every arrow going forward.
export const NODE = { width: 232, height: 44 };
const NODE_GAP = { x: 12, y: 20 };
const STAGE_GAP = { x: 56, y: 16 };
const PADDING = 12;
const HEADER = 40;

/** Rows of items, each as late as its children allow. An item's id is greater than its parents'. */
function layers(items, idOf) {
  const fromEnd = new Map();
  const rows = [];
  for (const item of items.toSorted((left, right) => idOf(right) - idOf(left))) {
    const row = fromEnd.get(idOf(item)) ?? 0;
    rows[row] ??= [];
    rows[row].unshift(item);
    for (const parent of item.parentIds) fromEnd.set(parent, Math.max(fromEnd.get(parent) ?? 0, row + 1));
  }
  return rows.filter(Boolean).reverse();
}

const extent = (sizes, gap) => sizes.reduce((sum, size) => sum + size + gap, -gap);

function boxOf(stage) {
  const rows = layers(stage.rdds, (rdd) => rdd.id);
  const widthOf = (row) => row.length * (NODE.width + NODE_GAP.x) - NODE_GAP.x;
  const width = Math.max(NODE.width, ...rows.map(widthOf)) + 2 * PADDING;
  const nodes = rows.flatMap((row, down) =>
    row.map((rdd, across) => ({
      rdd,
      x: (width - widthOf(row)) / 2 + across * (NODE.width + NODE_GAP.x),
      y: HEADER + down * (NODE.height + NODE_GAP.y),
    })),
  );
  return { stage, nodes, width, height: HEADER + rows.length * (NODE.height + NODE_GAP.y) - NODE_GAP.y + PADDING };
}

function narrowEdges({ nodes, x, y }) {
  const byId = new Map(nodes.map((node) => [node.rdd.id, node]));
  return nodes.flatMap((child) =>
    child.rdd.parentIds
      .filter((id) => byId.has(id))
      .map((id) => {
        const [fromX, fromY] = [x + byId.get(id).x + NODE.width / 2, y + byId.get(id).y + NODE.height];
        const [toX, toY] = [x + child.x + NODE.width / 2, y + child.y];
        return `M${fromX} ${fromY}C${fromX} ${toY - 6} ${toX} ${toY - NODE_GAP.y} ${toX} ${toY - 6}V${toY}`;
      }),
  );
}

/** From the last RDD of each parent stage to the RDDs that read its shuffle. */
function shuffleEdges(box, boxes) {
  const parents = boxes.filter(({ stage, nodes }) => box.stage.parentIds.includes(stage.stageId) && nodes.length > 0);
  return parents.flatMap((parent) => {
    const last = parent.nodes.at(-1);
    const readers = box.nodes.filter(({ rdd }) => rdd.parentIds.includes(last.rdd.id));
    return (readers.length > 0 ? readers : box.nodes.slice(0, 1)).map((reader) => {
      const [fromX, fromY] = [parent.x + last.x + NODE.width, parent.y + last.y + NODE.height / 2];
      const [toX, toY] = [box.x + reader.x, box.y + reader.y + NODE.height / 2];
      const gap = box.x - STAGE_GAP.x;
      return `M${fromX} ${fromY}H${gap}C${box.x - 12} ${fromY} ${gap + 12} ${toY} ${box.x} ${toY}H${toX}`;
    });
  });
}

export function layOut(stages) {
  const columns = layers(stages, (stage) => stage.stageId).map((column) => column.map(boxOf));
  const heightOf = (column) =>
    extent(
      column.map((box) => box.height),
      STAGE_GAP.y,
    );
  const height = Math.max(...columns.map(heightOf));
  let x = 0;
  for (const column of columns) {
    let y = column.length === 1 && columns.every((each) => each.length === 1) ? 0 : (height - heightOf(column)) / 2;
    for (const box of column) {
      Object.assign(box, { x, y });
      y += box.height + STAGE_GAP.y;
    }
    x += Math.max(...column.map((box) => box.width)) + STAGE_GAP.x;
  }
  const boxes = columns.flat();
  return {
    boxes,
    width: x - STAGE_GAP.x,
    height,
    narrow: boxes.flatMap(narrowEdges),
    shuffles: boxes.flatMap((box) => shuffleEdges(box, boxes)),
  };
}

// Places stages from left to right, and in each its RDDs from top to bottom, with every arrow going forward.
export const NODE = { width: 232, height: 44 };
export const NODE_GAP = { x: 12, y: 22 };
export const STAGE_GAP = { x: 56, y: 16 };
const PADDING = 12;
const HEADER = 46;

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

export function layOut(stages) {
  const columns = layers(stages, (stage) => stage.stageId).map((column) => column.map(boxOf));
  const heightOf = (column) => column.reduce((sum, box) => sum + box.height + STAGE_GAP.y, -STAGE_GAP.y);
  const height = Math.max(...columns.map(heightOf));
  const isChain = columns.every((column) => column.length === 1);
  let x = 0;
  for (const column of columns) {
    const columnEnd = x + Math.max(...column.map((box) => box.width));
    let y = isChain ? 0 : (height - heightOf(column)) / 2;
    for (const box of column) {
      Object.assign(box, { x, y, columnEnd });
      y += box.height + STAGE_GAP.y;
    }
    x = columnEnd + STAGE_GAP.x;
  }
  return { boxes: columns.flat(), width: x - STAGE_GAP.x, height };
}

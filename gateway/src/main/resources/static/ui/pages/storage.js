import { to } from '../address.js';
import { get, path } from '../api.js';
import { bytes } from '../format.js';
import { html } from '../lit.js';
import { inApplication } from '../parts/application.js';
import { figure, table } from '../parts/table.js';
import { card, empty, facts, progress, subheading, titled } from '../parts/widgets.js';

const SIZES = [
  figure('In memory', (held) => held.memoryUsed, bytes),
  figure('On disk', (held) => held.diskUsed, bytes),
];

const cachedPart = (cached) =>
  progress({ done: cached.numCachedPartitions, total: cached.numPartitions, state: 'complete' });

export const storage = inApplication('Storage', {
  load: (route) => get(`${route}/storage/rdd`),
  view(rows, application) {
    const columns = [
      { title: 'RDD', class: 'id', key: ({ id }) => id, cell: ({ id }) => id },
      {
        title: 'Name',
        class: 'wide',
        key: ({ name }) => name,
        cell: ({ id, name, callSite }) => titled(to.rdd(application, id), name, callSite),
      },
      { title: 'Storage level', cell: ({ storageLevel }) => storageLevel },
      { title: 'Partitions cached', cell: cachedPart },
      ...SIZES,
    ];
    const none = empty(
      'Nothing is cached.',
      'An RDD shows here once an action has computed it after cache() or persist().',
    );
    return card('Cached RDDs', table({ rows, columns, id: ({ id }) => id, none }));
  },
});

const BY_EXECUTOR = [
  { title: 'Address', class: 'wide', cell: ({ address }) => address },
  ...SIZES,
  figure('Memory left', (held) => held.memoryRemaining, bytes),
];

const BY_PARTITION = [
  { title: 'Block', cell: ({ blockName }) => blockName },
  { title: 'Executors', class: 'wide', cell: ({ executors }) => executors.join(', ') },
  ...SIZES,
];

export const rdd = inApplication('Storage', {
  load: (route, id) => get(route + path`/storage/rdd/${id}`),
  title: ({ id }) => `RDD ${id}`,
  view: (cached) => html`
    ${subheading(`RDD ${cached.id}`, cached.name)}
    ${facts({
      'Partitions cached': cachedPart(cached),
      'In memory': bytes(cached.memoryUsed),
      'On disk': bytes(cached.diskUsed),
      'Storage level': cached.storageLevel,
      'Made by': cached.callSite,
    })}
    ${card('Executors', table({ name: 'executor-', rows: cached.dataDistribution, columns: BY_EXECUTOR, id: (_, index) => index }))}
    ${card('Partitions', table({ rows: cached.partitions, columns: BY_PARTITION, id: ({ blockName }) => blockName }))}`,
});

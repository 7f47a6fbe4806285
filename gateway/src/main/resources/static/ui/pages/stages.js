import { chosen } from '../address.js';
import { get } from '../api.js';
import { html } from '../lit.js';
import { inApplication } from '../parts/application.js';
import { stageTable } from '../parts/stage-table.js';
import { card, empty, filterBox, matchesFilter, statusChoice } from '../parts/widgets.js';

export const stages = inApplication('Stages', {
  load: (route) => get(`${route}/stages`, { status: chosen('status') }),
  view(all, application) {
    const rows = all.filter((stage) => matchesFilter(stage.name, stage.description));
    return card(
      'Stages',
      stageTable(application, rows, all.length > 0 || chosen('status') ? undefined : empty('No job has started.')),
      html`${statusChoice(['active', 'pending', 'complete', 'failed', 'skipped'])}${filterBox('Filter by name')}`,
    );
  },
});

import { get } from '../api.js';
import { html, nothing } from '../lit.js';
import { inApplication } from '../parts/application.js';
import { pairTable } from '../parts/table.js';
import { card, facts, filterBox, matchesFilter } from '../parts/widgets.js';

export const environment = inApplication('Environment', {
  load: (route) => get(`${route}/environment`),
  isSettled: () => true,
  view({ runtime, sparkProperties, systemProperties, classpathEntries }) {
    const section = (title, pairs, name, tools = nothing) =>
      card(
        title,
        pairTable(
          pairs.filter((pair) => matchesFilter(...pair)),
          name,
        ),
        tools,
      );
    return html`
      ${facts({ Java: runtime.javaVersion, 'Java home': runtime.javaHome })}
      ${section('Settings', sparkProperties, '', filterBox('Filter this page'))}
      ${section('System properties', systemProperties, 'system-')}
      ${section('Class path', classpathEntries, 'class-')}`;
  },
});

/** Switches between light and dark. Back at the system's choice, the UI follows the system again. */
export function switchTheme() {
  const system = matchMedia('(prefers-color-scheme: dark)').matches ? 'dark' : 'light';
  const { dataset } = document.documentElement;
  const other = (dataset.theme || system) === 'dark' ? 'light' : 'dark';
  dataset.theme = other === system ? '' : other;
  localStorage.setItem('theme', dataset.theme);
}

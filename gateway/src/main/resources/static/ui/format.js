// Numbers and times as people read them.
const NUMBER = new Intl.NumberFormat('en');
const CLOCK = { hour: '2-digit', minute: '2-digit', second: '2-digit', hourCycle: 'h23' };
const TODAY = new Intl.DateTimeFormat('en', CLOCK);
const EARLIER = new Intl.DateTimeFormat('en', { year: 'numeric', month: 'short', day: 'numeric', ...CLOCK });
const UNITS = ['B', 'KB', 'MB', 'GB', 'TB', 'PB'];

export const count = (number) => NUMBER.format(number);

export const counted = (number, noun) => `${count(number)} ${noun}${number === 1 ? '' : 's'}`;

export const percent = (part, whole) => `${whole ? (100 * part) / whole : 0}%`;

export function bytes(number) {
  const power = number < 1024 ? 0 : Math.min(UNITS.length - 1, Math.floor(Math.log2(number) / 10));
  return `${(number / 1024 ** power).toFixed(power ? 1 : 0)} ${UNITS[power]}`;
}

export function duration(millis) {
  if (millis === undefined) return '';
  if (millis < 1) return `${Number(millis.toPrecision(2))} ms`;
  if (millis < 999.5) return `${Math.round(millis)} ms`;
  if (millis < 59_950) return `${(millis / 1000).toFixed(1)} s`;
  const seconds = Math.round(millis / 1000);
  if (seconds < 3600) return `${Math.floor(seconds / 60)} min ${seconds % 60} s`;
  return `${Math.floor(seconds / 3600)} h ${Math.floor(seconds / 60) % 60} min`;
}

/** Reads Spark's times, which end in GMT, and ISO's. */
export const instant = (text) => (text ? Date.parse(text.replace('GMT', 'Z')) : undefined);

export function moment(text) {
  if (!text) return '';
  const date = new Date(instant(text));
  return (date.toDateString() === new Date().toDateString() ? TODAY : EARLIER).format(date);
}

/** In milliseconds, up to now if there is no end yet. Undefined if there is no start. */
export const elapsed = (start, end) => (start ? Math.max(0, (instant(end) ?? Date.now()) - instant(start)) : undefined);

export const capitalized = (word) => word.charAt(0).toUpperCase() + word.slice(1).toLowerCase();

export const firstLine = (text) => text?.split('\n', 1)[0];

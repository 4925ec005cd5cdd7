const STYLES: Record<string, Intl.DateTimeFormatOptions> = {
  t: { timeStyle: 'short' },
  T: { timeStyle: 'medium' },
  d: { dateStyle: 'short' },
  D: { dateStyle: 'long' },
  f: { dateStyle: 'long', timeStyle: 'short' },
  F: { dateStyle: 'full', timeStyle: 'short' },
};

const UNITS: [Intl.RelativeTimeFormatUnit, number][] = [
  ['year', 365 * 86_400_000],
  ['month', 30 * 86_400_000],
  ['day', 86_400_000],
  ['hour', 3_600_000],
  ['minute', 60_000],
];

/** Formats a `<t:…:style>` mention in the reader's language and time zone. */
export function formatTimestamp(time: number, style: string, now: number): string {
  const date = new Date(time);
  if (style !== 'R' || Number.isNaN(date.getTime())) return date.toLocaleString([], STYLES[style] ?? STYLES['f']);
  const [unit, length] = UNITS.find(([, ms]) => Math.abs(time - now) >= ms) ?? ['second', 1000];
  return new Intl.RelativeTimeFormat([], { numeric: 'auto' }).format(Math.trunc((time - now) / length), unit);
}

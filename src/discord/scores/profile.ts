import type { APIEmbedField } from 'discord.js';
import type { Ending } from '../../adventure/game.js';
import type { Catalog } from '../../catalog/index.js';
import type { Finding } from '../../storage/results.js';
import { shorten } from '../../text/cut.js';
import { literal } from '../../text/shield.js';
import { formatNumber } from '../../text/whole-number.js';
import { ACCENT, label } from '../components.js';
import type { Content } from '../respond.js';

const MOST_FIELDS = 25;
const FIELDS_LENGTH = 5400;

export interface Gallery {
  id: string;
  title: string;
  /** Absent for a story that is not on this catalog, and empty for one that declares none. */
  endings?: Ending[];
  found: Finding[];
}

/** Every story that is here or that they have finished, most played first. */
export async function listGalleries(catalog: Catalog, place: string, findings: Finding[]): Promise<Gallery[]> {
  const here = (await catalog.list(place)).map(({ id, title, endings }) => ({
    scope: catalog.scopeOf(place, id),
    id,
    title,
    endings,
  }));
  const galleries = new Map<string, Gallery>(
    here.map((story) => [`${story.scope}/${story.id}`, { ...story, found: [] }]),
  );
  for (const finding of findings) {
    const key = `${finding.scope}/${finding.storyId}`;
    const gallery = galleries.get(key) ?? { id: finding.storyId, title: finding.title, found: [] };
    galleries.set(key, { ...gallery, found: [...gallery.found, finding] });
  }
  return [...galleries.values()].sort((a, b) => gamesIn(b.found) - gamesIn(a.found));
}

export function drawProfile(name: string, findings: Finding[], streak: number, galleries: Gallery[]): Content {
  let room = FIELDS_LENGTH;
  const fields = galleries
    .slice(0, MOST_FIELDS)
    .map(galleryField)
    .filter((field) => (room -= field.name.length + field.value.length) >= 0);
  const hidden = galleries.length - fields.length;
  return {
    embeds: [
      {
        color: ACCENT,
        author: { name: label(name, 100) },
        description: `🎲 ${plural(gamesIn(findings), 'game')} played · 🔥 ${streak}-day streak`,
        fields,
        ...(hidden > 0 && { footer: { text: `${hidden} more: name one with /profile story:` } }),
      },
    ],
  };
}

function galleryField({ title, endings, found }: Gallery): APIEmbedField {
  // A story's endings may have changed since: count those that it has now.
  const names = endings?.length
    ? endings.filter(({ id }) => found.some(({ endingId }) => endingId === id)).map(({ name }) => name)
    : found.map(({ endingName }) => endingName);
  const total = endings && Math.max(1, endings.length, names.length);
  const scores = found.flatMap(({ best }) => best ?? []);
  const summary = [
    total ? `${names.length} of ${plural(total, 'ending')}` : plural(names.length, 'ending'),
    found.length > 0 && plural(gamesIn(found), 'game'),
    scores.length > 0 && `best ${formatNumber(Math.max(...scores))}`,
  ];
  const missing = (total ?? 0) - names.length;
  const lines = [
    summary.filter(Boolean).join(' · '),
    ...names.map((name) => `🏁 ${literal(name)}`),
    names.length > 0 && missing > 0 && `🔒 ${missing} still hidden`,
  ];
  return { name: shorten(literal(title), 256), value: shorten(lines.filter(Boolean).join('\n'), 1024) };
}

function gamesIn(findings: Finding[]): number {
  return findings.reduce((sum, { games }) => sum + games, 0);
}

function plural(count: number, noun: string): string {
  return `${formatNumber(count)} ${noun}${count === 1 ? '' : 's'}`;
}

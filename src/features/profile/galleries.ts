import type { APIEmbedField } from 'discord.js';
import { listStories } from '../../discord/story-option.js';
import type { Ending, Panel } from '../../engine/game.js';
import { journalOf, MANOR_ID } from '../../games/manor/index.js';
import type { Say } from '../../locales/index.js';
import type { Context, Services } from '../../sessions/contracts.js';
import { listFinds } from '../../storage/finds.js';
import type { Finding } from '../../storage/results.js';
import { shorten } from '../../text/cut.js';
import { literal, toMarkdown } from '../../text/shield.js';
import { formatNumber } from '../../text/whole-number.js';

interface Gallery {
  id: string;
  title: string;
  alias?: string;
  /** Absent for a story that is not on this catalog, and empty for one that declares none. */
  endings?: Ending[];
  /** The current one. */
  season?: number | undefined;
  found: Finding[];
  journal?: Panel[] | undefined;
}

/** Every story that is here or that they have finished, most played first. */
export async function listGalleries(
  services: Services,
  { place, member }: Context,
  findings: Finding[],
  say: Say,
): Promise<Gallery[]> {
  const { db, catalog } = services;
  const galleries = new Map<string, Gallery>();
  for (const { id, title, alias = title, endings, season, mode } of await listStories(services, place, say)) {
    // A game with no endings of its own, such as a rally, leaves nothing to collect.
    if (mode && endings.length === 0) continue;
    const journal = id === MANOR_ID ? journalOf(await listFinds(db, member.id, id)) : undefined;
    galleries.set(`${catalog.scopeOf(place, id)}/${id}`, { id, title, alias, endings, season, journal, found: [] });
  }
  for (const finding of findings) {
    const key = `${finding.scope}/${finding.storyId}`;
    const gallery = galleries.get(key) ?? { id: finding.storyId, title: finding.title, found: [] };
    galleries.set(key, { ...gallery, found: [...gallery.found, finding] });
  }
  return [...galleries.values()].sort((a, b) => gamesIn(b.found) - gamesIn(a.found));
}

/** Each story's endings, and then the journals, which are long. A field may be of any length. */
export function fieldsOf(galleries: Gallery[], say: Say): APIEmbedField[] {
  const journals = galleries.flatMap(({ journal = [] }) => journal);
  return [...galleries.map((gallery) => galleryField(gallery, say)), ...journals.map(journalField)];
}

function galleryField({ title, endings, found, season = 1 }: Gallery, say: Say): APIEmbedField {
  const reached = new Map(found.map(({ endingId, endingName }) => [endingId, endingName]));
  // A story's endings may have changed since: count those that it has now.
  const names = endings?.length
    ? endings.filter(({ id }) => reached.has(id)).map(({ name }) => name)
    : [...reached.values()];
  const hints = endings?.flatMap(({ id, hint }) => (hint && !reached.has(id) ? hint : [])) ?? [];
  const total = endings && Math.max(1, endings.length, names.length);
  const bestOf = (isCounted: (finding: Finding) => boolean): string | undefined => {
    const scores = found.flatMap((each) => (isCounted(each) ? (each.best ?? []) : []));
    return scores.length > 0 ? formatNumber(Math.max(...scores), say.language) : undefined;
  };
  const best = bestOf((each) => each.season >= season);
  const earlierBest = bestOf((each) => each.season < season);
  const summary = [
    total ? say('profile-endings-of', { count: names.length, total }) : say('profile-endings', { count: names.length }),
    found.length > 0 && say('profile-games', { count: gamesIn(found) }),
    best && say('profile-best', { score: best }),
  ];
  const shown = names.length + hints.length;
  const missing = (total ?? 0) - shown;
  const lines = [
    summary.filter(Boolean).join(' · '),
    earlierBest && say('profile-earlier-best', { score: earlierBest }),
    ...names.map((name) => `🏁 ${literal(name)}`),
    ...hints.map((hint) => `🔒 *${literal(hint)}*`),
    shown > 0 && missing > 0 && `🔒 ${say('profile-hidden', { count: missing })}`,
  ];
  return { name: shorten(literal(title), 256), value: lines.filter(Boolean).join('\n') };
}

function journalField({ title, text }: Panel): APIEmbedField {
  return { name: shorten(literal(title), 256), value: toMarkdown(text) };
}

export function gamesIn(findings: Finding[]): number {
  return findings.reduce((sum, { games }) => sum + games, 0);
}

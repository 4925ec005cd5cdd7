// What a finished Manor's page of the guest book says. Like the Manor's prose, the picture is in English.
import { MANOR_FOES } from '../../engine/combat/content/masters.js';
import { present } from '../../engine/combat/index.js';
import { enemyName } from '../../engine/combat/names.js';
import type { Scene } from '../../engine/game.js';
import { ENDINGS, GUESTS, manorRecord, RELICS, summarise, type EndingId } from '../../games/manor/index.js';
import { sayIn, type Say } from '../../locales/index.js';
import type { Entry } from '../../pictures/page.js';
import { formatNumber } from '../../text/whole-number.js';
import { ENDING_ICONS, FOE_ICONS, GUEST_ICONS, MARK_ICONS, PORTRAITS, RELIC_ICONS } from './icons.js';

const SEALED = {
  win: { lead: 'Against advice,', title: 'Got Out' },
  death: { lead: 'With regret,', title: 'Stayed On' },
  neither: { lead: 'In a sense,', title: 'Survived' },
};

/** A sealed page tells no more than Share's text does: nothing that would help someone with the same house to play. */
export function entryOf(scene: Scene, name: string, isSealed: boolean): Entry {
  const { page, chart } = manorRecord(scene);
  const { outcome } = ENDINGS[scene.ending?.id as EndingId];
  const marks = [...new Intl.Segmenter().segment(summarise(scene))].flatMap(({ segment }) => MARK_ICONS[segment] ?? []);
  const relics = isSealed ? [] : (page?.relics ?? []);
  const night = (scene.level ?? 1) > 1 ? `, night ${scene.level}` : '';
  return {
    name,
    guest: {
      icon: page?.guest && GUEST_ICONS[page.guest],
      text: (page?.guest ? `The ${GUESTS[page.guest].name}` : 'A guest') + night,
    },
    outcome,
    isSealed,
    ...(isSealed ? { icon: marks.at(-1), ...SEALED[outcome] } : verdictOf(scene)),
    score: formatNumber(scene.score ?? 0, 'en'),
    relics: relics.flatMap((id) => RELIC_ICONS[id] ?? []),
    source: isSealed ? undefined : page?.quote?.room,
    trail: marks.slice(0, -1),
    remark: isSealed
      ? 'The particulars are under seal. Other guests are expected, and the house likes to surprise them.'
      : page?.quote
        ? quoted(page.quote.text)
        : `Was shown ${new Set(chart?.route).size} of the rooms, and left no remarks that can be printed.`,
  };
}

/** The page's alt text: Parlor's words in the reader's language, and the Manor's as they are written. */
export function describeEntry(scene: Scene, { name, guest, isSealed, score, remark }: Entry, say: Say): string {
  const { page, fate } = manorRecord(scene);
  const particulars = [
    page?.relics.map((id) => RELICS[id].name).join(', '),
    fate ? `💀 ${fate.cause}` : `🏁 ${scene.ending?.name}`,
    page?.quote && remark,
  ];
  const sealed = [summarise(scene), say('page-text-sealed')];
  const told = present([page?.guest && guest.text, ...(isSealed ? sealed : particulars)]);
  return `${say('page-text', { name, score })} ${told.join(' · ')}`;
}

/** In curly quotation marks. A line that is all speech needs only the one pair. */
function quoted(line: string): string {
  const inner = line.replace(/^"([^"]*)"$/, '$1');
  return `“${inner.replace(/(?<=^|\s)"/g, '‘').replace(/["']/g, '’')}”`;
}

function verdictOf(scene: Scene): Pick<Entry, 'icon' | 'lead' | 'title'> {
  const id = scene.ending?.id as EndingId;
  const { name, outcome } = ENDINGS[id];
  const { fate } = manorRecord(scene);
  if (!fate) return { icon: ENDING_ICONS[id], lead: outcome === 'win' ? 'Departed:' : 'Filed under:', title: name };
  const foe = Object.values(MANOR_FOES).find((enemy) => enemyName(enemy, sayIn(), '.object') === fate.cause)?.id ?? '';
  return { icon: PORTRAITS[foe]?.face ?? FOE_ICONS[foe] ?? ENDING_ICONS[id], lead: 'Died of', title: fate.cause };
}

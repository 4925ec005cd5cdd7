// What a player has come across, in one game and in all of them.
import { MANOR_FOES } from '../../../engine/combat/index.js';
import type { Panel } from '../../../engine/game.js';
import { ENDINGS, type EndingId } from '../content/endings.js';
import { highestWon, NIGHTS } from '../content/nights.js';
import { RELICS } from '../content/relics.js';
import { ROOMS } from '../content/rooms/index.js';
import { SCENERY } from '../content/scenery/index.js';
import { isGuarded, type ManorState } from '../state.js';
import { listUnlocks } from '../unlocks/index.js';
import { wordingOf } from '../unlocks/wordings.js';

export function foundIn(state: ManorState, ending: EndingId): string[] {
  const { house, memories, night, guest } = state;
  const ids = house.rooms.flatMap(({ kind, foes = [], offer = [] }, index) => {
    if (!memories[index]?.seen) return [];
    const relics = isGuarded(state, index) ? [] : offer.flatMap(({ relic }) => (relic ? `relic:${relic}` : []));
    return [`room:${kind}`, ...foes.map((id) => `foe:${id}`), ...relics];
  });
  const secrets = (state.secrets ?? []).map((kind) => `secret:${kind}`);
  const read = house.rooms.flatMap((room, index) => (memories[index]?.seen ? wordingOf(room) : []));
  const wins = ENDINGS[ending].outcome === 'win' ? [`night:${night}`, ...(guest ? [`won:${guest}`] : [])] : [];
  // A game that began before there were unlocks.
  const kept = (house.season ?? 1) < 3 ? ids.map((id) => `kept:${id}`) : [];
  return [
    ...new Set([
      ...ids,
      ...secrets,
      ...(state.hunted ? ['foe:butler'] : []),
      ...read,
      ...wins,
      ...kept,
      `ending:${ending}`,
    ]),
  ];
}

export function journalOf(found: string[]): Panel[] {
  const unlocks = { title: 'The Manor: unlocks', text: listUnlocks(found).join('\n') };
  if (found.length === 0) return [unlocks];
  const tally = (title: string, prefix: string, all: [id: string, emoji: string][]): string => {
    const met = all.filter(([id]) => found.includes(`${prefix}:${id}`));
    return `${title}: **${met.length}** of ${all.length} ${met.map(([, emoji]) => emoji).join('')}`.trim();
  };
  const lines = [
    `Highest night won: **${highestWon(found)}** of ${NIGHTS}`,
    tally(
      'Rooms',
      'room',
      ROOMS.map(({ id }) => [id, '']),
    ),
    tally(
      'Foes',
      'foe',
      Object.values(MANOR_FOES).map((enemy) => [enemy.id, enemy.emoji]),
    ),
    tally(
      'Relics',
      'relic',
      Object.entries(RELICS).map(([id, { emoji }]) => [id, emoji]),
    ),
    tallySecrets(found),
  ];
  return [{ title: 'The Manor: what you have met', text: lines.join('\n') }, unlocks];
}

function tallySecrets(found: string[]): string {
  const all = Object.entries(SCENERY).flatMap(([kind, { secret }]) => (secret ? { kind, name: secret.name } : []));
  const names = all.filter(({ kind }) => found.includes(`secret:${kind}`)).map(({ name }) => name);
  return `Secrets: **${names.length}** of ${all.length} ${names.join(' · ')}`.trim();
}

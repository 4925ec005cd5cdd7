import type { Game, Kind } from '../../engine/game.js';
import { NORMAL } from './cellars.js';
import { type RaidState, SEASON, start, step } from './rules.js';
import { upgrade } from './upgrade.js';
import { ENDINGS, view } from './view.js';

export function raidAt(level: number): Game<RaidState> {
  return {
    start: (seed) => start(seed, level),
    step: (save, input) => step(upgrade(save), input),
    view: (save, say) => view(upgrade(save), say),
  };
}

export const raid = raidAt(NORMAL);

export const RAID_ID = '.raid';

export const raidKind: Kind = {
  // An edition's text is its level, or empty for the usual one.
  load: (text) => raidAt(Number(text) || NORMAL),
  hasUndo: false,
  builtIn: {
    id: RAID_ID,
    info: {
      title: 'The Cellars',
      description: 'Two fights and a boss, for 2 to 6 who look after each other.',
      endings: Object.values(ENDINGS),
      mode: 'team',
      season: SEASON,
    },
    textFor: (_, setup) => `${setup?.level ?? ''}`,
    translate: (say) => ({
      title: say('team-title'),
      endings: (['won', 'lost'] as const).map((id) => ({ ...ENDINGS[id], name: say(`raid-ending-${id}`) })),
    }),
  },
};

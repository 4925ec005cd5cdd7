import type { Game, Kind } from '../../engine/game.js';
import { type RaidState, start, step } from './rules.js';
import { ENDINGS, view } from './view.js';

export const raid: Game<RaidState> = { start, step, view };

export const RAID_ID = '.raid';

export const raidKind: Kind = {
  load: () => raid,
  hasUndo: false,
  builtIn: {
    id: RAID_ID,
    info: {
      title: 'The Cellars',
      description: 'Three fights and a boss, for 2 to 6 who look after each other.',
      endings: Object.values(ENDINGS),
      mode: 'team',
    },
    textFor: () => '',
    translate: (say) => ({
      title: say('team-title'),
      endings: (['won', 'lost'] as const).map((id) => ({ ...ENDINGS[id], name: say(`raid-ending-${id}`) })),
    }),
  },
};

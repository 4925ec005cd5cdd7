import { describeWeapon, present } from '../../../engine/combat/index.js';
import { inHand } from '../../../engine/combat/hero.js';
import { weaponNames } from '../../../engine/combat/names.js';
import type { Move, Scene } from '../../../engine/game.js';
import { must } from '../../../engine/must.js';
import type { Say } from '../../../locales/index.js';
import { partnerOf } from '../content/pairs.js';
import { RELICS } from '../content/relics.js';
import { RELIC_FINDS } from '../content/remarks.js';
import type { Effect } from '../content/types.js';
import { hintAtMaster, newsText, pickLine } from '../rules/narration.js';
import { pairMadeBy } from '../rules/pairs.js';
import type { ManorState } from '../state.js';

const DECLINING = [
  'take nothing',
  'take neither',
  'neither',
  'decline',
  'pass',
  'leave them',
  'keep mine',
  'stick with what i have',
  'stick with what ive got',
];

/** With more characters than this above it, an offer of relics has no room on a phone for a line of its own. */
const BUSY_NEWS = 220;

export function viewOffer(state: ManorState, offer: Effect[], say: Say): Scene {
  const things = offer.map((effect) => describePrize(state, effect));
  const lines = things.map(({ emoji, name, blurb, pairing }) =>
    present([`${emoji} **${name}**: ${blurb}`.trim(), pairing]).join('\n'),
  );
  const moves = things.map(({ emoji, name, pairing }, at): Move => ({
    id: `pick:${at}`,
    label: present([emoji, name, pairing && '🔗']).join(' '),
    words: { names: weaponNames(name, say), verbs: ['take', 'wear'] },
    tone: 'helpful',
    row: 0,
  }));
  if (offer[0]?.relic) {
    const news = newsText(state);
    return {
      text: news.length > BUSY_NEWS ? news : newsText(state, `> ${pickLine(state, RELIC_FINDS)}`),
      panels: [{ title: '✨ Take one relic, to keep all night', text: lines.join('\n') }],
      moves,
    };
  }
  const held = inHand(state.hero);
  const decline: Move = {
    id: 'decline',
    label: `Keep your ${held.name.toLowerCase()}`,
    words: { phrases: [`keep ${held.name}`, ...DECLINING] },
    row: 0,
  };
  return {
    text: newsText(state, `> ${hintAtMaster(state)}`),
    panels: [
      {
        title: '🗡️ Take one weapon in hand',
        text: [...lines, `*Or keep ${held.name}: ${describeWeapon(held)}*`].join('\n'),
      },
    ],
    moves: [...moves, decline],
  };
}

function describePrize(
  state: ManorState,
  { relic, weapon }: Effect,
): { emoji: string; name: string; blurb: string; pairing?: string } {
  if (!relic) {
    const arms = must(weapon && state.house.weapons[weapon], 'such weapon');
    return { emoji: '', name: arms.name, blurb: describeWeapon(arms) };
  }
  const [pair, partner] = [pairMadeBy(state, relic), partnerOf(relic)];
  if (!pair || !partner) return RELICS[relic];
  return { ...RELICS[relic], pairing: `🔗 *With your ${RELICS[partner].name}: ${pair.blurb}*` };
}

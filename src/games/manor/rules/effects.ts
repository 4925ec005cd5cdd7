import { healed, withItem, withWeapon } from '../../../engine/combat/index.js';
import { must } from '../../../engine/must.js';
import { type EndingId, ENDINGS } from '../content/endings.js';
import type { RelicId } from '../content/relics.js';
import { EPITAPHS } from '../content/remarks.js';
import { added } from '../content/twists.js';
import type { Effect } from '../content/types.js';
import { type Draft, healingBy, type ScoreCategory, twist } from '../state.js';
import { advanceClock } from './clock.js';
import { describeGains } from './describe-effect.js';
import { pickLine } from './narration.js';
import { describePair, pairMadeBy } from './pairs.js';
import { award, POINTS } from './score.js';

/** Hands over what an effect gives, and says so. It may end the game. */
export function apply(draft: Draft, effect: Effect, category: ScoreCategory): void {
  draft.news.push(describeGains(draft, effect));
  grant(draft, effect);
  award(draft, effect.ending ? 'ending' : category, effect.points ?? 0);
  if (draft.hero.hp === 0) die(draft);
  else if (effect.ending) end(draft, effect.ending);
}

export function grant(draft: Draft, effect: Effect): void {
  const { house } = draft;
  const { maxHp = 0, aim = 0, might = 0, armour = 0, hurt = 0, item, kit = item ? [item] : [] } = effect;
  let hero = healed(draft.hero, healingBy(draft, effect));
  hero = {
    ...hero,
    hp: Math.max(0, hero.hp + maxHp - hurt),
    maxHp: hero.maxHp + maxHp,
    aim: hero.aim + aim,
    might: hero.might + might,
    armour: hero.armour + armour,
  };
  if (effect.weapon) hero = withWeapon(hero, must(house.weapons[effect.weapon], effect.weapon));
  for (const id of kit) hero = withItem(hero, must(house.items[id], id));
  draft.hero = hero;
  draft.coins += effect.coins ?? 0;
  if (effect.keepsake) draft.keepsakes = [...draft.keepsakes, effect.keepsake];
  if (effect.survey) draft.surveyed = true;
  if (effect.twists) draft.twists = added(draft.twists, effect.twists);
  if (effect.relic) takeRelic(draft, effect.relic);
  if (effect.guest) draft.guest = effect.guest;
  advanceClock(draft, -(effect.minutes ?? 0));
}

function takeRelic(draft: Draft, relic: RelicId): void {
  const pair = pairMadeBy(draft, relic);
  draft.relics = [...(draft.relics ?? []), relic];
  if (!pair) return;
  draft.twists = added(draft.twists, pair.twists);
  draft.news.push(`> A pair! ${describePair(pair)}`);
}

export function die(draft: Draft): void {
  draft.news.push(pickLine(draft, EPITAPHS));
  end(draft, 'death');
}

function end(draft: Draft, ending: EndingId): void {
  draft.mode = { is: 'over', ending };
  if (ENDINGS[ending].outcome !== 'win') return;
  award(draft, 'health', draft.hero.hp * POINTS.health);
  award(draft, 'coins', draft.coins * POINTS.coin);
  award(draft, 'time', draft.left * twist(draft, 'minutePoints'));
  award(draft, 'night', (draft.night - 1) * POINTS.night);
}

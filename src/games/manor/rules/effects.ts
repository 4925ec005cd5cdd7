import { healed, withItem, withWeapon } from '../../../engine/combat/index.js';
import { tick } from './clock.js';
import { ENDINGS, type EndingId } from '../content/endings.js';
import { receipt } from './describe-effect.js';
import { EPITAPHS } from '../content/remarks.js';
import { award, POINTS } from './score.js';
import { type Account, type Draft, type Effect, healingBy, must, twist } from '../state.js';
import { vary } from './narration.js';
import { added } from '../content/twists.js';

/** Hands over what an effect gives, and says so. It may end the game. */
export function apply(draft: Draft, effect: Effect, account: Account): void {
  draft.news.push(receipt(draft, effect));
  grant(draft, effect);
  award(draft, effect.ending ? 'ending' : account, effect.points ?? 0);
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
  if (effect.relic) draft.relics = [...(draft.relics ?? []), effect.relic];
  if (effect.guest) draft.guest = effect.guest;
  tick(draft, -(effect.minutes ?? 0));
}

export function die(draft: Draft): void {
  draft.news.push(vary(draft, EPITAPHS));
  end(draft, 'death');
}

function end(draft: Draft, ending: EndingId): void {
  draft.mode = { is: 'over', ending };
  if (ENDINGS[ending].outcome !== 'win') return;
  award(draft, 'health', draft.hero.hp * POINTS.health);
  award(draft, 'coins', draft.coins * POINTS.coin);
  award(draft, 'time', (draft.left ?? 0) * twist(draft, 'minutePoints'));
  award(draft, 'night', ((draft.night ?? 1) - 1) * POINTS.night);
}

import { describeWeapon, healed, startFight, withItem, withWeapon } from '../combat/index.js';
import { ENDINGS, type EndingId } from './endings.js';
import { KEEPSAKES } from './keepsakes.js';
import { award, POINTS } from './score.js';
import {
  type Account,
  type Draft,
  type Effect,
  foesHere,
  type House,
  KEYS_NEEDED,
  must,
  remember,
  roomAt,
} from './state.js';

const EPITAPH =
  'The floor is more comfortable than it looked. Upstairs, a pen finds **{name}** in the guest book and adds, in a beautiful hand: *staying on.*';

export function apply(draft: Draft, effect: Effect, account: Account): void {
  const { house } = draft;
  const { maxHp = 0, aim = 0, might = 0, armour = 0, heal = 0, hurt = 0 } = effect;
  let hero = {
    ...draft.hero,
    hp: Math.max(0, draft.hero.hp + maxHp - hurt),
    maxHp: draft.hero.maxHp + maxHp,
    aim: draft.hero.aim + aim,
    might: draft.hero.might + might,
    armour: draft.hero.armour + armour,
  };
  if (heal) hero = healed(hero, heal);
  if (effect.weapon) hero = withWeapon(hero, must(house.weapons[effect.weapon], effect.weapon));
  if (effect.item) hero = withItem(hero, must(house.items[effect.item], effect.item));
  draft.hero = hero;
  draft.coins += effect.coins ?? 0;
  if (effect.keepsake) draft.keepsakes = [...draft.keepsakes, effect.keepsake];
  if (effect.survey) draft.surveyed = true;
  award(draft, effect.ending ? 'ending' : account, effect.points ?? 0);
  draft.news.push(receipt(house, effect));

  if (hero.hp === 0) die(draft);
  else if (effect.ending) end(draft, effect.ending);
  else if (effect.calm) overcome(draft, 'calmed');
  else if (effect.fight) beginFight(draft, effect.fight === 'ambush');
}

/** The plain numbers of an effect, such as `+3 coins`. */
export function listChanges(effect: Effect): string[] {
  return [
    effect.coins && `+${effect.coins} coins`,
    effect.heal && `heal ${effect.heal}`,
    effect.hurt && `lose ${effect.hurt} health`,
    effect.maxHp && `+${effect.maxHp} max health`,
    effect.aim && `+${effect.aim}% to hit`,
    effect.might && `+${effect.might} damage`,
    effect.armour && `+${effect.armour} armour`,
    effect.survey && 'the whole map',
  ].filter((part) => typeof part === 'string');
}

function receipt(house: House, effect: Effect): string {
  const weapon = effect.weapon && house.weapons[effect.weapon];
  const item = effect.item && house.items[effect.item];
  const keepsake = effect.keepsake && KEEPSAKES[effect.keepsake];
  return [
    weapon && `**${capital(weapon.name)}**: ${describeWeapon(weapon)}`,
    item && `**${capital(item.name)}**: ${item.blurb}`,
    keepsake && `**${capital(keepsake.name)}**: ${keepsake.blurb}`,
    capital(listChanges(effect).join(', ')),
  ]
    .filter(Boolean)
    .map((line) => `> ${line}`)
    .join('\n');
}

export function capital(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

export function beginFight(draft: Draft, ambush: boolean): void {
  const canFlee = draft.at !== draft.house.study;
  const fight = startFight({ hero: draft.hero, enemies: foesHere(draft), dice: draft.dice, canFlee, ambush });
  draft.mode = { is: 'fight', fight };
}

/** A room pays out here and nowhere else, so fleeing and fighting again earns nothing. */
export function overcome(draft: Draft, how: 'beaten' | 'calmed'): void {
  remember(draft, { foes: how });
  apply(draft, roomAt(draft).spoils ?? {}, 'foes');
  takeKey(draft);
}

export function takeKey(draft: Draft): void {
  if (!roomAt(draft).key) return;
  draft.keys += 1;
  award(draft, 'keys', POINTS.key);
  const remarks = [
    'It is as cold as a tooth. Two to go.',
    'Somewhere, a pen stops scratching. One to go.',
    'Far off, a voice says, "Do come up, {name}." The study will open now.',
  ];
  const remark = draft.keys > KEYS_NEEDED ? 'A spare. He will hate that.' : remarks[draft.keys - 1];
  draft.news.push(`🗝️ **A silver key!** ${remark}`);
}

export function die(draft: Draft): void {
  draft.news.push(EPITAPH);
  end(draft, 'death');
}

function end(draft: Draft, ending: EndingId): void {
  draft.mode = { is: 'over', ending };
  if (ENDINGS[ending].outcome !== 'win') return;
  award(draft, 'health', draft.hero.hp * POINTS.health);
  award(draft, 'coins', draft.coins * POINTS.coin);
}

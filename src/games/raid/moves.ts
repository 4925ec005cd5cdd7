// A round's buttons and menu, with their odds.
import type { Foe } from '../../engine/combat/index.js';
import { attackWords, guardWords } from '../../engine/combat/moves.js';
import { foeName } from '../../engine/combat/names.js';
import { attackOn, blowOf, intentOf } from '../../engine/combat/odds.js';
import { isUp, sideOf } from '../../engine/combat/team.js';
import { range } from '../../engine/combat/words.js';
import type { Move, Words } from '../../engine/game.js';
import { ENGLISH, type Say, sayIn } from '../../locales/index.js';
import { coverable } from './danger.js';
import type { Raider } from './heroes.js';
import type { RaidState } from './rules.js';
import { fightIn, nameAt, nicknamesOf } from './words.js';

type Team = RaidState['team'];
type Help = 'cover' | 'mend' | 'setup';

const HELP_VERBS = {
  cover: ['cover', 'guard', 'give cover'],
  mend: ['mend', 'bandage', 'give bandage'],
  revive: ['revive', 'mend', 'bandage', 'give bandage', 'raise', 'wake', 'get', 'help'],
  setup: ['set up', 'set', 'give setup', 'give opening', 'make opening', 'boost', 'give boost'],
};

export function roundMoves(state: RaidState, say: Say): Move[] {
  const { team } = state;
  // English is understood in every language.
  const [fight, english] = [fightIn(state, say), fightIn(state, sayIn())];
  const standing = team.allies.filter(isUp);
  const fallen = team.allies.filter((ally) => !isUp(ally)).map(({ seat }) => seat);
  const menu = say('raid-menu');
  const attacks = team.foes.map((foe, slot): Move => {
    const name = foeName(fight, slot, say);
    const nicknames = { objects: say.language === ENGLISH ? nicknamesOf(foe.enemy) : [] };
    const words = joined(attackWords(fight, slot, say), { ...nicknames, names: [foeName(english, slot, sayIn())] });
    const move = { id: `attack:${slot}`, words, tone: 'hostile', row: 0 } as const;
    return foe.hp > 0
      ? {
          ...move,
          label: say('fight-hit', { name, ...oddsOn(team, foe) }),
          ...(fallen.length > 0 && { otherwise: { seats: fallen, label: say('raid-haunt', { name }) } }),
        }
      : { ...move, label: `${name} ✕`, disabled: true };
  });
  const worth = (is: Help, friend: Raider): string => {
    if (is === 'cover') return `${blockable(team, friend, is)}`;
    if (is === 'mend') return span(standing.map(({ mends }) => Math.min(mends, friend.hero.maxHp - friend.hero.hp)));
    const others = team.allies.filter((ally) => ally !== friend);
    return span((others.length > 0 ? others : [friend]).map(({ setsUp }) => setsUp));
  };
  const help = (is: Help, friends: Raider[], notFor: (seat: number) => number[], words: Help | 'revive' = is): Move[] =>
    friends.map((friend) => ({
      id: `${is}:${friend.seat}`,
      label: say(`raid-move-${words}`, { who: nameAt(friend.seat) }),
      detail: say(`raid-move-${words}.detail`, { amount: worth(is, friend) }),
      words: { verbs: HELP_VERBS[words] },
      menu,
      notFor: notFor(friend.seat),
    }));
  const blocked = Math.max(...standing.map((ally) => blockable(team, ally, 'guard')));
  const patients = team.bandages > 0 ? team.allies.filter(({ hero }) => hero.hp < hero.maxHp) : [];
  return [
    ...attacks,
    {
      id: 'guard',
      label: blocked > 0 ? say('raid-guard-blocks', { blocked }) : say('raid-guard-nothing'),
      words: joined(guardWords(fight, say), guardWords(english, sayIn())),
      shortcut: 'G',
      ...(blocked > 0 && { tone: 'helpful' }),
      row: 0,
      notFor: fallen,
    },
    ...help('cover', coverable(team), (seat) => [seat, ...fallen]),
    ...help(
      'mend',
      patients.filter((ally) => !isUp(ally)),
      () => fallen,
      'revive',
    ),
    ...help('mend', patients.filter(isUp), () => fallen),
    ...help('setup', standing, (seat) => [seat]),
  ];
}

/** The labels without their odds, by move id, for the list of who has chosen what. */
export function briefLabels(state: RaidState, say: Say): Record<string, string> {
  const fight = fightIn(state, say);
  const hits = fight.foes.map(
    (_, slot) => [`attack:${slot}`, say('fight-hit-empty', { name: foeName(fight, slot, say) })] as const,
  );
  return { ...Object.fromEntries(hits), guard: say('raid-guard') };
}

/** A button is everyone's, so it spans the odds of all who stand. */
function oddsOn(team: Team, foe: Foe): { chance: string; damage: string } {
  const attacks = team.allies.filter(isUp).map((ally) => attackOn(sideOf(team, ally), foe));
  return {
    chance: span(attacks.map(({ chance }) => chance)),
    damage: span(attacks.flatMap(({ min, max }) => [min, max])),
  };
}

/** The damage that is aimed at a hero and that a guard, or else a cover, would stop. */
function blockable(team: Team, ally: Raider, by: 'guard' | 'cover'): number {
  const side = sideOf(team, ally);
  return team.foes.reduce((sum, foe, slot) => {
    const intent = intentOf(foe);
    if (intent.kind !== 'strike' || !team.marks[slot]?.includes(ally.seat) || (intent.pins && by === 'guard'))
      return sum;
    const { damage, hits } = blowOf(side, foe, intent);
    return sum + hits * (damage - blowOf(side, foe, intent, true).damage);
  }, 0);
}

function span(figures: number[]): string {
  return range(Math.min(...figures), Math.max(...figures));
}

function joined(words: Words, more: Words): Words {
  const both = (part: keyof Words): string[] => [...new Set([...(words[part] ?? []), ...(more[part] ?? [])])];
  return { names: both('names'), verbs: both('verbs'), phrases: both('phrases'), objects: both('objects') };
}

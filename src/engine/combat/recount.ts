import { type Facts, type Say, sayIn } from '../../locales/index.js';
import { listOf } from '../../text/list.js';
import { inHand } from './hero.js';
import { ITEMS } from './content/items.js';
import { builtIn, enemyName, foeName, intentsOf, itemName, sayWithProse, weaponName } from './names.js';
import { intentOf, phaseOf } from './odds.js';
import { SAYINGS } from './content/sayings.js';
import type { Fight, FightEvent, Foe } from './types.js';
import { present } from './words.js';

/** How many variants these messages have. */
const VARIANTS = { missed: 4, guarded: 3 };

/** Each of these opens a line; the rest follow on from what caused them. */
const OPENS_LINE = new Set<FightEvent['type']>([
  'struck',
  'missed',
  'acted',
  'idled',
  'alone',
  'interrupted',
  'countered',
  'feinted',
  'rebuked',
  'reflected',
]);

/** What the last move brought about: a line for the hero, and one for each foe that acted. */
export function recountFight(fight: Fight, say: Say = sayIn()): string {
  return fight.events
    .map((event, at) => (at === 0 ? '' : OPENS_LINE.has(event.type) ? '\n' : ' ') + sentence(fight, event, say))
    .join('');
}

function sentence(fight: Fight, event: FightEvent, say: Say): string {
  if ('foe' in event) return foeSentence(fight, event, say);
  switch (event.type) {
    case 'began': {
      const intros = fight.foes.map(({ enemy }) => {
        const facts = { words: enemy.intro, who: enemyName(enemy, say, '.subject') };
        return sayWithProse('fight-began', facts, builtIn.foe(enemy) !== undefined, say);
      });
      return present([...new Set(intros), event.ambush && say('fight-ambush')]).join('\n');
    }
    case 'attacked':
      return attackSentences(fight, event, say).join(' ');
    case 'guarded':
      return event.reloaded ? say('fight-reloaded') : say('fight-guarded', { variant: fight.dice % VARIANTS.guarded });
    case 'drew':
      return say('fight-drew', { weapon: weaponName(event.weapon, say, '.object') });
    case 'used': {
      if (event.item)
        return sayWithProse('fight-used', { words: event.deed, item: itemName(event.item, say) }, false, say);
      const item = Object.values(ITEMS).find(({ deed }) => deed === event.deed);
      const facts = { words: event.deed, item: item ? itemName(item.name, say, '.object') : '' };
      return sayWithProse('fight-used', facts, item !== undefined, say);
    }
    case 'ran':
      return say(event.escaped ? 'fight-escaped' : 'fight-not-escaped');
    default:
      return say(`fight-hero-${event.type}`, 'amount' in event ? { amount: event.amount } : {});
  }
}

/** One for each blow, hits first. */
function attackSentences(fight: Fight, { verb, blows }: FightEvent & { type: 'attacked' }, say: Say): string[] {
  const [first, ...others] = blows.flatMap(({ foe, damage }) => (damage ? { foe, amount: damage } : []));
  const missed = blows.flatMap(({ foe, damage }) => (damage ? [] : foeName(fight, foe, say, '.object')));
  const whom = listOf(say, missed, 'long');
  if (!first) return [say('fight-attack-missed', { whom, variant: fight.dice % VARIANTS.missed })];
  const facts = { words: verb, whom: foeName(fight, first.foe, say, '.object'), amount: first.amount };
  const weapon = inHand(fight.hero);
  return present([
    // A story's verb would not fit the sentence of a player who has another language.
    weapon.own && verb
      ? `${verb} ${foeSentence(fight, { type: 'blasted', ...first }, say)}`
      : sayWithProse('fight-attacked', facts, builtIn.weapon(weapon) !== undefined, say),
    ...others.map((blow) => foeSentence(fight, { type: 'blasted', ...blow }, say)),
    whom && say('fight-attack-missed-some', { whom }),
  ]);
}

function foeSentence(fight: Fight, event: Extract<FightEvent, { foe: number }>, say: Say): string {
  const foe = fight.foes[event.foe];
  if (!foe) return '';
  const { enemy } = foe;
  const id = `fight-foe-${event.type}` as const;
  const who = foeName(fight, event.foe, say, '.subject');
  const original = builtIn.foe(enemy);
  const inWords = (words: string, facts?: Facts): string =>
    sayWithProse(id, { who, words, ...facts }, Boolean(original), say);
  const saying = (when: 'misses' | 'falls'): string => {
    const lines = [enemy[when], ...((original && SAYINGS[original.id]?.[when]) ?? [])];
    return lines[fight.dice % lines.length] ?? '';
  };
  switch (event.type) {
    case 'struck': {
      const { amount, rider } = event;
      const harm = present([
        amount ? say('fight-harm-damage', { amount }) : say('fight-harm-blocked'),
        // A theft has a sentence of its own.
        rider && rider !== 'steal' && say(`fight-harm-${rider}`),
      ]);
      const blow = inWords(event.deed, { harm: listOf(say, harm) });
      // An author's words may not say that the blow was the end of the striker.
      const isSpent = enemy.own && hasExploded(foe);
      return isSpent ? `${blow} ${foeSentence(fight, { type: 'fell', foe: event.foe }, say)}` : blow;
    }
    case 'acted':
      return inWords(event.deed, {
        kind: event.kind ?? intentsOf(enemy).find(({ deed }) => deed === event.deed)?.kind ?? 'wait',
      });
    case 'missed':
      return inWords(saying('misses'));
    case 'fell':
      return inWords(saying('falls'));
    case 'phased':
      return inWords(phaseOf(foe)?.deed ?? '');
    case 'stole':
    case 'recovered':
      return say(id, { who, item: itemName(event.item, say, '.object') });
    default:
      return say(id, { who, ...('amount' in event && { amount: event.amount }) });
  }
}

function hasExploded(foe: Foe): boolean {
  const intent = foe.hp === 0 && intentOf(foe);
  return Boolean(intent && intent.kind === 'strike' && intent.explodes);
}

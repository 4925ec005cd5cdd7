import { SAYINGS } from './sayings.js';
import type { Fight, FightEvent, Rider } from './types.js';
import { foeName } from './words.js';

const RIDERS: Record<Rider, string> = {
  poison: ', poisoned',
  drain: ', drained',
  blind: ', blinded',
  snare: ', held fast',
  weaken: ', weakened',
  steal: '',
};

const HERO_MISSES = ['and miss', 'and wound the air', 'and hit the scenery', 'and decide that it was a warning'];
const GUARDS = ['You guard, and watch for an opening.', 'You brace yourself.', 'You take cover behind your elbows.'];

/** Each of these opens a line; the rest follow on from what caused them. */
const OPENS_LINE = new Set<FightEvent['type']>([
  'struck',
  'missed',
  'acted',
  'idled',
  'alone',
  'interrupted',
  'countered',
  'reflected',
]);

/** What the last move brought about: a line for the hero, and one for each foe that acted. */
export function recountFight(fight: Fight): string {
  return fight.events
    .map((event, at) => (at === 0 ? '' : OPENS_LINE.has(event.type) ? '\n' : ' ') + sentence(fight, event))
    .join('');
}

function sentence(fight: Fight, event: FightEvent): string {
  if ('foe' in event) return foeSentence(fight, event);
  switch (event.type) {
    case 'began': {
      const intros = new Set(fight.foes.map(({ enemy }) => enemy.intro));
      return [...intros, ...(event.ambush ? ['**You have the advantage of surprise.**'] : [])].join('\n');
    }
    case 'attacked':
      return attackSentence(fight, event);
    case 'guarded':
      return event.reloaded ? 'You duck and reload.' : vary(fight, GUARDS);
    case 'drew':
      return `You take up the ${event.weapon.toLowerCase()}. It is still your move.`;
    case 'used':
      return event.deed;
    case 'ran':
      return event.escaped ? 'You remember an urgent appointment, and run.' : 'You bolt, and are headed off.';
    case 'healed':
      return `**+${event.amount} health**.`;
    case 'poisoned':
      return `Poison burns: **−${event.amount}**.`;
    case 'tired':
      return `You are tiring: **−${event.amount}**.`;
    case 'revived':
      return `You fall, the feather flares, and you rise with **${event.amount} health**.`;
    case 'encore':
      return 'It is still your move.';
    case 'kept':
      return 'There is some left.';
    case 'died':
      return '**You fall, and stay fallen.**';
  }
}

function attackSentence(fight: Fight, { verb, blows }: FightEvent & { type: 'attacked' }): string {
  const list = (parts: string[]): string =>
    parts.length > 2 ? `${parts.slice(0, -1).join(', ')} and ${parts.at(-1)}` : parts.join(' and ');
  const hits = blows.filter(({ damage }) => damage).map(({ foe, damage }) => `${the(fight, foe)} for **${damage}**`);
  const misses = list(blows.filter(({ damage }) => !damage).map(({ foe }) => the(fight, foe)));
  if (hits.length === 0) return `You go for ${misses}, ${vary(fight, HERO_MISSES)}.`;
  return `You ${verb} ${list(hits)}${misses && `, but miss ${misses}`}.`;
}

function foeSentence(fight: Fight, event: Extract<FightEvent, { foe: number }>): string {
  const enemy = fight.foes[event.foe]?.enemy;
  const who = the(fight, event.foe).replace(/^t/, 'T');
  const saying = (when: 'misses' | 'falls'): string =>
    enemy ? vary(fight, [enemy[when], ...(SAYINGS[enemy.id]?.[when] ?? [])]) : '';
  switch (event.type) {
    case 'struck':
      return `${who} ${event.deed}: **${event.amount ? `−${event.amount}` : 'blocked'}**${event.rider ? RIDERS[event.rider] : ''}.`;
    case 'acted':
      return `${who} ${event.deed}.`;
    case 'missed':
      return `${who} ${saying('misses')}: **miss**.`;
    case 'fell':
      return `**${who} ${saying('falls')}.**`;
    case 'phased':
      return `**${who} ${enemy?.phase?.deed}.**`;
    case 'left':
      return `**${who} is suddenly needed elsewhere.**`;
    case 'idled':
      return `${who} is in no state to reply.`;
    case 'alone':
      return `${who} looks round, and has nobody left to help.`;
    case 'bled':
      return `${who} bleeds for **${event.amount}**.`;
    case 'interrupted':
      return `${who} staggers: **interrupted!**`;
    case 'blasted':
      return `${who} takes **${event.amount}**.`;
    case 'countered':
      return `${who} was expecting that, and counters: **−${event.amount}**.`;
    case 'reflected':
      return `${who} gets the blow back, for **${event.amount}**.`;
    case 'regrew':
      return `${who} regrows ${event.amount} health.`;
    case 'enraged':
      return `${who} takes it personally: +${event.amount} damage.`;
    case 'stole':
      return `${who} has your **${event.item.toLowerCase()}**!`;
    case 'recovered':
      return `You pick up the **${event.item.toLowerCase()}**.`;
  }
}

function the(fight: Fight, slot: number): string {
  const enemy = fight.foes[slot]?.enemy;
  const name = foeName(fight, slot);
  return enemy?.proper || name !== enemy?.name ? name : `the ${name.toLowerCase()}`;
}

function vary({ dice }: Fight, lines: string[]): string {
  return lines[dice % lines.length] ?? '';
}

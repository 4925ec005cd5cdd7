import { type Say, sayIn } from '../../locales/index.js';
import { listOf } from '../../text/list.js';
import { describeWeapon, ENEMIES, present, type WeaponId, WEAPONS } from '../../engine/combat/index.js';
import { enemyName, foeName, inBoth, weaponName, weaponNames } from '../../engine/combat/names.js';
import { attackWords, guardWords } from '../../engine/combat/moves.js';
import { intentOf } from '../../engine/combat/odds.js';
import { isUp, sideOf } from '../../engine/combat/team.js';
import { foePanel } from '../../engine/combat/view.js';
import type { Ending, Move, Panel, Scene } from '../../engine/game.js';
import { GUESTS } from '../manor/index.js';
import type { BossId } from './cellars.js';
import { BOONS, boonOf, GUEST_IDS, newRaider, type Prize, type Raider, REST } from './heroes.js';
import { nameAt, recap, tellDeeds } from './recap.js';
import { FIGHTS, prizesOf, type RaidState, scoreOf } from './rules.js';

/**
 * A line for each seat, which the card completes with that member's choice. Anywhere in a raid's scene, `{seat:2}`
 * stands for that member's name, so that no state holds one.
 */
interface RaidRecord {
  team?: { title: string; lines: { seat: number; text: string }[] };
  /** The boss's id, on the one scene where it first appears. */
  portrait?: BossId;
}

export function raidRecord({ record = {} }: Scene): RaidRecord {
  return record as RaidRecord;
}

export const ENDINGS = {
  won: { id: 'won', name: 'The Cellars Are Cleared', outcome: 'win' },
  lost: { id: 'lost', name: 'Laid Down with the Wine', outcome: 'death' },
} satisfies Record<string, Ending>;

export function view(state: RaidState, say: Say = sayIn()): Scene {
  switch (state.phase) {
    case 'guests':
      return viewGuests(state, say);
    case 'fight':
      return viewRound(state, say);
    case 'spoils':
      return viewSpoils(state, say);
    default:
      return {
        text: say(`raid-${state.phase}`),
        panels: [
          { title: say('raid-deeds'), text: tellDeeds(state, say) },
          { title: say('raid-score'), text: say('raid-result', { score: scoreOf(state), rounds: state.rounds }) },
        ],
        score: scoreOf(state),
        moves: [],
        ending: { ...ENDINGS[state.phase], name: say(`raid-ending-${state.phase}`) },
      };
  }
}

function viewGuests({ boss }: RaidState, say: Say): Scene {
  const lines = GUEST_IDS.map((id) => {
    const { mends, setsUp } = newRaider(0, id);
    return `${GUESTS[id].emoji} **${say(`raid-guest-${id}`)}**: ${say(`raid-guest-${id}.knack`, { amount: id === 'doctor' ? mends : setsUp })}`;
  });
  return {
    text: [say('raid-opening', { boss: enemyName(ENEMIES[boss], say) }), '', ...lines].join('\n'),
    record: { team: { title: say('raid-choose-guest'), lines: [] } } satisfies RaidRecord,
    moves: GUEST_IDS.map((id) => ({
      id: `guest:${id}`,
      label: `${GUESTS[id].emoji} ${say(`raid-guest-${id}`)}`,
      words: {
        names: [say(`raid-guest-${id}`), GUESTS[id].name, ...GUESTS[id].nicknames],
        verbs: ['take', 'play', 'go'],
      },
      row: 0,
    })),
  };
}

function viewRound(state: RaidState, say: Say): Scene {
  const { team, depth, boss, taken } = state;
  const shared = taken.map(({ seat, prize }) => say('raid-took', { who: nameAt(seat), prize: prizeName(prize, say) }));
  const advice = depth === FIGHTS - 1 ? say(`raid-boss-${boss}`) : depth === 0 ? say('raid-first-fight') : '';
  return {
    text: team.round === 1 ? present([shared.join(' '), advice && `**${advice}**`]).join('\n') : recap(state, say),
    panels: team.foes.flatMap((foe, slot) => (foe.hp > 0 ? threatPanel(state, slot, say) : [])),
    record: {
      ...teamOf(state, say('raid-progress', { fight: depth + 1, fights: FIGHTS, bandages: team.bandages }), (ally) =>
        losses(state, ally),
      ),
      ...(depth === FIGHTS - 1 && team.round === 1 && { portrait: boss }),
    },
    moves: roundMoves(state, say),
  };
}

/** A foe's blow as it would fall on someone without armour, and on whom it will. */
function threatPanel({ team }: RaidState, slot: number, say: Say): Panel[] {
  const [foe, marks = []] = [team.foes[slot], team.marks[slot]];
  if (!foe) return [];
  // Past the first round, so that only the traits that change this round's choice take a line.
  const { title, text } = foePanel({ ...sideOf(team, newRaider(0, 'doctor')), round: 2 }, foe, slot, say);
  const [move, ...traits] = text.split('\n');
  const intent = intentOf(foe);
  const whom =
    marks.length > 1 && marks.length === team.allies.filter(isUp).length
      ? say('raid-everyone')
      : listOf(say, marks.map(nameAt));
  const victims =
    marks.length > 0 && `🎯 ${say(intent.kind === 'strike' && intent.pins ? 'raid-pins' : 'raid-marks', { whom })}`;
  return [{ title, text: present([move, victims, ...traits]).join('\n') }];
}

type Help = 'cover' | 'mend' | 'setup';

const HELP_VERBS = {
  cover: ['cover', 'guard', 'give cover'],
  mend: ['mend', 'bandage', 'give bandage'],
  revive: ['revive', 'mend', 'bandage', 'give bandage', 'raise', 'wake'],
  setup: ['set up', 'set', 'give opening', 'make opening', 'boost', 'give boost'],
};

function roundMoves({ team }: RaidState, say: Say): Move[] {
  const fight = sideOf(team);
  const fallen = team.allies.filter((ally) => !isUp(ally)).map(({ seat }) => seat);
  const menu = say('raid-menu');
  const attacks = team.foes.map((foe, slot): Move => {
    const name = foeName(fight, slot, say);
    const move = { id: `attack:${slot}`, words: attackWords(fight, slot, say), tone: 'hostile', row: 0 } as const;
    return foe.hp > 0
      ? {
          ...move,
          label: say('fight-hit-empty', { name }),
          ...(fallen.length > 0 && { otherwise: { seats: fallen, label: say('raid-haunt', { name }) } }),
        }
      : { ...move, label: `${name} ✕`, disabled: true };
  });
  const help = (is: Help, friends: Raider[], notFor: (seat: number) => number[], words: Help | 'revive' = is): Move[] =>
    friends.map(({ seat }) => ({
      id: `${is}:${seat}`,
      label: say(`raid-move-${words}`, { who: nameAt(seat) }),
      detail: say(`raid-move-${words}.detail`),
      words: { verbs: HELP_VERBS[words] },
      menu,
      notFor: notFor(seat),
    }));
  const standing = team.allies.filter(isUp);
  const patients = team.bandages > 0 ? team.allies.filter(({ hero }) => hero.hp < hero.maxHp) : [];
  return [
    ...attacks,
    {
      id: 'guard',
      label: say('raid-guard'),
      words: guardWords(fight, say),
      shortcut: 'G',
      tone: 'helpful',
      row: 0,
      notFor: fallen,
    },
    ...help(
      'cover',
      standing.filter(({ seat }) => team.marks.flat().includes(seat)),
      (seat) => [seat, ...fallen],
    ),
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

function viewSpoils(state: RaidState, say: Say): Scene {
  const prizes = prizesOf(state);
  const lines = prizes.flatMap((prize) =>
    boonOf(prize) ? [] : `**${prizeName(prize, say)}**: ${describeWeapon(WEAPONS[prize as WeaponId], say)}`,
  );
  return {
    text: [recap(state, say), '', say('raid-spoils'), ...lines].join('\n'),
    record: teamOf(state, say('raid-choose-spoils'), ({ hero }) => `· ${weaponName(hero.weapons[0]?.name ?? '', say)}`),
    moves: [
      ...prizes.map((prize): Move => ({
        id: `take:${prize}`,
        label: prizeName(prize, say),
        words: {
          names: boonOf(prize)
            ? inBoth(say, (each) => prizeName(prize, each))
            : weaponNames(WEAPONS[prize as WeaponId], say),
          verbs: ['take'],
        },
        row: 0,
      })),
      {
        id: 'rest',
        label: say('raid-rest', { amount: REST }),
        words: { phrases: ['rest', 'heal'] },
        tone: 'helpful',
        row: 1,
      },
    ],
  };
}

function prizeName(prize: Prize, say: Say): string {
  const boon = boonOf(prize);
  return boon
    ? say(`raid-boon-${boon.toLowerCase() as Lowercase<typeof boon>}`, { amount: BOONS[boon] })
    : weaponName(WEAPONS[prize as WeaponId].name, say);
}

function teamOf({ team }: RaidState, title: string, note: (ally: Raider) => string): RaidRecord {
  const lines = team.allies.map((ally) => ({
    seat: ally.seat,
    text: present([
      isUp(ally) ? GUESTS[ally.guest].emoji : '👻',
      nameAt(ally.seat),
      isUp(ally) && `❤️${ally.hero.hp}`,
      note(ally),
    ]).join(' '),
  }));
  return { team: { title, lines } };
}

function losses({ team }: RaidState, { seat }: Raider): string {
  const lost = team.reports.reduce(
    (sum, report) => sum + (report.is === 'hurt' && report.seat === seat ? report.amount : 0),
    0,
  );
  return lost > 0 ? `(−${lost})` : '';
}

import {
  ENEMIES,
  type Enemy,
  type EnemyId,
  type Intent,
  type Pattern,
  type Strike,
} from '../../../engine/combat/index.js';
import {
  AMOUNT,
  AMOUNT_OR_NONE,
  applyTraits,
  checkName,
  Mistake,
  PERCENT,
  phrase,
  sentence,
  sets,
  shapeOf,
  splitList,
  takeId,
  takeModel,
  type Traits,
} from './traits.js';

const MAX_MOVES = 6;
const EMOJI = /^[\p{Extended_Pictographic}\p{Regional_Indicator}][\p{Emoji}\p{Emoji_Component}]{0,10}$/u;

const strike = (chance: number, damage: number): Intent => ({ kind: 'strike', name: '', deed: '', chance, damage });

export const FOE_TRAITS: Traits<Enemy> = {
  'health N': sets((maxHp) => ({ maxHp }), [1, 999]),
  'N% for N': sets((chance, damage) => ({ pattern: [strike(chance, damage)] }), PERCENT, AMOUNT),
  'armour N': sets((armour) => ({ armour }), AMOUNT_OR_NONE),
  'dodges N%': sets((evasion) => ({ evasion }), [0, 80]),
  'regrows N': sets((regen) => ({ regen }), AMOUNT_OR_NONE),
  'grows N': sets((grows) => ({ grows }), AMOUNT_OR_NONE),
  'avenges N': sets((vengeful) => ({ vengeful }), AMOUNT_OR_NONE),
  undead: sets(() => ({ undead: true })),
  living: sets(() => ({ undead: false })),
  coward: sets(() => ({ coward: true })),
  boss: sets(() => ({ tier: 4 })),
};

/** A trait that changes a move, and applies only if the move is a blow. */
function blow(fields: (number: number) => Partial<Strike>, ...bounds: [number, number][]): Traits<Intent>[string] {
  return {
    bounds,
    apply(move, number = 0) {
      if (move.kind === 'strike') return { ...move, ...fields(number) };
      throw new Mistake('This move is not a blow. To make it one, put its odds and damage first, as in "75% for 3".');
    },
  };
}

function support(kind: 'heal' | 'shield' | 'rally' | 'harden' | 'counter'): Traits<Intent>[string] {
  return { bounds: [AMOUNT], apply: ({ name, deed }, amount = 0) => ({ kind, name, deed, amount }) };
}

const MOVE_TRAITS: Traits<Intent> = {
  'N% for N': {
    bounds: [PERCENT, AMOUNT],
    apply: (move, chance = 0, damage = 0) =>
      move.kind === 'strike' ? { ...move, chance, damage } : strike(chance, damage),
  },
  heavy: blow(() => ({ heavy: true })),
  'N hits': blow((hits) => ({ hits }), [1, 5]),
  'stopped by N': blow((breaksAt) => ({ breaksAt }), AMOUNT),
  poisons: blow(() => ({ rider: 'poison' })),
  drains: blow(() => ({ rider: 'drain' })),
  steals: blow(() => ({ rider: 'steal' })),
  blinds: blow(() => ({ rider: 'blind' })),
  snares: blow(() => ({ rider: 'snare' })),
  weakens: blow(() => ({ rider: 'weaken' })),
  explodes: blow(() => ({ explodes: true })),
  waits: { bounds: [], apply: ({ name, deed }) => ({ kind: 'wait', name, deed }) },
  'heals N': support('heal'),
  'shields N': support('shield'),
  'rallies N': support('rally'),
  'hardens N': support('harden'),
  'counters N': support('counter'),
};

/** A foe while its tags are read. Its move tags fill `pattern` from the start, and after "turns" those of `phase`. */
interface FoeDraft {
  thing: Enemy;
  moves: number;
  turned: boolean;
}

/** A foe's move until a tag replaces it, since a pattern cannot be empty. */
const NO_MOVE: Intent = { kind: 'wait', name: '', deed: '' };

/** `above` are the story's foes so far, any of which this one may summon. */
export function declareFoe(id: string, name: string, all: string[], above: Enemy[]): FoeDraft {
  if (id === 'ambush') throw new Mistake('"ambush" has a meaning in a fight tag. Choose another id.');
  const [model, rest] = takeModel(all, ENEMIES);
  const [helperId, traits] = takeId(rest, 'summons');
  const helper = helperId === undefined ? undefined : findHelper(helperId, above);

  // Only the numbers of the foe that "like" names are copied.
  const wordless = (pattern: Pattern): Pattern =>
    pattern.map((move) => {
      if (move.kind !== 'summon') return { ...move, name: '', deed: '' };
      if (helper) return { ...move, name: '', deed: '', enemy: helper };
      throw new Mistake(
        `This foe calls for help. Say whose, as in "summons ${move.enemy.id}", or name a foe declared above.`,
      );
    }) as Pattern;
  const start: Enemy = {
    tier: 1,
    maxHp: 0,
    ...model,
    own: true,
    id: id as EnemyId,
    name,
    emoji: traits.find((trait) => EMOJI.test(trait)) ?? '',
    intro: '',
    misses: '',
    falls: '',
    pattern: model ? wordless(model.pattern) : [NO_MOVE],
    ...(model?.phase && { phase: { deed: '', pattern: wordless(model.phase.pattern) } }),
  };
  const numbers = traits.filter((trait) => trait !== start.emoji);
  const thing = applyTraits(start, numbers, FOE_TRAITS, ['like wisp (or another built-in foe)', 'an emoji']);
  if (model && numbers.some((trait) => shapeOf(trait) === 'N% for N')) {
    throw new Mistake(`Retune its blows one at a time, as in "# ${id} move: Bite, 75% for 3".`);
  }
  if (!thing.maxHp)
    throw new Mistake('Add its health, as in "health 8", or a built-in foe to copy, as in "like wisp".');
  if (helper && !summons(thing))
    throw new Mistake(`Put "summons" in a move, as in "# ${id} move: Howl, summons ${helperId}".`);
  return { thing, moves: 0, turned: false };
}

function summons({ pattern, phase }: Enemy): boolean {
  return [...pattern, ...(phase?.pattern ?? [])].some(({ kind }) => kind === 'summon');
}

function findHelper(id: string, above: Enemy[]): Enemy {
  const helper = [...above, ...Object.values(ENEMIES)].find((enemy) => enemy.id === id);
  if (!helper) throw new Mistake(`There is no foe "${id}" to summon. Declare it above this one.`);
  if (summons(helper)) throw new Mistake(`"${id}" summons others itself. Summon a foe that does not.`);
  return helper;
}

export const FOE_DETAILS: Record<string, (draft: FoeDraft, text: string, above: Enemy[]) => void> = {
  called({ thing }, text) {
    const [subject = '', object = subject] = splitList(text).map(checkName);
    thing.called = { subject: subject.replace(/^./u, (letter) => letter.toUpperCase()), object };
  },
  appears: ({ thing }, text) => void (thing.intro = sentence(text)),
  move: addMove,
  misses: ({ thing }, text) => void (thing.misses = phrase(text)),
  turns(draft, text) {
    if (draft.turned) throw new Mistake('A foe turns once, at half health. Remove this tag.');
    draft.thing.phase = { deed: phrase(text), pattern: draft.thing.phase?.pattern ?? [NO_MOVE] };
    Object.assign(draft, { moves: 0, turned: true });
  },
  falls: ({ thing }, text) => void (thing.falls = phrase(text)),
};

function addMove(draft: FoeDraft, text: string, above: Enemy[]): void {
  const { pattern } = (draft.turned && draft.thing.phase) || draft.thing;
  const at = draft.moves++;
  if (at >= MAX_MOVES) throw new Mistake(`A foe has up to ${MAX_MOVES} moves, and as many after it turns. Remove one.`);

  const [, list = '', words = ''] = /^([^=]*)=? ?(.*)$/.exec(text) ?? [];
  const [name = '', ...all] = splitList(list);
  if (shapeOf(name) === 'N% for N') throw new Mistake(`Put the move's name first, as in "Bite, ${name}".`);
  const [helperId, traits] = takeId(all.filter(Boolean), 'summons');
  const start: Intent =
    helperId === undefined
      ? (pattern[at] ?? NO_MOVE)
      : { kind: 'summon', name, deed: '', enemy: findHelper(helperId, above) };
  const move = applyTraits(start, traits, MOVE_TRAITS, ['summons rat (or another foe)']);
  if (move === NO_MOVE) throw new Mistake(`Say what the move does, as in "${name}, 75% for 3" or "${name}, waits".`);
  pattern[at] = { ...move, name: checkName(name), deed: phrase(words) };
}

/** Validates a foe once all of its tags are read. */
export function checkFoe({ id, pattern, phase }: Enemy): void {
  const example = `as in "# ${id} move: Bite, 75% for 3"`;
  if (pattern[0] === NO_MOVE) throw new Mistake(`Give it a move on the next line, ${example}.`);
  if (phase?.pattern[0] === NO_MOVE) throw new Mistake(`Give it a move below "# ${id} turns", ${example}.`);
}

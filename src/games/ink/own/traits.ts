/** Reads the comma-separated traits of a declaration, such as "health 9, undead". */

/** An error in a tag. Its message says how to fix it. */
export class Mistake extends Error {}

export type Bounds = [min: number, max: number];

/** Traits by the way that they are written, with N for each number. */
export type Traits<Thing> = Record<string, { bounds: Bounds[]; apply: (thing: Thing, ...numbers: number[]) => Thing }>;

export const AMOUNT: Bounds = [1, 99];
export const AMOUNT_OR_NONE: Bounds = [0, 99];
export const PERCENT: Bounds = [10, 100];

/** A trait that sets some fields, whatever the thing had. */
export function sets<Thing>(
  fields: (...numbers: number[]) => NoInfer<Partial<Thing>>,
  ...bounds: Bounds[]
): Traits<Thing>[string] {
  return { bounds, apply: (thing, ...numbers) => ({ ...thing, ...fields(...numbers) }) };
}

const NUMBER = /\d+/g;

/** The trait as its table spells it. */
export function shapeOf(trait: string): string {
  return trait
    .normalize('NFKC')
    .toLowerCase()
    .replace('armor', 'armour')
    .replace(/ ?[:=] ?/, ' ')
    .replace(NUMBER, 'N')
    .replace(' %', '%')
    .replace(/N ?(?:-|–|to) ?N/, 'N to N');
}

/** `others` are the traits that the caller reads itself, to be offered with the rest. */
export function applyTraits<Thing>(start: Thing, traits: string[], table: Traits<Thing>, others: string[] = []): Thing {
  return traits.reduce((thing, trait) => {
    const shape = shapeOf(trait);
    const rule = Object.hasOwn(table, shape) ? table[shape] : undefined;
    if (!rule) {
      const known = [...others, ...Object.keys(table)].join(', ');
      throw new Mistake(`"${trait}" is not understood here. Choose from these, with a whole number for N: ${known}.`);
    }
    const numbers = (trait.normalize('NFKC').match(NUMBER) ?? []).map(Number);
    rule.bounds.forEach(([min, max], at) => {
      const number = numbers[at] ?? min;
      if (number < min || number > max)
        throw new Mistake(`In "${trait}", change ${number} to a number from ${min} to ${max}.`);
    });
    return rule.apply(thing, ...numbers);
  }, start);
}

/** Takes out a trait such as "like wisp", and gives the id in it. */
export function takeId(traits: string[], word: string): [id: string | undefined, rest: string[]] {
  const found = traits.find((trait) => trait.toLowerCase().startsWith(`${word} `));
  return [found?.slice(word.length + 1).toLowerCase(), traits.filter((trait) => trait !== found)];
}

/** Takes out "like …", and gives the built-in one that it names. */
export function takeModel<Thing>(traits: string[], table: Record<string, Thing>): [Thing | undefined, string[]] {
  const [id, rest] = takeId(traits, 'like');
  if (id === undefined || Object.hasOwn(table, id)) return [id === undefined ? undefined : table[id], rest];
  throw new Mistake(`There is no built-in "${id}". After "like", choose from: ${Object.keys(table).join(', ')}.`);
}

const MAX_NAME = 32;
const MAX_WORDS = 200;

/** Splits "Kelp Wraith, health 9, undead". */
export function splitList(text: string): string[] {
  return text.split(/[,;，、]/).map((part) => part.trim());
}

export function checkName(name: string): string {
  if (name && name.length <= MAX_NAME) return name;
  throw new Mistake(`Give a name of 1 to ${MAX_NAME} characters, with a comma before whatever follows it.`);
}

function checkWords(words: string): string {
  if (words.length <= MAX_WORDS) return words;
  throw new Mistake(`Shorten the words to ${MAX_WORDS} characters.`);
}

/** Words that follow a foe's name. The card ends the sentence. */
export function phrase(words: string): string {
  return checkWords(words).replace(/(?<!\.)[.。]$/, '');
}

/** Words that stand alone, and may have another sentence after them. */
export function sentence(words: string): string {
  return checkWords(words).replace(
    /(?<=[\p{L}\p{N}])$/u,
    /[\p{sc=Han}\p{sc=Hira}\p{sc=Kana}]$/u.test(words) ? '。' : '.',
  );
}

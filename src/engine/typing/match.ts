/** Which moves some typed words name. A wrong move costs more than a second try, so doubt matches nothing. */

import { foldLetters, plainDigits, wordsOf } from '../../text/fold.js';
import {
  saysOneOf,
  spellsNumber,
  wayIn,
  withoutCourtesy,
  withoutFiller,
  type ReplyWords,
} from '../../text/reply-words.js';
import { toPlain } from '../../text/shield.js';
import { spelledAs, withoutElision } from '../../text/word-forms.js';
import type { Move, Scene } from '../game.js';
import { KEEP_PLAYING } from '../give-up.js';

// Prices, odds, damage and counts: "(−8 health)", "80% · 2–4", "×2".
const SMALL_PRINT = /[(（[［【][^(（[［【]*?[)）\]］】]|\d+ ?%|· [\d–]+$|×\d+/gu;
// Shorter beginnings are too often words of their own: "heal" in "health", "pass" in "password".
const SHORTEST_BEGINNING = 5;

interface Option {
  move: Move;
  /** Absent for a move in the scene's menu. */
  number: number | undefined;
  /** The label without its small print. */
  name: string;
  nameWords: string[];
}

type Reading = (option: Option) => boolean;

/** The moves that fit best, trying the surest reading first. */
export function matchMoves(scene: Scene, reply: string, words: ReplyWords): Move[] {
  const said = withoutCourtesy(wordsOf(reply), words);
  const phrase = said.join(' ');
  const bare = withoutCourtesy(wordsOf(withoutElision(reply)), words);
  const readings = (isSame(bare, said) ? [said] : [said, bare]).flatMap((each) => byWords(scene, each, words));
  const parts = keepingNegation(said.length > 0 ? readings : [bySymbol(reply)], said, words);
  return firstFit(scene, [
    ...byLabel(reply),
    byName(said),
    ({ number }) => /^\d+$/.test(phrase) && Number(phrase) === number,
    // As written first, since Ä and A may both be shortcuts.
    ({ move }) => move.shortcut?.toLowerCase() === asWritten(reply).toLowerCase(),
    ({ move }) => isSame(wordsOf(move.shortcut ?? ''), said),
    // Whatever language the two answers to "Are you sure?" are in.
    ({ move }) =>
      scene.moves[0]?.id === KEEP_PLAYING && (move.id === KEEP_PLAYING ? words.no : words.yes).includes(phrase),
    // "one" could be the first move, or "Ask for one more".
    ...(spellsNumber(said, words) ? [] : parts),
  ]);
}

/** Beside a question, only what can hardly be its answer names a move. */
export function matchBesideQuestion(scene: Scene, reply: string, words: ReplyWords): Move[] {
  const said = wordsOf(reply);
  const meant = withoutFiller(said, words);
  // One word is too likely an answer: "door", beside "The door".
  const isNearlyName: Reading = ({ nameWords }) => meant.length > 1 && isSame(withoutFiller(nameWords, words), meant);
  const isAside: Reading = ({ nameWords }) =>
    Object.entries(words.asides).some(
      ([key, phrases]) => saysOneOf(reply, phrases, words) && hasEvery(nameWords, key.split(' ')),
    );
  const loosely = keepingNegation(
    [byName(said), byName(withoutCourtesy(said, words)), isNearlyName, isAside],
    said,
    words,
  );
  // Anything at all may be a name.
  return firstFit(scene, [...byLabel(reply), ...(scene.question?.kind === 'name' ? [] : loosely)]);
}

/** The moves that hold the reply anywhere in their names: worth asking about, and never enough to pick. */
export function nearMisses(scene: Scene, reply: string): Move[] {
  const phrase = wordsOf(reply).join(' ');
  return firstFit(scene, [({ nameWords }) => phrase.length >= 3 && nameWords.join(' ').includes(phrase)]);
}

/** Whether the reply is a direction, in a scene whose doors go by direction. */
export function asksForDoor({ moves }: Scene, reply: string, words: ReplyWords): boolean {
  const isDirection = (word = ''): boolean => words.directions.includes(word);
  const hasDoors = moves.some(({ label, shortcut }) => shortcut && isDirection(wordsOf(label)[0]));
  return hasDoors && isDirection(wayIn(wordsOf(reply), words));
}

function firstFit({ moves }: Scene, readings: Reading[]): Move[] {
  const options = moves.map((move, index): Option => {
    const label = toPlain(move.label);
    const bare = label.replace(SMALL_PRINT, ' ').trim();
    // "(Say nothing)" is no small print.
    const name = /[\p{L}\p{N}\p{So}]/u.test(bare) ? bare : label;
    return { move, number: move.menu === undefined ? index + 1 : undefined, name, nameWords: wordsOf(name) };
  });
  const best = readings.find((fits) => options.some(fits));
  return best ? options.filter(best).map(({ move }) => move) : [];
}

/** From strict to loose, because a sign, a capital or an accent may be all that tells two labels apart. */
function byLabel(reply: string): Reading[] {
  const forms = [asWritten, (text: string) => asWritten(text).toLowerCase(), (text: string) => wordsOf(text).join(' ')];
  return forms.map((form) => {
    const typed = form(reply);
    return ({ move }) => typed !== '' && form(move.label) === typed;
  });
}

/** "North: Library" also goes by "North". */
function byName(said: string[]): Reading {
  return ({ name, nameWords }) => isSame(nameWords, said) || isSame(wordsOf(name.split(': ')[0] ?? ''), said);
}

/** "open" is not "Don't open the box". A door's way is still its way, whatever the room is called. */
function keepingNegation(readings: Reading[], said: string[], { negations, directions }: ReplyWords): Reading[] {
  const negates = (some: string[]): boolean => some.some((word) => negations.includes(word));
  const isKept: Reading = ({ name, nameWords }) =>
    negates(said) || !negates(nameWords) || (name.includes(': ') && directions.includes(nameWords[0] ?? ''));
  return readings.map((fits) => (option) => fits(option) && isKept(option));
}

function bySymbol(reply: string): Reading {
  const typed = asWritten(reply);
  return ({ name }) => /\p{So}/u.test(typed) && asWritten(name).includes(typed);
}

function byWords(scene: Scene, said: string[], words: ReplyWords): Reading[] {
  const meant = withoutFiller(said, words);
  const [verb = '', ...rest] = meant;
  const phrase = meant.join(' ');
  const targets = objectsOf([...words.attack, ...words.hit], meant, words);
  // "Heiltrank nicht trinken" opens with the thing too.
  const things = meant.some((word) => words.negations.includes(word)) ? [] : objectsOf(words.take, meant, words);
  const spelled = (option: Option, some: string[]): string[] => spelledAs(vocabularyOf(option), some, words.endings);
  const isShort = said.length === 1 && /^\P{N}{1,2}$/u.test(said.join(''));
  // "no" is "No, thank you" and "b" is "Door B", but neither is whatever has one in the middle.
  const atAnEnd: Reading = ({ nameWords }) =>
    nameWords[0] === verb || (nameWords.at(-1) === said[0] && (verb !== '' || said[0]?.length === 1));

  return [
    isShort ? atAnEnd : (option) => verb !== '' && hasEvery(vocabularyOf(option), said),
    (option) => !isShort && (meant.length > 1 || verb.length > 2) && hasEvery(vocabularyOf(option), meant),
    ({ move, nameWords }) =>
      Object.entries(words.synonyms).some(
        ([key, names]) =>
          (key === move.id || key === nameWords[0]) && (names.includes(phrase) || names.includes(said.join(' '))),
      ),
    (option) => liesThatWay(option, wayIn(said, words) ?? '', words),
    (option) => targets.some((target) => attacks(option, target, scene, words)),
    (option) => words.go.includes(verb) && rest.length > 0 && leadsTo(option, rest, words),
    (option) => completesMenu(option, meant),
    (option) => things.some((thing) => namesThing(option, thing)),
    // Only foes and things are known by another form of their name: among all words, too many share a stem.
    (option) =>
      targets.some((target) => attacks(option, spelled(option, target), scene, words)) ||
      things.some((thing) => namesThing(option, spelled(option, thing))) ||
      (isFoeOrKit(option) &&
        phrase.length > 1 &&
        !isSame(spelled(option, meant), meant) &&
        hasEvery(option.nameWords, spelled(option, meant))),
    ({ nameWords }) => begins(phrase, nameWords),
    // One such character is a word, though it is written as part of a longer one.
    ({ nameWords }) =>
      /\p{Script=Han}|\p{Script=Hangul}{2}/u.test(phrase) && nameWords.join('').includes(meant.join('')),
  ];
}

/** Its words, with "Ulda" for "Ulda's" and "armoire" for "l'armoire". */
function vocabularyOf({ name, nameWords }: Option): string[] {
  return [...nameWords, ...wordsOf(foldLetters(name).replaceAll("'", ' ')).filter((word) => word.length > 3)];
}

function isAttackWord(word: string, { attack, hit }: ReplyWords): boolean {
  return attack.includes(word) || hit.includes(word);
}

/** What is left of a reply without one of those verbs, which Japanese and German put last. */
function objectsOf(verbs: string[], meant: string[], words: ReplyWords): string[][] {
  return verbs.flatMap((phrase) => {
    const verb = withoutFiller(phrase.split(' '), words);
    if (isSame(verb, meant.slice(0, verb.length))) return [meant.slice(verb.length)];
    return isSame(verb, meant.slice(-verb.length)) ? [meant.slice(0, -verb.length)] : [];
  });
}

function attacks(option: Option, target: string[], { text }: Scene, words: ReplyWords): boolean {
  const { move, nameWords } = option;
  const isAttack =
    // A fight's move, whatever language its label is in.
    move.id.startsWith('attack:') ||
    words.attack.includes(nameWords[0] ?? '') ||
    (move.tone === 'hostile' && wordsOf(move.label).some((word) => isAttackWord(word, words)));
  // A bare "Fight" leaves it to the passage to name the foe.
  return isAttack && hasEvery(nameWords.length === 1 ? wordsOf(text) : vocabularyOf(option), target);
}

function isFoeOrKit({ move }: Option): boolean {
  return /^(?:attack|item|weapon):/.test(move.id);
}

/** "norte" is "North: Library", and never a door with north in its hint. Only a door with a shortcut goes by a letter. */
function liesThatWay({ move, name }: Option, way: string, words: ReplyWords): boolean {
  const leads = wayIn(wordsOf(name.split(': ')[0] ?? ''), words);
  const isMeant = Object.entries(words.ways).some(([key, names]) => key === leads && names.includes(way));
  return isMeant && (move.shortcut !== undefined || !/^[a-z]$/.test(way));
}

/** "go down" is not "Sit down": the place must open the label, unless the label is the name of a place. */
function leadsTo({ move, name, nameWords }: Option, place: string[], words: ReplyWords): boolean {
  const [first = '', second = ''] = nameWords;
  const [where = ''] = place;
  if (words.directions.includes(first) && isSame(wordsOf(move.shortcut ?? ''), place)) return true;
  const opens = first === where || (words.go.includes(first) && second === where);
  const isPlace = words.articles.includes(first) || (name.includes(': ') && !words.directions.includes(where));
  return (opens || (isPlace && where.length > 2)) && hasEvery(nameWords, place);
}

/** "back to the library", for "Library" in the menu "Go back to…". */
function completesMenu(option: Option, said: string[]): boolean {
  const lead = wordsOf(option.move.menu ?? '');
  const rest = said.filter((word) => !lead.includes(word));
  return lead.length > 0 && rest.some((word) => word.length > 2) && hasEvery(vocabularyOf(option), rest);
}

/** A long beginning of any word, or a one-word name that lacks only its last letter. */
function begins(phrase: string, nameWords: string[]): boolean {
  const name = nameWords.join(' ');
  const at = ` ${name}`.indexOf(` ${phrase}`);
  const rest = name.slice(at + phrase.length);
  // A vowel sign belongs to the letter before it.
  if (at < 0 || /\d$/.test(phrase) || /^\p{M}/u.test(rest)) return false;
  const lastWord = phrase.slice(phrase.lastIndexOf(' ') + 1);
  if (phrase.length >= SHORTEST_BEGINNING) return lastWord.length >= 3;
  return nameWords.length === 1 && phrase.length >= 3 && rest.length === 1;
}

function asWritten(text: string): string {
  return plainDigits(toPlain(text)).normalize().trim();
}

function isSame(one: string[], other: string[]): boolean {
  return one.length > 0 && one.join(' ') === other.join(' ');
}

function hasEvery(known: string[], said: string[]): boolean {
  return said.every((word) => known.includes(word));
}

/** An item in a menu, or a prize that opens with its emoji. "throw salt at troll" is the salt. */
function namesThing({ move, name, nameWords }: Option, said: string[]): boolean {
  const isThing = move.menu !== undefined || /^\p{Extended_Pictographic}/u.test(name);
  return (
    isThing && said.length > 0 && (hasEvery(nameWords, said) || isSame(said.slice(0, nameWords.length), nameWords))
  );
}

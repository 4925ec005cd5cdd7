// Plays in Parlor the moves that were made in the real engine, and compares the two after each.
//
// On a new passage, the words must be the same and in the same order. After a move within a passage, Parlor shows only
// what is new, so its card must have every word that the page gained and none that the page lacks; or, if the page
// gained none, it may repeat the last card. Once no question waits, the links must be the same.
//
// Ignored, since Parlor differs by design: styles; the kind and amount of space between words; the order of links
// after a move within a passage; a link's words in the text; and a question's prompt, options and answer where it is
// asked, which the generators spell Ask…, opt… and 41. An answer that the story prints has a prefix, and is compared.
import { storyGame } from '../../../src/games/ink/game.js';
import { compile } from '../../games/twine/play.js';
import type { Move, View } from './in-page.js';

export type Verdict =
  | { is: 'same' }
  | { is: 'refused' | 'skipped'; why: string }
  | { is: 'different'; why: string; moves: Move[]; engine: string; parlor: string };

const unstyled = (markdown: string): string => markdown.replace(/\\(.)|[*_~]/g, '$1');
const cardOf = (text: string, links: string[]): string =>
  [text.replace(/\s+/g, ' ').trim(), ...links.map((label) => `[${label}]`)].join(' ');

function without(words: string[], others: string[]): string[] {
  const left = [...words];
  for (const word of others) if (left.includes(word)) left.splice(left.indexOf(word), 1);
  return left;
}

function stepFor({ moves, question }, move: Move) {
  if ('answer' in move && move.answer && question) return { kind: 'answer', value: move.answer } as const;
  // A reply cannot be blank, so that answer is a button.
  const label = 'link' in move ? move.link : move.answer || 'Continue';
  const button = moves.find((each) => each.label === label);
  if (!button) throw new Error(`no button for ${JSON.stringify(move)}`);
  return { kind: 'move', id: button.id } as const;
}

export function compare(source: string, views: View[]): Verdict {
  const error = views.find((view) => view.error)?.error;
  if (error) return { is: 'skipped', why: error };
  const different = (why: string, at: number, parlor: string): Verdict => ({
    is: 'different',
    why,
    moves: views.slice(0, at + 1).flatMap(({ move }) => move ?? []),
    engine: cardOf(views[at]!.text, views[at]!.links),
    parlor,
  });
  const compiled = compile(source);
  if (!compiled.ok) {
    const why = compiled.problems.find(({ warning }) => !warning)?.message ?? '';
    return /bug in Parlor|cannot read/.test(why)
      ? different('refused, but not by name', 0, why)
      : { is: 'refused', why };
  }

  const labels = new Set(views.flatMap(({ links }) => links.flatMap((label) => label.split(/\s+/))));
  const wordsOf = (text: string): string[] =>
    text.split(/\s+/).filter((word) => word && !labels.has(word) && !/^(?:Ask\d|opt[A-Z]|41$)/.test(word));
  const game = storyGame(compiled.text);
  let [state, lastCard, lastPage]: [any, string[], string[]] = [undefined, [], []];
  for (const [at, view] of views.entries()) {
    try {
      state = view.move ? game.step(state, stepFor(state.scene, view.move)) : game.start('mill');
    } catch (thrown) {
      return different('cannot be played', at, String(thrown));
    }
    const text = unstyled(state.scene.text);
    // The pencil asks a question again, which on a page needs no link.
    const links = state.scene.moves.map(({ label }) => label).filter((label) => !label.startsWith('✏️'));
    const card = wordsOf(text);
    // What the card lacks at a dialog counts as gained by the answer, and is compared then.
    const page = wordsOf(view.text).slice(0, view.isHalfway ? card.length : undefined);
    const gained = without(page, lastPage);
    const isSameText = view.isNewPassage
      ? card.join(' ') === page.join(' ')
      : without(gained, card).length === 0 &&
        (without(card, page).length === 0 || (gained.length === 0 && card.join(' ') === lastCard.join(' ')));
    if (!isSameText) return different('text', at, cardOf(text, links));
    const listed = (all: string[]): string => (view.isNewPassage ? all : all.toSorted()).join('\n');
    // No two generated links have the same words, so these are copies, for which Parlor has one button.
    const offered = view.isNewPassage ? view.links : [...new Set(view.links)];
    if (!view.isAsking && (state.scene.question || listed(links) !== listed(offered)))
      return different('links', at, cardOf(text, links));
    [lastCard, lastPage] = [card, page];
  }
  return { is: 'same' };
}

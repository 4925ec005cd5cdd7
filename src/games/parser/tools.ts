// Describing and checking a parser game, which only a child process does.
import { DomUtils, parseDocument } from 'htmlparser2';
import type { Game, GameInfo, Input } from '../../engine/game.js';
import { StoryFault } from '../../engine/stories/fault.js';
import type { Compiled, ExploreOptions, Sources } from '../../engine/stories/reader.js';
import type { Explored, ReplayMove } from '../../engine/stories/report.js';
import { shorten } from '../../text/cut.js';
import { tidy } from '../../text/typed.js';
import { COVER } from './blorb.js';
import type { ParserState } from './state.js';
import { unwrap } from './unwrap.js';

const SEED = 'check';
// Title pages and questions may come before the first command.
const MOST_KEYS = 20;
const KEYS = ['space', 'enter', 'y', 'n', '1'];

export function compile({ content }: Sources): Compiled<GameInfo> {
  const { story, cover, about } = unwrap(content as Uint8Array);
  const record = parseDocument(new TextDecoder().decode(about), { xmlMode: true });
  const field = (name: string): string =>
    tidy(DomUtils.textContent(DomUtils.getElementsByTagName(name, record, true, 1)));
  const [title, author, headline, language] = [field('title'), field('author'), field('headline'), field('language')];
  const description = [headline || 'A parser game', author && `by ${author}`].filter(Boolean).join(' ');
  const info = {
    title: shorten(title, 100),
    description: shorten(`${description}.`, 200),
    language: /^[a-z]{2}\b/.exec(language)?.[0],
    endings: [],
  };
  const pictures = cover ? [{ path: COVER, bytes: new Uint8Array(cover) }] : [];
  return { ok: true, content: new Uint8Array(story), info, pictures, problems: [] };
}

export function check(_: unknown, { beforeMove }: ExploreOptions, game: Game<ParserState>): Explored {
  const replay = { seed: SEED, moves: [] as ReplayMove[] };
  const type = (state: ParserState, value: string): ParserState => {
    replay.moves.push({ answer: value });
    beforeMove?.(replay);
    return game.step(state, { kind: 'answer', value } satisfies Input);
  };
  const report = (findings: Partial<Explored>): Explored => ({
    play: { moves: replay.moves.length },
    summary: [],
    isThorough: true,
    faults: [],
    warnings: [],
    ...findings,
  });

  try {
    beforeMove?.(replay);
    let state = game.start(SEED);
    for (let at = 0; at < MOST_KEYS && state.snapshot.wants === 'key'; at++)
      state = type(state, KEYS[at % KEYS.length] ?? '');
    const { wants } = state.snapshot;
    if (wants === 'nothing')
      return report({ faults: [{ kind: 'dead-end', message: 'It quits before it takes a command.', replay }] });
    if (wants !== 'line') return report({ warnings: [`It starts, but took no command after ${MOST_KEYS} keys.`] });
    type(state, 'look');
    return report({ summary: ['It starts, and takes a command. A parser game is not explored any further.'] });
  } catch (error) {
    if (!(error instanceof StoryFault)) throw error;
    return report({ faults: [{ kind: error.reason, message: error.message, replay }] });
  }
}

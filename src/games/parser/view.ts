import type { Move, Scene } from '../../engine/game.js';
import type { Say } from '../../locales/index.js';
import { shield, toPlain } from '../../text/shield.js';
import { COVER } from './blorb.js';
import { codeBlock, narrowed } from './markdown.js';
import { LONGEST_SLOT_NAME, MOST_SLOTS, printTranscript, type ParserState } from './state.js';

/** A move's id is this, and then the text that it stands for. */
export const TYPES = 'type:';
export const CANCEL = 'cancel';

// oxfmt-ignore
const COMPASS = [
  [['northwest', '↖️'], ['north', '⬆️'], ['northeast', '↗️'], ['up']],
  [['west', '⬅️'], ['look'], ['east', '➡️'], ['down']],
  [['southwest', '↙️'], ['south', '⬇️'], ['southeast', '↘️'], ['inventory']],
] as const;

export function view(state: ParserState, say: Say): Scene {
  const { snapshot, command, notice, slots, transcript } = state;
  const { wants } = snapshot;
  const { heading, status, box } = readUpper(state, say);
  const isAtSlots = wants === 'save' || wants === 'restore';
  const text = [
    box.length > 0 && codeBlock(box),
    [command && `> ${command}`, state.text].filter(Boolean).join('\n'),
    isAtSlots && `**${say(`parser-${wants}`, { max: MOST_SLOTS })}**`,
    notice && `⚠️ ${say(`parser-${notice}`, { max: MOST_SLOTS })}`,
  ];
  const scene = {
    heading,
    status,
    text: text.filter(Boolean).join('\n\n'),
    ...(state.isOpening && { picture: COVER }),
  };
  if (wants === 'nothing') {
    const ending = { id: 'end', name: say('parser-ending') };
    // A finished game has no state, so its transcript stays with its last scene.
    return { ...scene, moves: [], ending, record: printTranscript(transcript) };
  }

  const maxLength = wants === 'line' ? snapshot.maxLength : LONGEST_SLOT_NAME;
  const prompt = isAtSlots ? say('parser-slot-prompt') : say(wants === 'key' ? 'parser-key-prompt' : 'typing-prompt');
  const question = { kind: 'command', prompt, maxLength } as const;
  if (!isAtSlots) return { ...scene, question, moves: wants === 'key' ? keys(box, say) : commands(state, say) };

  const fresh = shield((heading ?? `#${slots.length + 1}`).slice(0, LONGEST_SLOT_NAME).trim());
  const hasRoom = wants === 'save' && slots.length < MOST_SLOTS && !slots.some(({ name }) => name === fresh);
  const moves: Move[] = [
    ...(hasRoom
      ? [{ id: TYPES + fresh, label: say('parser-save-as', { name: fresh }), tone: 'helpful' } as const]
      : []),
    ...slots.map(({ name }) => ({
      id: TYPES + name,
      label: wants === 'save' ? say('parser-replace', { name }) : name,
    })),
  ];
  const rows = moves.map((move) => ({ ...move, row: 0 }));
  return { ...scene, question, moves: [...rows, { id: CANCEL, label: say('parser-cancel'), row: 0 }] };
}

/** The first line is the status line. So is a second, unless more follow: then they are a menu or a quotation. */
export function readUpper(
  { snapshot, status }: ParserState,
  say: Say,
): Pick<Scene, 'heading' | 'status'> & { box: string[] } {
  const lines = snapshot.upper.slice(0, snapshot.upper.findLastIndex((line) => line.trim()) + 1);
  const boxOf = (rows: string[]): string[] => rows.map(narrowed);
  if (status) {
    const { room, score, moves, isTime } = status;
    const time = `🕰️ ${score}:${String(moves).padStart(2, '0')}`;
    return {
      heading: room || undefined,
      status: isTime ? time : say('parser-status', { score, moves }),
      box: boxOf(lines),
    };
  }
  const count = lines.length === 2 ? 2 : 1;
  const [heading, ...parts] = lines
    .slice(0, count)
    .flatMap((line) => line.replace(/: +/g, ': ').split(/ {2,}/))
    .flatMap((part) => part.trim() || []);
  return { heading, status: parts.map(shield).join(' · ') || undefined, box: boxOf(lines.slice(count)) };
}

function commands({ text }: ParserState, say: Say): Move[] {
  // A reply cannot be empty.
  if (/\b(?:press|hit|strike)\b.{0,12}\b(?:return|enter)\b.*$/i.test(toPlain(text).trimEnd()))
    return [{ id: TYPES, label: say('parser-continue') }];
  return COMPASS.flatMap((row, at) =>
    row.map(([word, sign]) => ({
      id: TYPES + word,
      label: sign ?? say(`parser-${word as 'up' | 'down' | 'look' | 'inventory'}`),
      row: at,
    })),
  );
}

function keys(box: string[], say: Say): Move[] {
  const onward = { id: `${TYPES}space`, label: say('parser-continue'), row: 0 };
  if (box.length === 0) return [onward];
  const menu = { up: '▲', down: '▼', enter: '⏎ Enter', q: 'Q' };
  return [onward, ...Object.entries(menu).map(([key, label]) => ({ id: TYPES + key, label, row: 1 }))];
}

import type { Scene } from '../../engine/game.js';
import type { Say } from '../../locales/index.js';
import { shield } from '../../text/shield.js';
import { COVER } from './blorb.js';
import { codeBlock, narrowed } from './markdown.js';
import { commandMoves, keyMoves, slotMoves } from './moves.js';
import { LONGEST_SLOT_NAME, MOST_SLOTS, printTranscript, type ParserState } from './state.js';

export function view(state: ParserState, say: Say): Scene {
  const { snapshot, command, notice, slots, transcript } = state;
  const { wants } = snapshot;
  const { heading, status, box } = readUpper(state, say);
  // People save and then quit, so a game with saves ends only when its player says so.
  const isOver = wants === 'nothing' && (slots.length === 0 || state.isClosed);
  const isAtSlots = wants !== 'line' && wants !== 'key' && !isOver;
  const text = [
    box.length > 0 && codeBlock(box),
    [command && `> ${command}`, state.text].filter(Boolean).join('\n'),
    isAtSlots && `**${say(`parser-${wants === 'nothing' ? 'has-quit' : wants}`, { max: MOST_SLOTS })}**`,
    state.isOpening && wants === 'line' && `-# ${say('parser-how-to')}`,
    notice && `⚠️ ${say(`parser-${notice}`, { max: MOST_SLOTS })}`,
  ];
  const scene = {
    heading,
    status,
    text: text.filter(Boolean).join('\n\n'),
    ...(state.isOpening && { picture: COVER }),
  };
  if (isOver) {
    const ending = { id: 'end', name: say('parser-ending') };
    // A finished game has no state, so its transcript stays with its last scene.
    return { ...scene, moves: [], ending, record: printTranscript(transcript) };
  }

  const maxLength = wants === 'line' ? snapshot.maxLength : LONGEST_SLOT_NAME;
  const prompt = isAtSlots ? say('parser-slot-prompt') : say(wants === 'key' ? 'parser-key-prompt' : 'typing-prompt');
  const question = { kind: 'command', prompt, maxLength } as const;
  if (isAtSlots) return { ...scene, question, moves: slotMoves(state, heading, say) };
  return { ...scene, question, moves: wants === 'key' ? keyMoves(box.length > 0, say) : commandMoves(state, say) };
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

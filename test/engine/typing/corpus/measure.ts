// Replies were written, and labelled with the move meant, by a model that saw only the card.
import { readFileSync } from 'node:fs';
import { sceneFor } from '../../../../src/features/raid/seats.js';
import { sameAnswer } from '../../../../src/engine/typing/answer.js';
import { sayIn } from '../../../../src/locales/index.js';
import { fold } from '../../../../src/text/fold.js';
import { typeAt } from '../type-at.js';
import { cardAt, RAIDERS } from './cards.js';

export type Outcome = 'played' | 'offered' | 'missed' | 'wrong' | 'left alone';

/** Each line is a reply, " | ", and the number of its move, 0 for none, or "=" and an answer. */
export async function measure(file: string | URL, language: string) {
  const say = sayIn(language);
  const results: { outcome: Outcome; line: string }[] = [];
  for (const block of readFileSync(file, 'utf8').split(/^@ /m).slice(1)) {
    const [id, ...lines] = block.trim().split('\n');
    const { name, game, state, moves, scene: saved } = await cardAt(id, language);
    const seen = name === 'raid' ? sceneFor(1, RAIDERS, saved, say) : saved;
    const scene = {
      ...seen,
      moves: seen.moves.map((move) => (move.notFor?.includes(1) ? { ...move, disabled: true } : move)),
    };
    for (const line of lines) {
      const [reply, label] = line.split(' | ');
      const meant = scene.moves.find((move) => move.id === moves[Number(label) - 1]);
      const hasUndo = name !== 'raid' && name !== 'manor';
      const reading = await typeAt(scene, reply, { language, game, state, hasUndo });
      const input = reading.is === 'input' && !reading.isUnlisted ? reading.input : undefined;
      const chosen = scene.moves.find((move) => input?.kind === 'move' && move.id === input.id);
      const value = input?.kind === 'answer' ? String(input.value) : undefined;
      const asked = reading.is === 'note' && reading.meant && scene.moves[reading.meant.index];
      // "Which one?" with the move among at most three is an offer too.
      const listed =
        reading.is === 'note' && reading.text.startsWith(say('hint-which')) ? reading.text.split('\n').slice(1) : [];
      const isListed =
        listed.length <= 3 && listed.some((each) => meant && each.replaceAll('\\', '').includes(meant.label));
      // A story gets an answer in words as it was typed.
      const isAnswer = (given?: string | number) =>
        label.startsWith('=') &&
        given !== undefined &&
        (scene.question?.kind === 'text'
          ? fold(String(given)).includes(fold(label.slice(1)))
          : sameAnswer(String(given), label.slice(1)));
      const isRight = isAnswer(value) || (chosen !== undefined && chosen === meant);
      // Pockets is how a room answers a look at what you carry.
      const isLook = label === '0' && chosen?.id === 'pack';
      const outcome = isRight
        ? 'played'
        : input && !isLook
          ? 'wrong'
          : label === '0'
            ? 'left alone'
            : (meant && asked === meant) || isListed || isAnswer((reading as any).answer?.value)
              ? 'offered'
              : 'missed';
      const got =
        chosen?.label ??
        value ??
        (reading.is === 'note' ? reading.text.slice(0, 50).replaceAll('\n', ' / ') : reading.is);
      results.push({ outcome, line: `${id}: "${reply}" meant ${meant?.label ?? label}, and got ${got}` });
    }
  }
  const of = (outcome: Outcome) => results.filter((each) => each.outcome === outcome).map(({ line }) => line);
  const [played, offered, missed, wrong] = [of('played'), of('offered'), of('missed'), of('wrong')];
  const meaning =
    played.length + offered.length + missed.length + wrong.filter((line) => !line.includes('" meant 0,')).length;
  return {
    replies: results.length,
    meaning,
    played: played.length / meaning,
    playedOrOffered: (played.length + offered.length) / meaning,
    wrong,
    offered,
    missed,
  };
}

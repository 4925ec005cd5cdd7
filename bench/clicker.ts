import type { APIMessage } from 'discord.js';
import { hashSeed, roll } from '../src/adventure/dice.js';
import { answerOf, customIdsOf, type Rig } from './rig.js';

export interface Clicker {
  /** One interaction, answered. False for those that only lead up to a move, such as opening a modal. */
  act(): Promise<boolean>;
}

/** A player who presses a random move, types a year or a number when asked, and plays again at each ending. */
export async function startClicker(
  { discord, newSeat }: Rig,
  story: string | undefined,
  number: number,
): Promise<Clicker> {
  const seat = newSeat();
  let dice = hashSeed(String(number));
  const below = (bound: number): number => {
    const [value, next] = roll(dice, bound);
    dice = next;
    return value - 1;
  };
  let card: APIMessage = answerOf(await discord.command(seat, 'adventure', story ? { story } : {}));
  let submit: (() => ReturnType<typeof discord.submit>) | undefined;

  return {
    async act() {
      const ids = customIdsOf(card);
      const moves = ids.filter((id) => /^(?:move|myname):/.test(id));
      const id = moves[below(moves.length || 1)] ?? ids.find((each) => /^(?:ask|again):/.test(each))!;
      const outcome = await (submit?.() ?? discord.click(seat, card, id));
      submit = undefined;
      if (outcome.kind === 'modal') {
        submit = () => discord.submit(seat, outcome.modal, { answer: String(1900 + below(150)) });
        return false;
      }
      const answer = answerOf(outcome);
      if (story && customIdsOf(answer).join() === ids.join()) throw new Error('A move was not played.');
      card = answer;
      return true;
    },
  };
}

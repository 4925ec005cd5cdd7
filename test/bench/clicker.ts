import type { APIMessage, APIStringSelectComponent } from 'discord.js';
import { between, hashSeed } from '../../src/engine/dice.js';
import { customIdsOf, type Rig } from './rig.js';

/** A last card stays without its page while the picture queue is full, and that saves work. */
export const manorEndings = { all: 0, drawn: 0 };

/** The page is added by an edit, after the move has been answered. */
export function countPages({ discord }: Rig): void {
  discord.onChange(({ message }) => {
    if (message.attachments.some(({ filename }) => filename === 'guest-book.jpg')) manorEndings.drawn++;
  });
}

export interface Clicker {
  /** One click, or one modal submitted, and its answer. */
  act(): Promise<void>;
}

/** A player who presses a random move, types a year or a number when asked, and plays again at each ending. */
export async function startClicker(
  { discord, newSeat, finalAnswer }: Rig,
  story: string | undefined,
  number: number,
): Promise<Clicker> {
  const seat = newSeat();
  const holder = { dice: hashSeed(String(number)) };
  const below = (bound: number): number => between(holder, 0, bound - 1);
  let card: APIMessage = await finalAnswer(await discord.command(seat, 'adventure', story ? { story } : {}));
  let submit: (() => ReturnType<typeof discord.submit>) | undefined;

  return {
    async act() {
      const ids = customIdsOf(card);
      const moves = ids.filter((id) => /^(?:move|myname):/.test(id));
      const id = moves[below(moves.length || 1)] ?? ids.find((each) => /^(?:ask|again|menu):/.test(each))!;
      // A card with many moves has a menu in place of their buttons.
      const options = id.startsWith('menu:') ? optionsOf(card, id) : undefined;
      const outcome = await (submit?.() ?? discord.click(seat, card, id, options && [options[below(options.length)]!]));
      submit = undefined;
      if (outcome.kind === 'modal') {
        submit = () => discord.submit(seat, outcome.modal, { answer: String(1900 + below(150)) });
        return;
      }
      const answer = await finalAnswer(outcome);
      if (story && customIdsOf(answer).join() === ids.join()) throw new Error('A move was not played.');
      card = answer;
      if (story === 'manor' && card.embeds[0]?.title?.startsWith('🏁')) manorEndings.all++;
    },
  };
}

function optionsOf(card: APIMessage, id: string): string[] {
  const rows = card.components as { components: APIStringSelectComponent[] }[];
  const menu = rows.flatMap((row) => row.components).find(({ custom_id }) => custom_id === id)!;
  return menu.options.map(({ value }) => value);
}

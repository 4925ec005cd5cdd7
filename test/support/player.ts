import { vi } from 'vitest';
import type { Loopback, Seat } from '../../src/playground/loopback/types.js';

export const eventually = <T>(check: () => T | Promise<T>) => vi.waitFor(check, { timeout: 45_000, interval: 5 });

export const componentsOf = (message): any[] => (message.components ?? []).flatMap((row) => row.components);
export const labelsOf = (message): string[] => componentsOf(message).flatMap((component) => component.label ?? []);
export const isPrivate = (message) => ((message.flags ?? 0) & 64) !== 0;

/** Everything readable in a message. */
export function textOf(message): string {
  const embeds = (message.embeds ?? []).flatMap((embed) => [
    embed.author?.name,
    embed.title,
    embed.description,
    ...(embed.fields ?? []).flatMap((field) => [field.name, field.value]),
    embed.footer?.text,
  ]);
  return [message.content, ...embeds].filter(Boolean).join('\n');
}

export function buttonOf(message, label: string | RegExp) {
  const fits = (text = '') => (typeof label === 'string' ? text.includes(label) : label.test(text));
  const found = componentsOf(message).find((component) => fits(component.label));
  if (!found) throw new Error(`No button ${label} among [${labelsOf(message).join(', ')}] on: ${textOf(message)}`);
  return found;
}

/** Waits for a card's picture, which may follow the card. */
export const pictureOn = (player: Player, card = player.card): Promise<any> =>
  eventually(() => player.current(card.id).attachments[0] ?? Promise.reject(new Error('No picture')));

export type Player = ReturnType<typeof createPlayer>;

/** One person in one channel of the loopback Discord. `card` is the game card that they last saw. */
export function createPlayer(discord: Loopback, seat: Seat) {
  const visible = () => discord.messages(seat);
  const current = (id: string): any => visible().find((message) => message.id === id);
  const isMyCard = (message) => message.embeds[0]?.author?.name.startsWith(seat.user.name);

  /** The message that an interaction ended in, after any defer. */
  async function settle(acting: () => Promise<any>): Promise<any> {
    const before = new Map(visible().map((message) => [message.id, message]));
    const outcome = await acting();
    if (!('message' in outcome)) throw new Error(`Expected a message, got ${outcome.kind}`);
    if (outcome.kind !== 'defer') return outcome.message;
    return eventually(() => {
      const isNews = (message) =>
        before.get(message.id) !== message &&
        !(message.flags & 128) &&
        (message.id === outcome.message.id || isPrivate(message));
      return visible().findLast(isNews) ?? Promise.reject(new Error('Still deferred'));
    });
  }

  /** A new card may follow a one-line response, as an ordinary message. If it went to a thread, gives the line. */
  async function follow(message): Promise<any> {
    const shown = message.content.startsWith('📖')
      ? await eventually(
          () =>
            visible().find((other) => BigInt(other.id) >= BigInt(message.id) && isMyCard(other)) ??
            visible().find((line) => line.id === message.id && line.thread) ??
            Promise.reject(new Error('No card followed')),
        )
      : message;
    if (isMyCard(shown)) player.card = shown;
    return shown;
  }

  const player = {
    seat,
    id: seat.user.id,
    card: undefined as any,
    visible,
    current,

    /** Sets the language of their Discord, as in `ada.speak('es-ES')`. */
    speak(locale: Parameters<Loopback['setLocale']>[1]) {
      discord.setLocale(seat.user, locale);
      return player;
    },

    run: async (name: string, options = {}) => follow(await settle(() => discord.command(seat, name, options))),
    start: (story: string, options = {}) => player.run('adventure', { story, ...options }),

    press: async (label: string | RegExp, message = player.card) =>
      follow(await settle(() => discord.click(seat, message, buttonOf(message, label).custom_id))),
    pressId: async (id: RegExp, message = player.card) => {
      const { custom_id } = componentsOf(message).find((component) => id.test(component.custom_id));
      return follow(await settle(() => discord.click(seat, message, custom_id)));
    },
    select: async (label: string, message = player.card) => {
      const pick = (menu) => menu.options?.find((option) => option.label.includes(label));
      const menu = componentsOf(message).find(pick);
      return follow(await settle(() => discord.click(seat, message, menu.custom_id, [pick(menu).value])));
    },

    async openModal(label: string | RegExp = 'Answer…', message = player.card) {
      const outcome = await discord.click(seat, message, buttonOf(message, label).custom_id);
      if (outcome.kind !== 'modal') throw new Error(`Expected a modal, got ${outcome.kind}`);
      return outcome.modal;
    },
    async submit(modal, ...texts: string[]) {
      const values = modal.form.components.map((field, index) => [field.component.custom_id, texts[index] ?? '']);
      return follow(await settle(() => discord.submit(seat, modal, Object.fromEntries(values))));
    },
    answer: async (text: string) => player.submit(await player.openModal(), text),

    /** Replies without waiting for anything. */
    say: (text: string, options = {}) => discord.say(seat, text, { replyTo: player.card?.id, ...options }),
    answersTo: (said) => visible().filter((message) => message.message_reference?.message_id === said.id),
    /** Replies, and gives the bot's answer. */
    async reply(text: string, options = {}) {
      const said = player.say(text, options);
      return follow(await eventually(() => player.answersTo(said)[0] ?? Promise.reject(new Error('No answer'))));
    },
  };
  return player;
}

/** Every page of a player's profile, as one message. */
export async function profileOf(player: Player) {
  const pages = [await player.run('profile')];
  while (componentsOf(pages.at(-1))[1]?.disabled === false) pages.push(await player.press('More', pages.at(-1)));
  return { ...pages[0], embeds: pages.flatMap(({ embeds }) => embeds) };
}

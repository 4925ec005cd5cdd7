import { MessageFlags, PermissionFlagsBits as Can } from 'discord.js';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { button, field, file, menu, modal, row, stage, verdict } from './stage.js';

const callback = ({ client, id, token }, body) =>
  verdict(client.rest.post(`/interactions/${id}/${token}/callback`, { body, auth: false }));

describe('the first response', () => {
  it('is refused after the deadline', async () => {
    const { interaction, outcome } = await (await stage({ ackDeadlineMs: 20 })).go();
    expect(await outcome).toEqual({ kind: 'silence' });
    expect(await verdict(interaction.reply('late'))).toBe(10062);
  });

  it('is accepted once, and a refused one does not count', async () => {
    const { interaction } = await (await stage()).go();
    expect(await verdict(interaction.webhook.send('early'))).toBe(10015);
    for (const type of [1, 4, 6, 7, 8]) expect(await callback(interaction, { type })).toBe(50035);
    expect(await callback(interaction, { type: 4, data: {} })).toBe(50006);
    expect(await callback(interaction, { type: 5 })).toBe('ok');
    expect(await callback(interaction, { type: 5 })).toBe(40060);
  });

  it('is private to its user when ephemeral', async () => {
    const { discord, seat, go } = await stage();
    const { interaction, outcome } = await go();
    const card = { components: [row(button('a'))], flags: MessageFlags.Ephemeral, withResponse: true };
    const { resource } = await interaction.reply(card);
    const { message } = await outcome;
    const other = { ...seat, user: discord.addUser('Bo') };
    expect([discord.messages(seat), discord.messages(other)]).toEqual([[message], []]);
    await expect(discord.click(other, message, 'a')).rejects.toThrow('cannot see');
    expect(() => discord.say(seat, '1', { replyTo: message.id })).toThrow('cannot be replied to');
    expect(await verdict(resource.message.edit('no'))).toBe(10008);
    expect((await interaction.editReply('yes')).flags.has(MessageFlags.Ephemeral)).toBe(true);
  });
});

describe("an interaction's token", () => {
  it('fills in a deferred answer, follows up, edits and deletes', async () => {
    const { discord, seat, go } = await stage();
    const { interaction, outcome } = await go();
    await interaction.deferReply();
    await interaction.followUp('first');
    const second = await interaction.followUp('second');
    await interaction.editReply({ message: second, content: 'edited' });
    expect(await outcome).toMatchObject({ kind: 'defer', message: { flags: MessageFlags.Loading } });
    expect(discord.messages(seat)).toMatchObject([{ content: 'first', flags: 0 }, { content: 'edited' }]);
    await interaction.deleteReply();
    expect(await verdict(interaction.fetchReply())).toBe(10008);
  });

  it('lasts 15 minutes', async () => {
    const { interaction } = await (await stage()).go();
    await interaction.reply('now');
    onTestFinished(() => void vi.useRealTimers());
    vi.setSystemTime(interaction.createdTimestamp + 900_000);
    expect(await verdict(interaction.editReply('in time'))).toBe('ok');
    vi.setSystemTime(interaction.createdTimestamp + 900_001);
    expect(await verdict(interaction.editReply('late'))).toBe(50027);
  });

  it('allows a user install five follow-ups, private if the user may not use external apps', async () => {
    const { discord, seat, go } = await stage();
    const away = discord.addGuild('Away', { botIsMember: false });
    discord.setPermissions(away, seat.user, Can.UseApplicationCommands | Can.SendMessages);
    const { interaction, outcome } = await go({ ...seat, channel: discord.addChannel(away, 'general') });
    await interaction.reply('hello');
    expect([interaction.guild, (await outcome).message.flags]).toEqual([null, MessageFlags.Ephemeral]);
    for (let n = 0; n < 5; n++) await interaction.followUp('more');
    expect(await verdict(interaction.followUp('sixth'))).toBe(40094);
  });
});

describe('components', () => {
  it('can be used only as drawn, though a lagging client still sees the old ones', async () => {
    const { discord, seat, post, receive } = await stage();
    const card = await post({ components: [row(button('a'), button('off', { disabled: true })), row(menu(2))] });
    await expect(discord.click(seat, card, 'off')).rejects.toThrow('disabled');
    await expect(discord.click(seat, card, 'b')).rejects.toThrow('no component');
    await expect(discord.click(seat, card, 'menu', ['2'])).rejects.toThrow('own options');

    const pick = await receive(discord.click(seat, card, 'menu', ['1']));
    await pick.interaction.update({ content: `picked ${pick.interaction.values[0]}`, components: [] });
    const late = await receive(discord.click(seat, card, 'a'));
    expect(late.interaction.message).toMatchObject({ id: card.id, content: 'picked 1' });
  });

  it('include modals, whose fields the client checks', async () => {
    const { discord, seat, post, receive } = await stage();
    const card = await post({ components: [row(button('a'))] });
    const click = await receive(discord.click(seat, card, 'a'));
    await click.interaction.showModal(modal({ components: [field('name', { max_length: 3 })] }));
    const open = (await click.outcome).modal;
    await expect(discord.submit(seat, open, {})).rejects.toThrow('required');
    await expect(discord.submit(seat, open, { name: 'Adam' })).rejects.toThrow('0 to 3');

    const { interaction, outcome } = await receive(discord.submit(seat, open, { name: 'Ada' }));
    expect(await callback(interaction, { type: 9, data: modal() })).toBe(50035);
    await interaction.update(interaction.fields.getTextInputValue('name'));
    expect(await outcome).toMatchObject({ kind: 'update', message: { id: card.id, content: 'Ada' } });
  });
});

describe('files', () => {
  it('are served, shown in embeds, and kept, replaced or cleared by an edit', async () => {
    const { interaction, outcome } = await (await stage()).go();
    await interaction.reply({ files: [file('a.png', 3)], embeds: [{ image: { url: 'attachment://a.png' } }] });
    const picture = await fetch((await outcome).message.embeds[0].image.url);
    expect([picture.headers.get('content-type'), await picture.text()]).toEqual(['image/png', 'aaa']);

    const namesAfter = async (edit) => (await interaction.editReply(edit)).attachments.map(({ name }) => name);
    expect(await namesAfter('text')).toEqual(['a.png']);
    expect(await namesAfter({ files: [file('b.txt')] })).toEqual(['b.txt']);
    expect(await namesAfter({ attachments: [] })).toEqual([]);
  });

  it('stay through an update only if it lists them', async () => {
    const { discord, seat, go, next } = await stage();
    const { interaction, outcome } = await go();
    await interaction.reply({ files: [file('a.png')], components: [row(button('a'))] });
    const { message } = await outcome;
    const filesAfter = async (data) => {
      const [heard, clicked] = [next('interactionCreate'), discord.click(seat, message, 'a')];
      await callback(await heard, { type: 7, data });
      return (await clicked).message.attachments;
    };
    expect(await filesAfter({ attachments: [{ id: message.attachments[0].id }] })).toEqual(message.attachments);
    expect(await filesAfter({ content: 'b' })).toEqual([]);
  });

  it('must fit the size limit, and the request 25 MiB', async () => {
    const { interaction } = await (await stage({ attachmentSizeLimit: 8 })).go();
    expect(await verdict(interaction.reply({ files: [file('a', 25 * 2 ** 20)] }))).toBe(40005);
    expect(await verdict(interaction.reply({ files: [file('a', 9)] }))).toBe(50045);
    expect(await verdict(interaction.reply({ files: [file('a', interaction.attachmentSizeLimit)] }))).toBe('ok');
  });
});

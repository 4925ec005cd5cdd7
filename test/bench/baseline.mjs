// The yardstick: bare discord.js, answering every command and click with one fixed card.
import { Client, Events, GatewayIntentBits } from 'discord.js';

const button = (id, label, style) => ({ type: 2, custom_id: id, label, style });
const card = {
  embeds: [{ author: { name: 'Player · A Story' }, description: 'A passage of an ordinary length. '.repeat(9) }],
  components: [
    {
      type: 1,
      components: [button('move:0', 'Left', 1), button('move:1', 'Right', 1), button('restart', 'Restart', 2)],
    },
  ],
};

const client = new Client({ intents: [GatewayIntentBits.Guilds], rest: { api: process.env.DISCORD_API_URL } });
client.on(Events.InteractionCreate, (interaction) => {
  (interaction.isButton() ? interaction.update(card) : interaction.reply(card)).catch(console.error);
});
client.once(Events.ClientReady, ({ application }) => {
  application.commands
    .set([{ name: 'adventure', description: 'Play' }])
    .then(() => console.log('ready'), console.error);
});
await client.login(process.env.DISCORD_TOKEN);

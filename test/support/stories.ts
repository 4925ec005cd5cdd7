import { Compiler } from 'inkjs/compiler/Compiler';

/** Every press of "Open the chest" adds a coin, which shows whether a move counted once. */
export const CHEST = `# title: The Chest
# score: coins
# ending: home = Home Again
VAR coins = 0
VAR player = "Pip"
Who goes there?
+ [Your name? # input: name player]
- (vault)
{player} has {coins} coins. The die shows {RANDOM(1, 1000000)}.
+ [Open the chest # shortcut: C]
  ~ coins++
  -> vault
+ [Open the door] -> vault
+ [Go home]
  Bye. # ending: home
  -> END
`;

/** Starts CHEST and gets past the name. */
export async function enterVault(player, options = {}) {
  await player.start('chest', options);
  return player.press('Use ');
}

/** What Inky's "Export to JSON" writes. */
export const exportToJson = (source: string) => new Compiler(source).Compile().ToJson() as string;

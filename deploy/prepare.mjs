// npm runs this after `npm ci` in a clone, before packing, and while installing from a git URL.
import { existsSync, mkdirSync, realpathSync, unlinkSync } from 'node:fs';
import { join } from 'node:path';

const { env, platform } = process;
const isGlobal = env.npm_config_global === 'true' || env.npm_config_location === 'global';

// To prepare a git URL, npm runs a second npm in a temporary clone. That one inherits --global, so instead of
// installing the clone's dependencies it replaces the installation under way with a link to the clone.
// Put the folder back. `bundleDependencies` in package.json makes npm unpack nothing else into it meanwhile.
if (isGlobal && env['_PACOTE_NO_PREPARE_']) {
  const target = join(env.npm_config_global_prefix, platform === 'win32' ? '' : 'lib', 'node_modules', 'parlor');
  if (existsSync(target) && realpathSync(target) === realpathSync('.')) {
    unlinkSync(target);
    mkdirSync(target);
  }
}

await import('./build.mjs');

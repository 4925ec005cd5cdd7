import { execSync } from 'node:child_process';

// Child processes and the executable run from dist/, so tests need a fresh build.
export default function build() {
  execSync('npm run -s build:bot', { stdio: 'inherit' });
}

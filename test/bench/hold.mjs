// Loaded into the bot. Whoever connects to hold.sock gets the longest hold of the event loop since the last, in ms.
import { createServer } from 'node:net';
import { isMainThread } from 'node:worker_threads';

const cpuMs = () => Object.values(process.cpuUsage()).reduce((sum, micros) => sum + micros) / 1000;

if (isMainThread && !process.send) {
  let [wall, cpu, longest] = [performance.now(), cpuMs(), 0];
  const tick = () => {
    const [wallNow, cpuNow] = [performance.now(), cpuMs()];
    // The clock also counts other programs' time, and the CPU time other threads'.
    longest = Math.max(longest, Math.min(wallNow - wall, cpuNow - cpu));
    [wall, cpu] = [wallNow, cpuNow];
  };
  setInterval(tick, 1).unref();
  createServer((socket) => {
    tick();
    socket.end(String(longest));
    longest = 0;
  })
    .listen('hold.sock')
    .unref();
}

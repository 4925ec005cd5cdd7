/** The entry point of a child process. It ends when its parent does, because the channel then closes. */
import { createContext, Script } from 'node:vm';
import { jobs, type Bulletin, type Reply, type Request } from './jobs.js';

// A busy child cannot notice that its parent was killed, so each job also runs under a timeout of its own.
const context = createContext();
const callJob = new Script('job()');

function perform({ name, input, timeoutMs }: Request): Reply {
  context.job = () => jobs[name](input as never, (news) => process.send?.({ news } satisfies Bulletin));
  try {
    return { result: callJob.runInContext(context, { timeout: timeoutMs }) };
  } catch (error) {
    return { bug: (error instanceof Error && error.stack) || String(error) };
  }
}

process.on('message', (request: Request) => process.send?.(perform(request)));
process.send?.({} satisfies Reply);

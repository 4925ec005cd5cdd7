/** The entry point of a child process. It ends when its parent does, because the channel then closes. */
import { createContext, Script } from 'node:vm';
import { jobs, type JobReply, type JobRequest } from './jobs.js';

// A busy child cannot notice that its parent was killed, so each job also runs under a timeout of its own.
const context = createContext();
const callJob = new Script('job()');

async function perform({ name, input, timeoutMs }: JobRequest): Promise<JobReply> {
  try {
    context.job = await jobs[name](input as never, (update) => process.send?.({ update }));
    return { result: callJob.runInContext(context, { timeout: timeoutMs }) };
  } catch (error) {
    return { bug: (error instanceof Error && error.stack) || String(error) };
  }
}

process.on('message', (request: JobRequest) => void perform(request).then((reply) => process.send?.(reply)));
process.send?.({} satisfies JobReply);

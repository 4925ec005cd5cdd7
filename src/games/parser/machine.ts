// A Z-machine inside QuickJS. Only a child process loads this.
import { newQuickJSWASMModuleFromVariant, newVariant, type QuickJSHandle } from 'quickjs-emscripten-core';
import { StoryFault } from '../../engine/stories/fault.js';
import { GUEST_CODE } from './guest-code.js';
import { FLOOD, type Request, type Turn } from './guest/protocol.js';

/** Plays one turn. The process that asks is killed if that never ends. */
export type Machine = (request: Request) => Turn;

declare const WebAssembly: { Memory: new (pages: { initial: number; maximum: number }) => never };

// In pages of 64 KiB. A process's heap limit does not cover this memory.
const PAGES = { initial: 256, maximum: 1024 };
const STACK_BYTES = 256 * 1024;

/** Each game has a whole QuickJS of its own, so that a broken one is simply dropped. */
export async function createMachine(story: Uint8Array): Promise<Machine> {
  const { default: variant } = await import('@jitl/quickjs-wasmfile-release-sync');
  const wasmMemory = new WebAssembly.Memory(PAGES);
  const quickJs = await newQuickJSWASMModuleFromVariant(newVariant(variant as never, { wasmMemory }));
  const context = quickJs.newRuntime({ maxStackSizeBytes: STACK_BYTES }).newContext();
  context.unwrapResult(context.evalCode(GUEST_CODE)).dispose();

  function call(name: 'load' | 'play', argument: QuickJSHandle): string {
    const result = context
      .getProp(context.global, name)
      .consume((it) => context.callFunction(it, context.undefined, argument));
    argument.dispose();
    if (result.error) throw faultOf(result.error.consume((error) => context.dump(error)));
    return result.value.consume((value) => context.getString(value));
  }

  let isLoaded = false;
  return (request) => {
    // Not before the first turn, where a failure counts as the story's.
    if (!isLoaded) call('load', context.newArrayBuffer(new Uint8Array(story).buffer));
    isLoaded = true;
    return JSON.parse(call('play', context.newString(JSON.stringify(request)))) as Turn;
  };
}

function faultOf(error: unknown): StoryFault {
  const { message = 'out of memory', stack = '' } = (error ?? {}) as Partial<Error>;
  if (message === FLOOD) return new StoryFault('output');
  const isStackFull = /^\s*(?:at .*\(native\)\s*)*at (?:make_stacks|call) /.test(stack);
  return /out of memory|stack overflow|too long/.test(message) || isStackFull
    ? new StoryFault('memory')
    : new StoryFault('error', message);
}

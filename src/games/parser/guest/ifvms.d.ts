// The parts of ifvms that the guest uses. They are its internals, so its version is pinned.
declare module 'ifvms' {
  export interface Io {
    currentwin: number;
    bold: number;
    italic: number;
    mono: number;
    transcript: number;
  }

  export class ZVM {
    /** All memory, the part that a game may change, and that part as it began. */
    m: DataView;
    ram: DataView & { setUint8Array(at: number, bytes: Uint8Array): void };
    origram: Uint8Array;
    staticmem: number;
    globals: number;
    objects: number;
    version3: boolean;
    pc: number;
    stop: number;
    quit: number;
    io: Io;
    upperwin: unknown;
    read_data?: { buffer?: number[]; bufaddr?: number };
    fileref_data?: { func: string };
    xorshift_seed: number;
    undo: unknown[];
    undo_len: number;
    /** Compiled code and decoded text, by address. */
    jit: Record<number, unknown>;
    dict: number;
    dictionaries: Record<number, unknown>;

    prepare(story: ArrayBuffer, options: { Glk: object }): void;
    start(): void;
    run: () => void;
    compile: () => void;
    restart: () => void;
    random: (range: number) => number;
    output_stream: (stream: number, table?: number) => void;
    input_stream: () => void;
    v3_status: () => void;
    decode(address: number, length: number): { toString(): string };
    handle_line_input(length: number): void;
    handle_char_input(code: number): void;
    handle_create_fileref(file: object | undefined): void;
    save_file(pc: number): ArrayBuffer;
    restore_file(quetzal: ArrayBuffer): number;
  }
}

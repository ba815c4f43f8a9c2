import { randomUUID } from 'node:crypto';
import { chmod, rename, rm, stat, writeFile } from 'node:fs/promises';
import path from 'node:path';
import { Readable } from 'node:stream';
import { pipeline } from 'node:stream/promises';
import { destinationOf, identityOf, type Destination } from './destination';
import { causeOf, readText } from './readText';

type Content = Uint8Array | string | Iterable<string>;

export interface OutputFile {
  /** The command's own report must then keep off standard output. */
  isStandardOutput: boolean;
  write(content: Content): Promise<void>;
}

interface Purpose {
  /** The files that the command reads. */
  inputs?: readonly string[];
  /** A replay may take the place of a replay. Nothing else replaces one of the game's own files. */
  isReplay?: boolean;
}

function blaming(file: string): (cause: NodeJS.ErrnoException) => never {
  return (cause) => {
    throw new Error(`cannot write '${file}': ${causeOf(cause)}`, { cause });
  };
}

/** Which of the game's own files this is. No command could make one of these again. */
async function keptIn(file: string): Promise<string | null> {
  const text = await readText(file).catch(() => '');
  const format = /"format":\s*"flaming-datum-(\w+)"/.exec(text.slice(0, 200))?.[1];
  if (format) return format === 'replay' ? 'a replay' : "the game's saved data";
  return /^\s*[{/]/.test(text) && /\btitle["']?\s*:/i.test(text) ? 'a scenario' : null;
}

function holdsFile(destination: Destination): boolean {
  if (destination.kind === 'replaced') return destination.mode !== undefined;
  return destination.kind === 'in-place' && destination.isFile;
}

/** A write that is interrupted must not leave half a file under a whole one's name. */
async function replace(file: string, content: Content, mode?: number): Promise<void> {
  const part = path.join(path.dirname(file), `.${randomUUID()}.part`);
  try {
    await writeFile(part, content, { mode });
    if (mode !== undefined) await chmod(part, mode);
    await rename(part, file);
  } finally {
    await rm(part, { force: true });
  }
}

function write(file: string, destination: Destination, content: Content): Promise<void> {
  switch (destination.kind) {
    case 'standard-output': {
      const chunks = content instanceof Uint8Array ? [content] : content;
      return pipeline(Readable.from(chunks), process.stdout, { end: false });
    }
    case 'in-place':
      return writeFile(file, content);
    case 'replaced':
      return replace(destination.realPath, content, destination.mode);
  }
}

/** Call before any work. Refuses a file that cannot be written, or whose writing would lose another. */
export async function prepareOutputs(
  files: readonly string[],
  { inputs = [], isReplay = false }: Purpose = {},
): Promise<OutputFile[]> {
  const taken = new Map<string | null, string>();
  for (const input of inputs) {
    taken.set(identityOf(await stat(input, { bigint: true })), `the input '${input}'`);
  }

  async function prepare(file: string): Promise<OutputFile> {
    const destination = await destinationOf(file);
    const twin = destination.identity && taken.get(destination.identity);
    if (twin) throw new Error(`it is the same file as ${twin}, which would be overwritten.`);
    taken.set(destination.identity, `the output '${file}'`);

    const kept = holdsFile(destination) ? await keptIn(file) : null;
    if (kept !== null && !(isReplay && kept === 'a replay')) {
      throw new Error(`it holds ${kept}, which would be overwritten. Choose another name.`);
    }
    return {
      isStandardOutput: destination.kind === 'standard-output',
      write: (content) => write(file, destination, content).catch(blaming(file)),
    };
  }

  const outputs = [];
  for (const file of files) outputs.push(await prepare(file).catch(blaming(file)));
  return outputs;
}

/** Where a command that writes these files says what it did. */
export function consoleBeside(outputs: readonly OutputFile[]): Console {
  const isTaken = outputs.some((output) => output.isStandardOutput);
  return isTaken ? new console.Console(process.stderr) : console;
}

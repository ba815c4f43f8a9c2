import type { Passage } from '../../core/engagement';
import { generateGlb, type ModelName } from '../../procedural/catalogue';
import { loadFonts } from '../../procedural/modelling/fonts';
import { browserContext } from './browserModelling';

/** A model of the catalogue, or a replay's engagement. */
export type GeneratorJob = ModelName | Passage[];

export type GeneratorMessage =
  { kind: 'progress'; share: number } | { kind: 'done'; bytes: Uint8Array };

function send(message: GeneratorMessage, transfer: Transferable[] = []): void {
  self.postMessage(message, { transfer });
}

async function generate(job: GeneratorJob): Promise<void> {
  await loadFonts((self as unknown as FontFaceSource).fonts);
  const bytes =
    typeof job === 'string'
      ? await generateGlb(job, browserContext, (share) => send({ kind: 'progress', share }))
      : await (
          await import('../../procedural/table/engagement')
        ).engagementGlb(job, browserContext);
  send({ kind: 'done', bytes }, [bytes.buffer]);
}

// A rejection reaches the page's error handler only if it is reported.
self.onmessage = ({ data }: MessageEvent<GeneratorJob>) => generate(data).catch(reportError);

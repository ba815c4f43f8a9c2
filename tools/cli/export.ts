import { mkdir } from 'node:fs/promises';
import path from 'node:path';
import { generateGlb, MODEL_NAMES, MODELS } from '../../src/procedural/catalogue';
import { nodeContext } from '../nodeModelling';
import { formatTable } from '../table';
import { choose } from './arguments';
import { printJson, startProgress } from './output';
import { consoleBeside, prepareOutputs } from './outputFiles';

interface Options {
  out: string;
  list?: boolean;
  json?: boolean;
}

function listModels(json = false): void {
  const models = MODEL_NAMES.map((name) => ({ name, title: MODELS[name].title }));
  if (json) printJson(models);
  else console.log(formatTable(['name', 'model'], models.map(Object.values)));
}

export async function exportModels(asked: string[], { out, list, json }: Options): Promise<void> {
  if (list) return listModels(json);
  const chosen = asked.map((name) => choose('model', name.replace(/\.glb$/, ''), MODELS));
  const names = chosen.length > 0 ? [...new Set(chosen)] : MODEL_NAMES;
  await mkdir(out, { recursive: true }).catch((cause: Error) => {
    throw new Error(`cannot use '${out}' as a folder (${cause.message}).`, { cause });
  });
  const files = names.map((name) => path.resolve(out, `${name}.glb`));
  const outputs = await prepareOutputs(files);

  const context = nodeContext();
  const progress = startProgress();
  const written = [];
  for (const [index, name] of names.entries()) {
    const glb = await generateGlb(name, context, (share) =>
      progress.report((index + share) / names.length, name),
    );
    await outputs[index].write(glb);
    written.push({ name, file: files[index], bytes: glb.length });
  }
  progress.finish();

  const report = consoleBeside(outputs);
  if (json) return printJson(written, report);
  for (const { file, bytes } of written) report.log(`${file} (${(bytes / 1e6).toFixed(1)} MB)`);
}

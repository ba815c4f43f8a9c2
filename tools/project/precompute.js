import { pathToFileURL } from 'node:url';

/** A webpack loader that runs a module during the build, and ships only the data that it exports. */
export default async function precompute() {
  // webpack cannot see what the module imports, so it could not tell when a kept result went stale.
  this.cacheable(false);
  const exported = await import(pathToFileURL(this.resourcePath).href);
  return Object.entries(exported)
    .map(([name, value]) => `export const ${name} = ${JSON.stringify(value)};`)
    .join('\n');
}

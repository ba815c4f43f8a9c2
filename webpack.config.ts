import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import path from 'node:path';
import { InjectManifest } from '@serwist/webpack-plugin';
import HtmlWebpackPlugin from 'html-webpack-plugin';
import webpack, { type Configuration, type RuleSetRule } from 'webpack';
import manifest from './package.json' with { type: 'json' };
import { emitWebApp } from './tools/project/webApp';

export type BuildMode = 'production' | 'development';

const typeScript: RuleSetRule = {
  test: /\.ts$/,
  oneOf: [
    { test: /\.precomputed\.ts$/, loader: path.resolve('tools/project/precompute.js') },
    {
      loader: 'swc-loader',
      options: { jsc: { parser: { syntax: 'typescript' }, target: 'es2022' } },
    },
  ],
};

/** It claims to have no side effects, but starts only if its files run in the order that it gives. */
const mikkTSpace: RuleSetRule = { test: /node_modules[\\/]mikktspace/, sideEffects: true };

/** Kept in node_modules/.cache, so each checkout has its own, and dropped when this file changes. */
const cache: Configuration['cache'] = {
  type: 'filesystem',
  version: createHash('sha256').update(readFileSync('webpack.config.ts')).digest('hex'),
};

/** The static site. Every URL in it is relative, so it plays from any host or sub-path. */
export function webConfig(mode: BuildMode): Configuration {
  return {
    name: 'web',
    mode,
    entry: './src/main.ts',
    devtool: false,
    cache,
    output: { path: path.resolve('dist/web'), filename: '[name].[contenthash:8].js', clean: true },
    resolve: { extensions: ['.ts', '.js'] },
    module: { rules: [typeScript, mikkTSpace] },
    experiments: { css: true, asyncWebAssembly: true },
    performance: false,
    plugins: [
      new HtmlWebpackPlugin({ template: 'src/index.html' }),
      emitWebApp,
      // glTF-Transform names Node's modules, for a file reader that the game does not use.
      new webpack.IgnorePlugin({ resourceRegExp: /^node:/, contextRegExp: /@gltf-transform/ }),
      mode === 'production' &&
        new InjectManifest({
          swSrc: './src/offline.worker.ts',
          swDest: 'offline.js',
          exclude: [/\.LICENSE\.txt$/],
          maximumFileSizeToCacheInBytes: Number.MAX_SAFE_INTEGER,
        }),
    ],
  };
}

/** The command line. Only the package's `dependencies` stay outside it, as they bring binaries. */
export function cliConfig(): Configuration {
  return {
    name: 'cli',
    mode: 'production',
    target: 'node20',
    entry: ['./tools/project/requireNode.js', './tools/cli/main.ts'],
    devtool: false,
    cache,
    output: {
      path: path.resolve('dist/cli'),
      filename: '[name].js',
      module: true,
      publicPath: 'auto',
      clean: true,
    },
    resolve: { extensions: ['.ts', '.js'] },
    // Left as written, `import.meta.url` names the installed file rather than the source.
    module: {
      rules: [typeScript, mikkTSpace],
      parser: { javascript: { importMeta: { url: false } } },
    },
    experiments: { asyncWebAssembly: true },
    externals: Object.keys(manifest.dependencies),
    // Nobody downloads this on each visit, and minifying is most of a build's time.
    optimization: { minimize: false },
    plugins: [
      new webpack.BannerPlugin({ banner: '#!/usr/bin/env node', raw: true, entryOnly: true }),
    ],
  };
}

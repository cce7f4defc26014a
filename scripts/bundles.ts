import { rmSync, writeFileSync } from 'node:fs';
import { join, relative } from 'node:path';
import { fileURLToPath } from 'node:url';
import { type BuildOptions, build, type Plugin } from 'esbuild';
import { compileClient } from '../api/http/web/compile.ts';
import cdkSettings from '../cdk.json' with { type: 'json' };
import { compileGraphiql } from './compile-graphiql.ts';
import { writeNotices } from './notices.ts';

const ROOT = fileURLToPath(new URL('..', import.meta.url));
const DIST = join(ROOT, 'dist');

/** Each is a file of api/lambda that exports a handler, and becomes a folder of its name. */
const FUNCTIONS = ['api', 'delivery', 'guard'];

/** A bundle carries the browser's code ready made, in place of the code that compiles it. Its inputs join `allInputs`. */
function precompiled(allInputs: string[]): Plugin {
  const compilers = [
    [/http.web.compile\.ts$/, compileClient],
    [/compile-graphiql\.ts$/, compileGraphiql],
  ] as const;
  return {
    name: 'precompiled',
    setup(bundler) {
      for (const [filter, compile] of compilers) {
        bundler.onLoad({ filter }, async () => {
          const { inputs, ...compiled } = await compile();
          allInputs.push(...inputs);
          return { contents: `export const ${compile.name} = async () => (${JSON.stringify(compiled)});` };
        });
      }
    },
  };
}

/**
 * esbuild makes a file for each set of parts that share some code, and Node is slow to load each file. So every part
 * that a function loads on demand is made to import the function too, which keeps our code that it starts with in one.
 */
function startingTogether(entry: string): Plugin {
  const namespace = 'on-demand';
  return {
    name: namespace,
    setup(bundler) {
      bundler.onResolve({ filter: /^\..*\.ts$/ }, ({ kind, path, resolveDir }) =>
        kind === 'dynamic-import' ? { namespace, path: relative(ROOT, join(resolveDir, path)) } : undefined,
      );
      bundler.onLoad({ filter: /./, namespace }, ({ path }) => ({
        contents: `import ${JSON.stringify(`./${entry}`)}; export * from ${JSON.stringify(`./${path}`)};`,
        resolveDir: ROOT,
      }));
    },
  };
}

export async function bundleFunctions(folder: string = join(DIST, 'lambda')): Promise<void> {
  for (const name of FUNCTIONS) await bundle(`api/lambda/${name}.ts`, join(folder, name));
}

export async function bundleCommand(): Promise<void> {
  // It holds a native module.
  await bundle('api/cli/main.ts', join(DIST, 'cli'), { external: ['classic-level'] });
}

export async function bundleConstruct(): Promise<void> {
  await bundle('infra/regnal.ts', join(DIST, 'infra'), { packages: 'external', minifyWhitespace: false });
}

export async function bundleApolloCache(): Promise<void> {
  const forBrowsers: BuildOptions = { platform: 'neutral', target: 'es2020', banner: {}, minifyWhitespace: false };
  await bundle('clients/apollo.ts', join(DIST, 'apollo'), { packages: 'external', ...forBrowsers });
}

/** What `regnal aws deploy` gives the CDK, once the package is installed. */
export async function bundleCdkApp(): Promise<void> {
  const folder = join(DIST, 'cdk-app');
  await bundle('infra/installed-app.ts', folder, { packages: 'external', minifyWhitespace: false });
  writeFileSync(join(folder, 'cdk.json'), JSON.stringify({ ...cdkSettings, app: 'node index.mjs' }));
}

/** Writes index.mjs, and beside it a file for each part that is loaded on demand, so that only then is it parsed. */
export async function bundle(entry: string, outdir: string, options: BuildOptions = {}): Promise<void> {
  rmSync(outdir, { recursive: true, force: true });
  const browserInputs: string[] = [];
  const { metafile } = await build({
    absWorkingDir: ROOT,
    entryPoints: { index: entry },
    outdir,
    outExtension: { '.js': '.mjs' },
    bundle: true,
    splitting: true,
    format: 'esm',
    platform: 'node',
    target: 'node20',
    mainFields: ['module', 'main'],
    // Names stay, because the log says where an error arose by naming functions.
    minifyWhitespace: true,
    lineLimit: 500,
    // Otherwise graphql checks every instanceof for a second copy of itself.
    define: { 'process.env.NODE_ENV': '"production"', 'globalThis.process.env.NODE_ENV': '"production"' },
    banner: {
      js: "import { createRequire as requireFrom } from 'node:module'; const require = requireFrom(import.meta.url);",
    },
    plugins: [precompiled(browserInputs), ...(entry.startsWith('api/lambda/') ? [startingTogether(entry)] : [])],
    logLevel: 'warning',
    ...options,
    metafile: true,
  });
  writeNotices(ROOT, [...Object.keys(metafile.inputs), ...browserInputs], outdir);
}

import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';

export interface BuiltFiles {
  /** The build's folder, which Electron can run as an app. */
  readonly app: string;
  readonly window: string;
  readonly preload: string;
  readonly samples: string;
}

/** Where a build keeps its parts, given the URL of a bundle in its `cli` or `main` folder. */
export function builtFiles(bundleUrl: string): BuiltFiles {
  const app = dirname(dirname(fileURLToPath(bundleUrl)));
  return {
    app,
    window: join(app, 'window'),
    preload: join(app, 'preload', 'preload.cjs'),
    samples: join(app, 'samples'),
  };
}

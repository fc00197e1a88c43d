import { newFolder, removeFolder } from './folders';

/** Vitest's global setup: no host that a test starts may touch the user's own settings folder. */
export default function ownSettings(): () => void {
  const folder = newFolder();
  process.env.MATCHWOOD_HOME = folder;
  return () => removeFolder(folder);
}

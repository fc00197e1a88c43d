import type { StateStorage } from 'zustand/middleware';
import type { Host } from '../../shared/host';

/**
 * Reads every preference at once, so that the window starts with the designer's own settings. The
 * host keeps them in the user's settings folder. A key has only letters, digits, - and _.
 */
export async function loadPreferences(storage: Host['storage']): Promise<StateStorage> {
  const stored = await storage.readPreferences();
  const values = new Map<string, string | null>(stored.ok ? stored.value : []);
  const beingWritten = new Set<string>();

  /** While one write is under way, later values wait, and only the last of them is written. */
  async function keep(key: string, value: string | null): Promise<void> {
    if (values.get(key) === value) return;
    values.set(key, value);
    if (beingWritten.has(key)) return;
    beingWritten.add(key);
    let written: string | null | undefined;
    while (written !== values.get(key)) {
      written = values.get(key) ?? null;
      // A preference that cannot be kept still holds for this run.
      await storage.writePreference(key, written);
    }
    beingWritten.delete(key);
  }

  return {
    getItem: (key) => values.get(key) ?? null,
    setItem: (key, value) => void keep(key, value),
    removeItem: (key) => void keep(key, null),
  };
}

import { setFlagsFromString } from 'node:v8';

/**
 * Node 20 optimises code so eagerly that a short command spends a third of its processor time on
 * that, mostly for code that has finished by then. Later versions have other flags, and need them less.
 */
export function compileLater(): void {
  if (!process.versions.node.startsWith('20.')) return;
  setFlagsFromString('--interrupt-budget=400000');
  setFlagsFromString('--wasm-tiering-budget=20000000');
}

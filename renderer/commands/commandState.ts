import { useSyncExternalStore } from 'react';
import { featureStores } from '../features/feature';
import { usePlay } from '../play/playStore';
import { useDocument } from '../stores/document';
import { usePreferences } from '../stores/preferences';
import { useSelection } from '../stores/selection';
import { useCamera, useView } from '../stores/view';
import { useTools } from '../tools/toolStore';
import { isEnabled, type Command } from './command';

/** Everything that a command's `enabled` or `checked` may read. */
const STORES = [useDocument, useSelection, useTools, usePlay, usePreferences, useView, useCamera];

export function onCommandStateChange(listener: () => void): () => void {
  const unsubscribes = [...STORES, ...featureStores()].map((store) => store.subscribe(listener));
  return () => unsubscribes.forEach((unsubscribe) => unsubscribe());
}

export function useCommandState(command: Command): {
  enabled: boolean;
  checked: boolean | undefined;
} {
  return {
    enabled: useSyncExternalStore(onCommandStateChange, () => isEnabled(command)),
    checked: useSyncExternalStore(onCommandStateChange, () => command.checked?.()),
  };
}
